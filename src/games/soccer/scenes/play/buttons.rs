//! What each button does.

use super::control::Control;
use super::people::People;
use super::sheets::OpenSheet;
use super::state::{CUP_KEY, DIFFICULTY_KEY, MatchScene, SPEEDS, random_fixture};
use crate::games::soccer::rules::{Entrant, Fixture};
use crate::games::soccer::study::Cup;
use crate::ui::{Request, Ui, sound};

impl MatchScene {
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
            Control::Skip => self.playback.skip_replay(),
            Control::NextMatch => self.next_match(ui),
            Control::Close => self.sheet = None,
            Control::Join => self.sheet = Some(OpenSheet::Join),
            Control::Seat(seating) => self.people = People::new(seating),
            Control::Difficulty(difficulty) => {
                self.playback.driver.difficulty = difficulty;
                ui.store.save(DIFFICULTY_KEY, &difficulty);
            }
            Control::TakeOver => {
                if self.playback.game.is_over() {
                    self.next_match(ui);
                }
                self.people.join();
                (self.sheet, self.paused) = (None, false);
            }
            Control::Watch => {
                self.people.leave();
                self.sheet = None;
            }
            Control::Teams => self.sheet = Some(OpenSheet::Teams(self.playback.teams())),
            Control::Cup => {
                let saved: Option<Cup> = ui.store.load(CUP_KEY);
                let begun = saved.is_some();
                self.sheet =
                    Some(OpenSheet::Cup(saved.unwrap_or_else(|| Cup::new(ui.rng.next_u32().into())), begun));
            }
            // The saved cup stays until the new one is started.
            Control::NewCup => self.sheet = Some(OpenSheet::Cup(Cup::new(ui.rng.next_u32().into()), false)),
            Control::Pick(..) | Control::KickOff | Control::PlayCup => self.press_on_sheet(control, ui),
        }
        ui.play(sound::TICK);
        ui.autosave();
    }

    fn press_on_sheet(&mut self, control: Control, ui: &mut Ui) {
        match (control, &mut self.sheet) {
            (Control::Pick(side, team), Some(OpenSheet::Teams(teams))) => {
                if teams[side.other().index()] == team {
                    teams.reverse();
                }
                teams[side.index()] = team;
            }
            (Control::KickOff, Some(OpenSheet::Teams(teams))) => {
                let [home, away] = teams.map(Entrant::Team);
                let link = Fixture { home, away, ..random_fixture(ui) }.link();
                ui.request(Request::Start(link));
            }
            (Control::PlayCup, Some(OpenSheet::Cup(cup, _))) => {
                // Another tab may have played on in this cup since the sheet opened.
                let draw = |cup: &Cup| cup.ties()[..4].iter().map(|tie| tie.teams).collect::<Vec<_>>();
                match ui.store.load::<Cup>(CUP_KEY).filter(|saved| draw(saved) == draw(cup)) {
                    Some(saved) => *cup = saved,
                    None => ui.store.save(CUP_KEY, cup),
                }
                let next = cup.next_fixture().filter(|next| next != self.playback.game.fixture());
                match next {
                    // Opening the tie's link resumes its own save, if it was left half played.
                    Some(fixture) if !self.playback.game.is_over() => {
                        ui.request(Request::Visit(fixture.link()))
                    }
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
