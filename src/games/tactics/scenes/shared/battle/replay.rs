//! Actions being watched one after another, which change no saved game.

use std::collections::VecDeque;

use crate::games::tactics::rules::Action;
use crate::ui::Context;

/// How long the board rests between actions.
const PAUSE_SECONDS: f64 = 0.6;
/// How long an action is previewed, if it is.
const PREVIEW_SECONDS: f64 = 1.2;

pub struct Replay {
    /// The actions still to show.
    actions: VecDeque<Action>,
    /// When the next action is due, once the last has been animated.
    due: Option<f64>,
    is_previewed: bool,
    /// While it is, only a tap on the map plays the next action.
    pub is_paused: bool,
}

impl Replay {
    pub fn new(actions: &[Action]) -> Self {
        Self { actions: actions.iter().cloned().collect(), due: None, is_previewed: false, is_paused: false }
    }

    /// One that teaches, by previewing each action before it plays it.
    pub fn previewed(actions: &[Action]) -> Self {
        Self { is_previewed: true, ..Self::new(actions) }
    }

    /// The action to preview now.
    pub fn preview(&self) -> Option<&Action> {
        self.actions.front().filter(|_| self.is_previewed)
    }

    /// Whether the pause before the next action is over. It starts afresh while `is_busy`, or while the board
    /// cannot be seen.
    pub fn is_due(&mut self, is_busy: bool, cx: &Context) -> bool {
        if is_busy || self.is_paused || cx.is_covered() || cx.is_hidden() {
            self.due = None;
            return false;
        }
        let pause = if self.preview().is_some() { PREVIEW_SECONDS } else { PAUSE_SECONDS };
        cx.has_come(*self.due.get_or_insert(cx.now() + pause))
    }

    /// Takes the next action, if there is one.
    pub fn step(&mut self) -> Option<Action> {
        self.due = None;
        self.actions.pop_front()
    }
}
