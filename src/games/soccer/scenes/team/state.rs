//! What the screen knows, and how it keeps in step with the saves.

use super::card_list::CardList;
use super::control::{Control, Page};
use super::practice::Practice;
use super::testing::Test;
use crate::games::soccer::rules::{Club, Entrant, Team};
use crate::games::soccer::study::coaching::{MyTeam, Verdict, rivals};
use crate::ui::{Confetti, Context, sound};

const RIVAL_KEY: &str = "soccer.opponent";
/// How often a running test's progress is drawn, in seconds. Fewer frames leave more time for its matches.
const PROGRESS_SECONDS: f64 = 0.1;

pub enum OpenSheet {
    NewCard,
    Actions,
    Conditions,
    /// What has been typed, which may be too long to be the name.
    Name(String),
    Rivals,
    Test(Box<Test>),
    /// The team's full address, and whether the device has a sheet for sending it.
    Share(String, bool),
    Earlier,
}

pub struct TeamScene {
    /// The team that a link named, which can only be read. With none, the screen edits My team.
    pub visited: Option<Entrant>,
    pub saved: MyTeam,
    /// My team, or the team that the player would start from.
    pub mine: Club,
    /// Whom My team plays and is tested against.
    pub rival: Entrant,
    pub practice: Practice,
    pub page: Page,
    pub list: CardList,
    pub sheet: Option<OpenSheet>,
    /// The control that goes on with the last edit, so that one Undo takes back both.
    pub stroke: Option<Control>,
    /// Where a slider's bead was picked up, and its setting then.
    pub held_bead: Option<(f32, u8)>,
}

impl TeamScene {
    pub fn new(visited: Option<Entrant>, cx: &mut Context) -> Self {
        let mut scene = Self {
            visited,
            saved: MyTeam::default(),
            mine: Club::default(),
            rival: rivals::FIRST,
            practice: Practice::new([rivals::FIRST; 2], cx),
            page: Page::Cards,
            list: CardList::default(),
            sheet: None,
            stroke: None,
            held_bead: None,
        };
        scene.reload(cx);
        scene.practice = Practice::new(scene.teams(), cx);
        scene
    }

    /// The team whose cards are on screen.
    pub fn shown(&self) -> Entrant {
        self.visited.unwrap_or(Entrant::Made(self.mine))
    }

    /// The team on screen and its opponent. One of the eight stands in for a player who has no team.
    pub fn teams(&self) -> [Entrant; 2] {
        let opponent = match (self.visited, self.saved.club()) {
            (None, _) => self.rival,
            (Some(_), Some(mine)) => Entrant::Made(mine),
            (Some(Entrant::Team(Team::Whales)), None) => Entrant::Team(Team::Foxes),
            (Some(_), None) => Entrant::Team(Team::Whales),
        };
        [self.shown(), opponent]
    }

    pub fn reload(&mut self, cx: &mut Context) {
        let (saved, before) = (MyTeam::load(cx.store), self.mine);
        let chosen = cx.store.load::<String>(RIVAL_KEY).and_then(|key| key.parse().ok());
        let rival = self.visited.or(chosen.filter(|&rival| rivals::includes(rival))).or(saved.next_rival());
        self.rival = rival.unwrap_or(Entrant::Champion);
        self.show(saved, cx);
        if self.mine != before {
            self.let_go();
        }
    }

    /// Forgets whatever pointed into a team that has been replaced.
    pub fn let_go(&mut self) {
        (self.list, self.stroke, self.held_bead) = (CardList::of(self.list.role), None, None);
        self.sheet.take_if(|sheet| matches!(sheet, OpenSheet::Actions | OpenSheet::Conditions));
    }

    fn show(&mut self, saved: MyTeam, cx: &mut Context) {
        self.mine = saved.club().unwrap_or_else(|| MyTeam::starter(cx.animal));
        self.saved = saved;
        self.practice.field(self.teams(), cx);
    }

    /// The one way to change what is saved, which also changes the running match.
    pub fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut MyTeam, u64)) {
        let saved = MyTeam::update(cx.store, change);
        self.show(saved, cx);
    }

    pub fn choose_rival(&mut self, rival: Entrant, cx: &mut Context) {
        if self.visited.is_none() {
            self.rival = rival;
            cx.store.save_choice(RIVAL_KEY, &rival.to_string());
            self.practice.field(self.teams(), cx);
        }
    }

    pub fn test(&self) -> Option<&Test> {
        if let Some(OpenSheet::Test(test)) = &self.sheet { Some(test) } else { None }
    }

    pub fn advance(&mut self, cx: &mut Context) {
        self.practice.advance(self.test().is_some(), cx);
        let Some(OpenSheet::Test(test)) = &mut self.sheet else { return };
        if let Some(tally) = test.take_result() {
            let (club, rival, has_won) = (test.club, test.rival, tally.verdict() == Verdict::Better);
            test.confetti = (has_won && !self.saved.has_beaten(rival)).then(|| Confetti::new(cx, 0.0));
            cx.play(if has_won { sound::WIN } else { sound::CHIME });
            self.change(cx, |saved, now| saved.record(club, rival, tally, now));
        } else if test.is_running() {
            cx.wake_in(PROGRESS_SECONDS);
        }
    }
}
