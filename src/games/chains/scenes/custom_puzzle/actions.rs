//! What each button and gesture does to a custom puzzle or a match record.

use super::{Control, CustomPuzzleScene, Hint, ResultSheet};
use crate::games::chains::rules::field::{Fall, Field};
use crate::games::chains::rules::{Placement, place};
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

/// How the cells that `after` has and `before` lacks come down from the hidden row.
fn arrivals(before: &Field, after: &Field) -> Vec<Fall> {
    let (from, heights) = (after.rows().visible(), before.heights());
    let new = after.cells().filter(|(spot, _)| spot.row >= heights[usize::from(spot.column)]);
    new.map(|(spot, cell)| Fall { cell, column: spot.column, from, to: spot.row }).collect()
}

impl CustomPuzzleScene {
    fn take_next_pair(&mut self) {
        self.animation.skip();
        self.held_pair.deal();
        (self.hint, self.result_sheet) = (Hint::None, ResultSheet::Awaited);
    }

    fn line(&self) -> Vec<Placement> {
        self.session.record().actions().iter().map(|played| played.0).collect()
    }

    fn ask_for_hint(&mut self) {
        let known = self.answer.strip_prefix(&self.line()[..]).and_then(<[_]>::first);
        self.hint = match known {
            Some(&placement) => Hint::Place(placement),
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
                Some(placement) => self.drop_pair(placement, None, cx),
                None => return,
            },
            Control::Hint if self.can_place() && !matches!(self.hint, Hint::Searching(_)) => {
                self.ask_for_hint()
            }
            Control::ToLab => self.open_in_lab(cx),
            Control::CloseResult if self.result_sheet == ResultSheet::Shown => {
                self.result_sheet = ResultSheet::Closed
            }
            _ => return,
        }
        cx.play(sound::TICK);
    }

    pub(super) fn steer(&mut self, steer: Steer, cx: &mut Context) {
        if self.attempt().has_ended() {
            return;
        }
        if self.animation.link().is_some() {
            self.animation.skip();
        }
        let field = self.attempt().field();
        if steer != Steer::Drop {
            return self.held_pair.steer(steer, &field, cx);
        }
        let falls = self.held_pair.falls(self.attempt().pairs()[0], &field);
        self.drop_pair(self.held_pair.placement(&field), Some(falls), cx);
    }

    /// Places the pair in hand. `falls` is its way down if the player has steered it.
    fn drop_pair(&mut self, placement: Placement, falls: Option<Vec<Fall>>, cx: &mut Context) {
        let (field, pairs) = (self.attempt().field(), self.attempt().pairs());
        let Ok(pops) = self.session.submit(Seat::Here, Move(placement)) else {
            return cx.play(sound::REFUSE);
        };
        self.take_next_pair();
        let (placed, end) = (place(&field, pairs[0], placement), self.attempt().field());
        self.animation.fall(falls.unwrap_or_else(|| arrivals(&field, &placed)), placed, cx);
        self.animation.pop(&pops, cx);
        let garbage = arrivals(&pops.last().map_or(placed, |pop| pop.after), &end);
        if !garbage.is_empty() {
            self.animation.fall(garbage, end, cx);
        }
    }
}
