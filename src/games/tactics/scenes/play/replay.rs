//! A finished battle being watched again. It plays on a copy of the record, so the saved game stays as it is.

use crate::games::tactics::rules::Event;
use crate::games::tactics::study::Tactics;
use crate::play::Record;
use crate::ui::Context;

/// How long the board rests between actions.
const PAUSE_SECONDS: f64 = 0.6;

pub struct Replay {
    /// The battle as far as it has been shown.
    pub record: Record<Tactics>,
    /// When the next action is due, once the last has been animated.
    due: Option<f64>,
}

impl Replay {
    pub fn new(mut record: Record<Tactics>) -> Self {
        record.seek(0);
        Self { record, due: None }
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

    /// Plays the next action, if there is one.
    pub fn step(&mut self) -> Option<Vec<Event>> {
        self.due = None;
        let action = self.record.line().get(self.record.actions().len())?.clone();
        self.record.play(action).ok()
    }
}
