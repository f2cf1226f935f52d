//! What each button does.

use super::people::{People, Seating};
use super::sheets::Open;
use super::{CUP_KEY, DIFFICULTY_KEY, SPEEDS, SoccerScene, friendly};
use crate::games::soccer::rules::{Cup, Difficulty, Entrant, Fixture, Side, Team};
use crate::ui::{Request, Ui, sound};

#[derive(Clone, Copy, Hash)]
pub enum Control {
    /// The whole screen, under the thumb with this id.
    Thumb(u8),
    Pause,
    Speed,
    Plans,
    Screensaver,
    Skip,
    NextMatch,
    Close,
    Join,
    Seat(Seating),
    Difficulty(Difficulty),
    TakeOver,
    Watch,
    Teams,
    Pick(Side, Team),
    KickOff,
    Cup,
    NewCup,
    PlayCup,
}

impl SoccerScene {
    pub(super) fn press(&mut self, control: Control, ui: &mut Ui) {
        match control {
            Control::Thumb(_) => {}
            Control::Pause => self.paused = !self.paused,
            Control::Speed => self.speed = SPEEDS.into_iter().find(|&speed| speed > self.speed).unwrap_or(1),
            Control::Plans => self.plans = !self.plans,
            Control::Screensaver => {
                self.screensaver = !self.screensaver;
                self.paused = false;
                self.people.leave();
                ui.host.present(self.screensaver);
            }
            Control::Skip => self.show.skip_replay(),
            Control::NextMatch => self.next_match(ui),
            Control::Close => self.sheet = None,
            Control::Join => self.sheet = Some(Open::Join),
            Control::Seat(seating) => self.people = People::new(seating),
            Control::Difficulty(difficulty) => {
                self.show.game.set_difficulty(difficulty);
                ui.store.save(DIFFICULTY_KEY, &difficulty);
            }
            Control::TakeOver => {
                if self.show.game.is_over() {
                    self.next_match(ui);
                }
                self.people.join();
                (self.sheet, self.paused) = (None, false);
            }
            Control::Watch => {
                self.people.leave();
                self.sheet = None;
            }
            Control::Teams => self.sheet = Some(Open::Teams(self.show.teams())),
            Control::Cup => {
                let saved: Option<Cup> = ui.store.load(CUP_KEY);
                let begun = saved.is_some();
                self.sheet =
                    Some(Open::Cup(saved.unwrap_or_else(|| Cup::new(ui.rng.next_u32().into())), begun));
            }
            // The saved cup stays until the new one is started.
            Control::NewCup => self.sheet = Some(Open::Cup(Cup::new(ui.rng.next_u32().into()), false)),
            Control::Pick(..) | Control::KickOff | Control::PlayCup => self.press_on_sheet(control, ui),
        }
        ui.play(sound::TICK);
        ui.autosave();
    }

    fn press_on_sheet(&mut self, control: Control, ui: &mut Ui) {
        match (control, &mut self.sheet) {
            (Control::Pick(side, team), Some(Open::Teams(teams))) => {
                if teams[side.other().index()] == team {
                    teams.reverse();
                }
                teams[side.index()] = team;
            }
            (Control::KickOff, Some(Open::Teams(teams))) => {
                let [home, away] = teams.map(Entrant::Team);
                let link = Fixture { home, away, ..friendly(ui) }.link();
                ui.request(Request::Start(link));
            }
            (Control::PlayCup, Some(Open::Cup(cup, _))) => {
                // Another tab may have played on in this cup since the sheet opened.
                let draw = |cup: &Cup| cup.ties()[..4].iter().map(|tie| tie.teams).collect::<Vec<_>>();
                match ui.store.load::<Cup>(CUP_KEY).filter(|saved| draw(saved) == draw(cup)) {
                    Some(saved) => *cup = saved,
                    None => ui.store.save(CUP_KEY, cup),
                }
                let next = cup.next_fixture().filter(|next| next != self.show.game.fixture());
                match next {
                    // Its link continues the tie's own record, if it was left half played.
                    Some(fixture) if !self.show.game.is_over() => ui.request(Request::Visit(fixture.link())),
                    _ => {
                        (self.cup, self.sheet, self.paused) = (Some(cup.clone()), None, false);
                        next.inspect(|&fixture| self.start(fixture, ui));
                    }
                }
            }
            _ => {}
        }
    }
}
