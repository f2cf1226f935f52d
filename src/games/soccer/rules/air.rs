//! The ball off the ground: rising, falling and bouncing.

use super::{Ball, DRAG};

/// What a ball's climb loses each tick, in units a tick.
pub const GRAVITY: f32 = 0.11;
/// The share of its falling speed with which the ball comes up off the grass.
const GRASS_BOUNCE: f32 = 0.48;
/// A ball that lands more slowly, in units a tick, stays down.
const DEAD_FALL: f32 = 0.7;
/// No kick is reckoned to travel for more ticks than this.
const LONGEST_FLIGHT: u32 = 90;

/// The climb with which a ball that is kicked at `speed` has risen by `rise` after going a distance.
pub(super) fn climb_for(distance: f32, speed: f32, rise: f32) -> f32 {
    let (mut left, mut speed, mut ticks) = (distance - speed, speed, 1);
    while left > 0.0 && ticks < LONGEST_FLIGHT {
        speed *= 1.0 - DRAG;
        (left, ticks) = (left - speed, ticks + 1);
    }
    rise / ticks as f32 + GRAVITY * ticks as f32 / 2.0
}

impl Ball {
    pub fn is_airborne(&self) -> bool {
        self.height > 0.0 || self.climb > 0.0
    }

    /// Its height after some ticks, or 0 if it has landed by then.
    pub fn height_after(&self, ticks: f32) -> f32 {
        (self.height + (self.climb - GRAVITY * ticks / 2.0) * ticks).max(0.0)
    }

    /// Rises or falls for some ticks, in which it bounces once at most.
    pub(super) fn fall(&mut self, ticks: f32) {
        if !self.is_airborne() {
            return;
        }
        (self.height, self.climb) = (self.height_after(ticks), self.climb - GRAVITY * ticks);
        if self.height == 0.0 {
            self.climb = if self.climb < -DEAD_FALL { -self.climb * GRASS_BOUNCE } else { 0.0 };
        }
    }
}
