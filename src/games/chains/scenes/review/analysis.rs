//! Runs a review between frames, where the screen can read it as it grows.

use std::cell::Ref;

use crate::games::chains::rules::Chains;
use crate::games::chains::study::review::Review;
use crate::play::Record;
use crate::ui::{Clock, Task};

/// How often the graph is drawn while it grows.
const REDRAW_SECONDS: f64 = 0.1;

pub struct Analysis {
    task: Task<Review>,
    is_running: bool,
}

impl Analysis {
    pub fn start(record: &Record<Chains>) -> Self {
        Self { task: Task::start(Review::new(record)), is_running: true }
    }

    pub fn review(&self) -> Ref<'_, Review> {
        self.task.thinker()
    }

    /// Returns whether the review has just finished.
    pub fn update(&mut self, clock: &Clock) -> bool {
        let has_finished = self.task.take().is_some();
        self.is_running &= !has_finished;
        if self.is_running {
            clock.wake_in(REDRAW_SECONDS);
        }
        has_finished
    }
}
