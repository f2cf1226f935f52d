//! What each button and gesture does to a custom puzzle or a match record.

use super::{Control, CustomPuzzleScene, Hint};
use crate::games::chains::rules::Placement;
use crate::games::chains::scenes::shared::held_pair::Steer;
use crate::games::chains::study::custom::{CustomAttempt, Solver, Turn};
use crate::games::chains::study::{LabPosition, Move};
use crate::play::text::texts;
use crate::play::{Game, Saving, Seat};
use crate::ui::{Context, Request, Task, sound};

texts! {
    NOT_IN_LAB: "The lab takes {0} pairs at most and no falls of garbage, so the rest was left out.",
        "ラボに置けるのはペア{0}組までで、おじゃまの予定は置けません。のこりは入れませんでした。";
}

impl CustomPuzzleScene {
    fn take_next_pair(&mut self) {
        self.well.take_next_pair();
        self.hint = Hint::None;
    }

    fn line(&self) -> Vec<Placement> {
        self.session.record().actions().iter().map(|played| played.0).collect()
    }

    fn ask_for_hint(&mut self) {
        let found = self.answer.strip_prefix(&self.line()[..]).and_then(<[_]>::first).copied();
        let recorded = self.attempt().recorded_move().filter(|_| self.attempt().is_solved_as_recorded());
        self.hint = match found.or(recorded) {
            Some(placement) => Hint::Place(placement),
            None => Solver::new(self.attempt(), 1, Solver::BUDGET)
                .map(Task::start)
                .map_or(Hint::None, Hint::Searching),
        };
    }

    /// Shows the solver's answer once it has come.
    pub(super) fn take_hint(&mut self, cx: &mut Context) {
        let Hint::Searching(task) = &mut self.hint else { return };
        let Some(answers) = task.take() else { return };
        self.hint = match answers.lines.first() {
            Some(rest) => {
                self.answer = [&self.line()[..], rest].concat();
                Hint::Place(rest[0])
            }
            None if answers.is_complete => Hint::DeadEnd,
            None => Hint::NotFound,
        };
        cx.play(sound::CHIME);
    }

    /// A puzzle goes to the lab from its start, and a match record from the move that is shown.
    fn open_in_lab(&self, cx: &mut Context) {
        let start = CustomAttempt::start(self.session.setup());
        let shown = if self.has_goal() { &start } else { self.attempt() };
        let (mut pairs, most) = (shown.pairs(), LabPosition::MOST_PAIRS);
        if pairs.len() > most || shown.turns().iter().any(|turn| matches!(turn, Turn::Garbage(_))) {
            cx.notify(NOT_IN_LAB.with(&[&most]));
        }
        pairs.truncate(most);
        cx.request(Request::Visit(
            LabPosition::new(shown.field(), 0).with_task(&pairs, shown.puzzle.goal).link(),
        ));
    }

    pub(super) fn act(&mut self, control: Control, cx: &mut Context) {
        match control {
            Control::Undo if self.session.can_take_back() => cx.request(Request::TakeBack),
            Control::Undo if self.placed() > 0 => {
                self.session.seek(self.placed() - 1);
                self.take_next_pair();
            }
            Control::Retry if self.placed() > 0 => {
                let before = self.session.checkpoint();
                self.session.seek(0);
                // A match record loses nothing by going back, since it steps forward again.
                if self.has_goal() {
                    self.session.allow_return_to(before);
                    cx.request(Request::OfferUndo);
                }
                self.take_next_pair();
            }
            Control::Forward => match self.next_move() {
                Some(placement) => self.drop_pair(placement, cx),
                None => return,
            },
            Control::Hint if self.can_place() && !matches!(self.hint, Hint::Searching(_)) => {
                self.ask_for_hint()
            }
            Control::ToLab => self.open_in_lab(cx),
            Control::CloseResult if self.well.shows_result() => self.well.close_result(),
            _ => return,
        }
        cx.play(sound::TICK);
    }

    pub(super) fn steer(&mut self, steer: Option<Steer>, cx: &mut Context) {
        let (steer, field) = (steer.filter(|_| !self.attempt().has_ended()), self.attempt().field());
        if let Some(placement) = self.well.steer(steer, &field, cx) {
            self.drop_pair(placement, cx);
        }
    }

    fn drop_pair(&mut self, placement: Placement, cx: &mut Context) {
        let (field, pairs) = (self.attempt().field(), self.attempt().pairs());
        if self.session.submit(Seat::Here, Move(placement)).is_err() {
            return cx.play(sound::REFUSE);
        }
        self.well.show_drop([&field, &self.session.state().field()], pairs[0], placement, cx);
        self.hint = Hint::None;
    }
}
