//! Pointing the player at the next thing to press.

use super::controller::{Controller, Hint};
use crate::games::tactics::rules::{Action, Square};
use crate::games::tactics::scenes::shared::selection::Plan;

/// What a lesson or a hint wants pressed next.
#[derive(Clone, Copy, PartialEq)]
pub enum Cue {
    Square(Square),
    Aim,
    End,
    /// Undo or Retry.
    GoBack,
}

impl Controller {
    pub fn cue(&self) -> Option<Cue> {
        let selection = self.selection();
        if matches!(self.hint, Hint::NoWin(_)) {
            return Some(Cue::GoBack);
        }
        if matches!(self.hint, Hint::Shown { .. }) {
            return Some(selection.plan.map_or(Cue::End, |plan| Cue::Square(plan.key())));
        }
        Some(match self.lesson.as_ref()?.action {
            Action::Move { unit, .. } | Action::Act { unit, .. } if selection.unit != Some(unit) => {
                Cue::Square(self.board().unit(unit).square)
            }
            Action::Move { .. } if selection.aiming => Cue::Aim,
            // Once a strike from there is previewed, a tap on the square walked to would drop it.
            Action::Move { to, .. } => {
                Cue::Square(selection.plan.filter(|plan| plan.stand == to).map_or(to, Plan::key))
            }
            Action::Act { target, .. } if self.preview.targets.contains(&target) => Cue::Square(target),
            Action::Act { .. } => Cue::Aim,
            Action::End(_) => Cue::End,
        })
    }
}
