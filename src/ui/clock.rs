//! The time of the present frame, and asking for the next one. When nothing asks, nothing is drawn.

use std::cell::Cell;

/// Animations start this far in, so that an action shows in the very frame that answers it.
const HEAD_START: f64 = 1.0 / 60.0;

#[derive(Default)]
pub struct Clock {
    now: f64,
    has_begun: bool,
    watched: f64,
    pub(super) is_hidden: bool,
    pub(crate) is_motion_reduced: bool,
    /// Seconds until the next frame is wanted.
    wake: Cell<Option<f64>>,
}

impl Clock {
    /// `now` is from [`crate::platform::Host::monotonic`].
    pub(super) fn begin_frame(&mut self, now: f64) {
        if self.has_begun && !self.is_hidden {
            self.watched += now - self.now;
        }
        (self.now, self.has_begun) = (now, true);
        self.wake.set(None);
    }

    pub(crate) fn next_frame(&self) -> Option<f64> {
        self.wake.get()
    }

    /// Seconds on a clock that never jumps, fixed for the frame. It is no guide to the date, and 0 is long past.
    pub fn now(&self) -> f64 {
        self.now
    }

    /// Seconds on a clock that stops while the page is hidden.
    pub fn watched(&self) -> f64 {
        self.watched
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    pub fn reduced_motion(&self) -> bool {
        self.is_motion_reduced
    }

    /// Asks for a frame within this many seconds; 0 keeps an animation running.
    pub fn wake_in(&self, seconds: f64) {
        self.wake.set(Some(self.wake.get().map_or(seconds, |wake| wake.min(seconds)).max(0.0)));
    }

    /// Whether a moment on [`Clock::now`] has come. If not, a frame is drawn when it does.
    pub fn has_come(&self, moment: f64) -> bool {
        let come = self.now >= moment;
        if !come {
            self.wake_in(moment - self.now);
        }
        come
    }

    /// How far an animation that begins at `start` has got, from 0 to 1. It keeps frames coming
    /// until it ends. With reduced motion it jumps from 0 to 1.
    pub fn progress(&self, start: f64, seconds: f32) -> f32 {
        if !self.has_come(start) {
            return 0.0;
        }
        let share = ((self.now - start + HEAD_START) / f64::from(seconds)) as f32;
        if share >= 1.0 || self.is_motion_reduced {
            return 1.0;
        }
        self.wake_in(0.0);
        share
    }
}
