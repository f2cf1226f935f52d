//! Time, tweens, and asking for the next frame. When nothing asks, nothing is drawn.

use std::collections::HashMap;
use std::hash::Hash;

use super::{Ui, key_of};
use crate::play::Day;

/// Tweens start this far in, so that an action shows in the very frame that answers it.
const HEAD_START: f64 = 1.0 / 60.0;

#[derive(Default)]
pub(super) struct Motion {
    now: f64,
    /// The system clock at the last frame.
    system: f64,
    watched: f64,
    pub hidden: bool,
    pub reduced: bool,
    /// Seconds until the next frame is wanted.
    pub wake: Option<f64>,
    /// Tweens by key, from the last frame and this one. One that misses a frame is forgotten.
    earlier: HashMap<u64, Glide>,
    current: HashMap<u64, Glide>,
}

#[derive(Clone, Copy)]
struct Glide {
    from: f32,
    to: f32,
    start: f64,
}

impl Motion {
    pub fn begin(&mut self, now: f64) {
        // The system clock may be set back.
        let elapsed = if self.system == 0.0 { 0.0 } else { (now - self.system).max(0.0) };
        self.watched += if self.hidden { 0.0 } else { elapsed };
        self.now = if self.system == 0.0 { now } else { self.now + elapsed };
        (self.system, self.wake) = (now, None);
        self.earlier = std::mem::take(&mut self.current);
    }
}

impl Ui {
    /// Seconds on the wall clock, fixed for the frame. It never goes back.
    pub fn now(&self) -> f64 {
        self.motion.now
    }

    /// It follows the device's clock and time zone, even backwards.
    pub fn today(&self) -> Day {
        Day::at(self.host.local_time())
    }

    /// Seconds on a clock that stops while the page is hidden.
    pub fn watched(&self) -> f64 {
        self.motion.watched
    }

    pub fn is_hidden(&self) -> bool {
        self.motion.hidden
    }

    pub fn reduced_motion(&self) -> bool {
        self.motion.reduced
    }

    /// Asks for a frame within this many seconds; 0 keeps an animation running.
    pub fn wake_in(&mut self, seconds: f64) {
        self.motion.wake = Some(self.motion.wake.map_or(seconds, |wake| wake.min(seconds)).max(0.0));
    }

    /// Whether a moment on [`Ui::now`] has come. If not, a frame is drawn when it does.
    pub fn has_come(&mut self, moment: f64) -> bool {
        let come = self.now() >= moment;
        if !come {
            self.wake_in(moment - self.now());
        }
        come
    }

    /// How far an animation that begins at `start` has got, from 0 to 1. It keeps frames coming
    /// until it ends. With reduced motion it jumps from 0 to 1.
    pub fn progress(&mut self, start: f64, seconds: f32) -> f32 {
        if !self.has_come(start) {
            return 0.0;
        }
        let share = ((self.now() - start + HEAD_START) / f64::from(seconds)) as f32;
        if share >= 1.0 || self.motion.reduced {
            return 1.0;
        }
        self.wake_in(0.0);
        share
    }

    /// A value that eases toward `to` whenever that changes. It starts at `to`.
    pub fn glide(&mut self, key: impl Hash + 'static, to: f32, seconds: f32) -> f32 {
        self.glide_from(key_of(&key), to, to, seconds)
    }

    /// A value that eases from 0 to 1 once `key` starts being drawn.
    pub fn entrance(&mut self, key: impl Hash + 'static, seconds: f32) -> f32 {
        self.glide_from(key_of(&key), 0.0, 1.0, seconds)
    }

    fn glide_from(&mut self, key: u64, first: f32, to: f32, seconds: f32) -> f32 {
        let known = self.motion.current.get(&key).or(self.motion.earlier.get(&key)).copied();
        let mut glide = known.unwrap_or(Glide { from: first, to, start: self.now() });
        if glide.to != to {
            glide = Glide { from: self.glide_value(glide, seconds), to, start: self.now() };
        }
        self.motion.current.insert(key, glide);
        self.glide_value(glide, seconds)
    }

    fn glide_value(&mut self, Glide { from, to, start }: Glide, seconds: f32) -> f32 {
        if from == to {
            to
        } else {
            from + (to - from) * simple_easing::cubic_out(self.progress(start, seconds))
        }
    }
}
