//! The season on screen, and what each button does to it.

use super::finishing::{Finishing, enter_lost_result, find_under_way};
use crate::games::soccer::rules::{Club, Fixture, Team};
use crate::games::soccer::scenes::shared::{roster::Roster, words};
use crate::games::soccer::study::coaching::MyTeam;
use crate::games::soccer::study::seasons::{Season, Seasons, Simulation, Stage, Step};
use crate::play::{Link, Saving, Text};
use crate::ui::{Confetti, Context, Request, Task, sound};

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Page {
    Table,
    Results,
    Scorers,
    Cup,
}

/// Whom a new season is to follow.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Choice {
    Club(Team),
    MyTeam,
}

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Show(Page),
    /// It names its fixture, so that a double tap cannot reach the one after.
    Simulate(Step),
    NewSeason,
    Choose(Choice),
    Start,
    /// Shows one of the other seasons.
    Return(usize),
    Close,
}

enum Work {
    Fixtures(Task<Simulation>),
    Match(Task<Finishing>),
}

pub struct SeasonScene {
    pub season: Season,
    /// Until the first season is started, one that is not saved stands behind the sheet.
    pub is_begun: bool,
    pub made: Option<Club>,
    pub roster: Roster,
    pub page: Page,
    /// What is picked on the sheet for a new season, while that is open.
    pub choice: Option<Choice>,
    /// Other saved seasons, the unfinished ones first.
    pub others: Vec<Season>,
    /// The saved match that is the next fixture, if that has kicked off.
    pub under_way: Option<String>,
    pub confetti: Option<Confetti>,
    work: Option<Work>,
}

/// The cup's page comes up once the club has played in the cup.
fn usual_page(season: &Season) -> Page {
    let mut played = season.pairings().into_iter().filter(|it| it.played.is_some());
    let is_in_cup = played.any(|it| matches!(it.stage, Stage::Cup(_)) && it.teams.contains(&season.club()));
    if is_in_cup { Page::Cup } else { Page::Table }
}

impl SeasonScene {
    /// A link to a season that is not saved here opens the latest that is.
    pub fn open(link: &Link, cx: &mut Context) -> Result<Self, Text> {
        let (seed, seasons) = (link.number(Seasons::LINK_KEY, 0..=u32::MAX.into())?, Seasons::load(cx.store));
        let saved = seed.and_then(|seed| seasons.with_seed(seed as u32)).or(seasons.all().next());
        let season = saved.cloned().unwrap_or_else(|| Season::new(cx.rng.next_u32(), Team::Foxes));
        let mut scene = Self {
            page: usual_page(&season),
            season,
            is_begun: saved.is_some(),
            made: None,
            roster: Roster::built_in(),
            choice: None,
            others: Vec::new(),
            under_way: None,
            confetti: None,
            work: None,
        };
        scene.reload(cx);
        scene.choice = (!scene.is_begun).then(|| scene.first_choice(cx));
        Ok(scene)
    }

    fn first_choice(&self, cx: &Context) -> Choice {
        let alike = Team::ALL.into_iter().find(|team| team.animal() == cx.animal);
        let club = alike.filter(|_| !self.is_begun).unwrap_or(self.season.club());
        if self.made.is_some() { Choice::MyTeam } else { Choice::Club(club) }
    }

    pub fn is_simulating(&self) -> bool {
        self.work.is_some()
    }

    /// Catches up with the saves, and sets about any fixtures that are not the club's.
    pub fn reload(&mut self, cx: &mut Context) {
        enter_lost_result(&self.season, cx.store);
        let seasons = Seasons::load(cx.store);
        let further = seasons.all().find(|saved| saved.extends(&self.season));
        if let Some(saved) = further.filter(|&saved| *saved != self.season) {
            (self.season, self.work) = (saved.clone(), None);
        }
        self.others = seasons.all().filter(|&other| *other != self.season).cloned().collect();
        self.others.sort_by_key(|other| other.next().is_none());
        self.made = MyTeam::current(cx.store);
        self.roster = Roster::of_season(&self.season, self.made);
        self.under_way = find_under_way(&self.season, cx.store);
        if self.season.is_next_elsewhere() && self.work.is_none() {
            self.simulate(cx);
        }
    }

    fn simulate(&mut self, cx: &mut Context) {
        self.work = Some(match self.under_way.as_ref().and_then(|id| Finishing::open(id, cx)) {
            Some(finishing) => Work::Match(Task::start(finishing)),
            None => Work::Fixtures(Task::start(Simulation::new(self.season.clone(), self.made))),
        });
    }

    pub fn collect_results(&mut self, cx: &mut Context) {
        let is_done = match &mut self.work {
            Some(Work::Fixtures(task)) => task.take().map(|season| Seasons::save(cx.store, season)).is_some(),
            // Saving a match that has ended enters it in its season.
            Some(Work::Match(task)) => task.take().map(|mut session| session.save(cx.store, true)).is_some(),
            None => false,
        };
        if !is_done {
            return;
        }
        let titles = |season: &Season| {
            [season.league_winner(), season.cup().champion()].map(|it| it == Some(season.club()))
        };
        let (titles_before, page_before) = (titles(&self.season), usual_page(&self.season));
        self.work = None;
        self.reload(cx);
        if usual_page(&self.season) != page_before {
            self.page = usual_page(&self.season);
        }
        if titles(&self.season) != titles_before {
            self.confetti = Some(Confetti::new(cx, 0.0));
            cx.play(sound::WIN);
            let title = if titles(&self.season)[0] == titles_before[0] {
                words::CHAMPIONS
            } else {
                words::LEAGUE_WON
            };
            cx.notify(title.with(&[&self.roster.club(self.season.club()).name()]));
        }
    }

    fn show(&mut self, season: Season, cx: &mut Context) {
        (self.page, self.season) = (usual_page(&season), season);
        (self.is_begun, self.choice, self.work) = (true, None, None);
        self.reload(cx);
    }

    pub fn press(&mut self, control: Control, cx: &mut Context) {
        match control {
            Control::Show(page) => self.page = page,
            Control::Simulate(step) => {
                self.reload(cx);
                if step == self.season.step() && self.work.is_none() {
                    self.simulate(cx);
                }
            }
            Control::NewSeason => self.choice = Some(self.first_choice(cx)),
            Control::Choose(choice) => self.choice = Some(choice),
            Control::Start => {
                let season = match (self.choice, self.made) {
                    (Some(Choice::Club(club)), _) => Season::new(cx.rng.next_u32(), club),
                    (Some(Choice::MyTeam), Some(made)) => Season::with_made_team(cx.rng.next_u32(), &made),
                    _ => return,
                };
                Seasons::save(cx.store, season.clone());
                self.show(season, cx);
            }
            Control::Return(index) => {
                let Some(season) = self.others.get(index).cloned() else { return };
                Seasons::save(cx.store, season.clone());
                self.show(season, cx);
            }
            Control::Close if self.is_begun => self.choice = None,
            Control::Close => cx.request(Request::Ladder(Fixture::NAME)),
        }
        cx.play(sound::TICK);
    }
}
