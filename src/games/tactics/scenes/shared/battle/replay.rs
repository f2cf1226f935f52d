//! Actions being watched one after another, which change no saved game.

use std::collections::VecDeque;

use crate::games::tactics::rules::Action;
use crate::ui::Context;

/// How long the board rests between actions.
const PAUSE_SECONDS: f64 = 0.6;

pub struct Replay {
    /// The actions still to show.
    actions: VecDeque<Action>,
    /// When the next action is due, once the last has been animated.
    due: Option<f64>,
}

impl Replay {
    pub fn new(actions: &[Action]) -> Self {
        Self { actions: actions.iter().cloned().collect(), due: None }
    }

    /// Whether the pause before the next action is over. It starts afresh while `is_busy`, or while the board
    /// cannot be seen.
    pub fn is_due(&mut self, is_busy: bool, cx: &Context) -> bool {
        if is_busy || cx.is_covered() || cx.is_hidden() {
            self.due = None;
            return false;
        }
        cx.has_come(*self.due.get_or_insert(cx.now() + PAUSE_SECONDS))
    }

    /// Takes the next action, if there is one.
    pub fn step(&mut self) -> Option<Action> {
        self.due = None;
        self.actions.pop_front()
    }
}
