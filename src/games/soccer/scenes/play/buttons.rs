//! What each button does.

use super::control::Control;
use super::sheets::OpenSheet;
use super::state::{DIFFICULTY_KEY, MatchScene, SPEEDS, random_fixture};
use crate::games::soccer::rules::{Entrant, Fixture, Team};
use crate::games::soccer::scenes::shared::{newcomer::is_newcomer, people::People};
use crate::games::soccer::study::{Cup, Cups, coaching::MyTeam};
use crate::ui::{Context, Request, sound};

impl MatchScene {
    pub(super) fn press(&mut self, control: Control, cx: &mut Context) {
        match control {
            Control::Thumb(_) | Control::Report => return,
            Control::Pause => self.set_paused(!self.notes().paused),
            Control::Speed => {
                self.session.notes_mut().speed =
                    SPEEDS.into_iter().find(|&speed| speed > self.speed()).unwrap_or(1)
            }
            Control::Plans => self.session.notes_mut().plans ^= true,
            Control::Follow(follows) => self.view.choose(follows, cx.store),
            Control::Screensaver => {
                self.screensaver = !self.screensaver;
                self.set_paused(false);
                self.people.leave();
                cx.request(Request::FullScreen(self.screensaver));
            }
            Control::Skip => self.playback.skip_replay(),
            Control::Highlight(index) if self.game().is_over() => self.playback.show_highlight(index),
            Control::Highlight(_) => return,
            Control::NextMatch => {
                self.offer_undo(cx);
                self.next_match(cx);
            }
            Control::Again { is_helped } => {
                if let Some(rival) = self.notes().rival {
                    self.play_again(rival, is_helped, cx);
                }
            }
            Control::Statistics(shown) => self.duel.iter_mut().for_each(|duel| duel.shows_statistics = shown),
            Control::Close if self.is_backdrop => cx.request(Request::Ladder(Fixture::NAME)),
            Control::Close => self.sheet = None,
            Control::Join => self.sheet = Some(OpenSheet::Join { offers_drill: is_newcomer(cx.store) }),
            Control::Seat(seating) => self.people = People::new(seating),
            Control::Difficulty(difficulty) => {
                self.playback.driver.difficulty = difficulty;
                cx.store.save_choice(DIFFICULTY_KEY, &difficulty);
            }
            Control::TakeOver => {
                if self.game().is_over() {
                    self.next_match(cx);
                }
                self.people.join();
                self.sheet = None;
                self.set_paused(false);
            }
            Control::Watch => {
                self.session.notes_mut().waits = false;
                self.people.leave();
                self.sheet = None;
            }
            Control::Teams => self.offer_teams(cx),
            Control::Cup => {
                let saved = self.cup.clone().or_else(|| Some(Cups::load(cx.store).latest()?.cup.clone()));
                let begun = saved.is_some();
                self.sheet =
                    Some(OpenSheet::Cup(saved.unwrap_or_else(|| Cup::new(cx.rng.next_u32().into())), begun));
            }
            // The new cup is not saved until it is started.
            Control::NewCup => self.sheet = Some(OpenSheet::Cup(Cup::new(cx.rng.next_u32().into()), false)),
            Control::Pick(..) | Control::KickOff | Control::PlayCup => self.press_on_sheet(control, cx),
        }
        cx.play(sound::TICK);
    }

    /// The sheet starts from the teams that are playing, as far as it has them.
    fn offer_teams(&mut self, cx: &mut Context) {
        let built_in = Team::ALL.map(Entrant::Team).into_iter().chain([Entrant::Champion]);
        let offered: Vec<_> = built_in.chain(MyTeam::current(cx.store).map(Entrant::Made)).collect();
        let [home, away] = self.teams().map(|team| offered.iter().position(|it| it.club().name == team.name));
        let home = home.unwrap_or(usize::from(away == Some(0)));
        let away = away.filter(|&away| away != home).unwrap_or(usize::from(home == 0));
        self.sheet = Some(OpenSheet::Teams(offered, [home, away]));
    }

    /// Call it before leaving a match. One that was only watched is nobody's, so nothing is lost with it.
    fn offer_undo(&self, cx: &mut Context) {
        if self.notes().joined || (self.notes().is_tie && !self.game().is_over()) {
            cx.request(Request::OfferUndo);
        }
    }

    fn press_on_sheet(&mut self, control: Control, cx: &mut Context) {
        match (control, &mut self.sheet) {
            (Control::Pick(side, index), Some(OpenSheet::Teams(offered, chosen)))
                if index < offered.len() =>
            {
                if chosen[side.other().index()] == index {
                    chosen.reverse();
                }
                chosen[side.index()] = index;
            }
            (Control::KickOff, Some(OpenSheet::Teams(offered, chosen))) => {
                let [home, away] = chosen.map(|index| offered[index]);
                let link = Fixture { home, away, ..random_fixture(cx) }.link();
                cx.request(Request::Start(link));
            }
            (Control::PlayCup, Some(OpenSheet::Cup(cup, _))) => {
                let next = Cups::take_up(cx.store, cup.clone()).next_fixture();
                match next.filter(|next| next != self.game().fixture() || self.cup.is_none()) {
                    Some(fixture) => {
                        self.offer_undo(cx);
                        self.tour = None;
                        self.switch_to(fixture.link(), cx);
                    }
                    None => {
                        (self.sheet, self.is_backdrop) = (None, false);
                        self.set_paused(false);
                    }
                }
            }
            _ => {}
        }
    }
}
