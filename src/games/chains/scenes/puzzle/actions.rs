//! What each button and gesture does to a puzzle.

use super::{Control, Hint, PuzzleScene};
use crate::games::chains::scenes::shared::held_pair::Steer;
use crate::games::chains::scenes::shared::links;
use crate::games::chains::study::Move;
use crate::games::chains::study::puzzles::{self, Attempt, Stars, StarsLeft};
use crate::play::{Saving, Seat};
use crate::ui::{Context, Request, sound};

impl PuzzleScene {
    /// Leaves the puzzle with at `most` so many stars, or with as few as any other attempt at it has.
    pub(super) fn limit_stars(&mut self, most: Stars, cx: &mut Context) {
        let (Some(seed), noted) = (self.attempt().puzzle.seed, *self.session.notes()) else { return };
        let left = StarsLeft::limit(cx.store, seed, most.min(noted));
        // A solution keeps the stars that it earned.
        if left != noted && !self.session.is_over() {
            *self.session.notes_mut() = left;
        }
    }

    /// Takes back the last of so many pairs, or all of them.
    fn give_up(&mut self, is_all: bool, placed: usize, cx: &mut Context) {
        let before = self.session.checkpoint();
        self.session.seek(if is_all { 0 } else { placed - 1 });
        self.limit_stars(Stars::AFTER_UNDO, cx);
        if is_all {
            self.session.allow_return_to(before);
            cx.request(Request::OfferUndo);
        }
    }

    fn take_next_pair(&mut self) {
        self.well.take_next_pair();
        self.hint = Hint::None;
    }

    /// Opens the next puzzle, or the list after the last one.
    fn next(&self) -> Request {
        if let Some(seed) = self.attempt().puzzle.seed {
            return Request::Replace(puzzles::random_link(seed.wrapping_add(1)));
        }
        let next = puzzles::all().get(self.attempt().puzzle.number);
        Request::Replace(next.map_or_else(links::puzzle_list, links::puzzle))
    }

    pub(super) fn act(&mut self, control: Control, cx: &mut Context) {
        match control {
            Control::Undo if self.session.can_take_back() => cx.request(Request::TakeBack),
            Control::Undo | Control::Retry => {
                let placed = self.session.record().actions().len();
                if placed > 0 {
                    self.give_up(matches!(control, Control::Retry), placed, cx);
                }
                self.take_next_pair();
            }
            Control::Hint if self.can_place() => {
                self.hint = self.attempt().hint().map_or(Hint::DeadEnd, Hint::Place);
                self.limit_stars(Stars::AFTER_HINT, cx);
            }
            Control::Next if self.attempt().is_solved() => cx.request(self.next()),
            Control::CloseResult if self.well.shows_result() => self.well.close_result(),
            _ => return,
        }
        cx.play(sound::TICK);
    }

    pub(super) fn steer(&mut self, steer: Option<Steer>, cx: &mut Context) {
        let Attempt { field, pairs, .. } = *self.attempt();
        let steer = steer.filter(|_| !self.attempt().has_ended());
        let Some(placement) = self.well.steer(steer, &field, cx) else { return };
        // Another window may have taken a hint without this one being told.
        self.limit_stars(Stars::default(), cx);
        if self.session.submit(Seat::Here, Move(placement)).is_err() {
            return cx.play(sound::REFUSE);
        }
        self.well.show_drop([&field, &self.session.state().field], pairs[0], placement, cx);
        self.hint = Hint::None;
        // A failed attempt has used up the first try, whether the player undoes it or begins another.
        if self.attempt().has_ended() && !self.attempt().is_solved() {
            self.limit_stars(Stars::AFTER_UNDO, cx);
        }
    }
}
