//! The driver of every real-time game: from the time between frames to whole ticks.

use super::Context;

pub const TICKS_A_SECOND: f64 = 60.0;
/// The most that one frame catches up on, in seconds. Past this the game slows down.
const LONGEST_FRAME: f64 = 0.25;
/// The seconds that a frame's ticks may always take.
const LEAST_EFFORT: f64 = 0.006;
/// The share of a slow frame that its ticks may take. Being under 1, it keeps a computer's thinking
/// from making each frame longer than the last.
const EFFORT_SHARE: f64 = 0.3;

#[derive(Default)]
pub struct FixedStep {
    last: Option<f64>,
    blend: f64,
}

/// The ticks that one frame has to play: `while ticks.take(cx) { … }`.
pub struct Ticks {
    left: u32,
    /// The seconds that have passed since the last frame, at normal speed.
    pub seconds: f64,
    /// The time on the system clock after which the rest are given up.
    deadline: f64,
}

impl Ticks {
    /// Whether there is another tick to play in this frame.
    pub fn take(&mut self, cx: &Context) -> bool {
        let is_due = self.left > 0;
        self.left = if is_due && cx.system_time() <= self.deadline { self.left - 1 } else { 0 };
        is_due
    }
}

impl FixedStep {
    /// Call it in every frame in which the game runs. It asks for the next frame.
    pub fn advance(&mut self, speed: f32, cx: &Context) -> Ticks {
        cx.wake_in(0.0);
        let (left, seconds) = self.count(cx.watched(), speed);
        Ticks { left, seconds, deadline: cx.system_time() + (seconds * EFFORT_SHARE).max(LEAST_EFFORT) }
    }

    fn count(&mut self, now: f64, speed: f32) -> (u32, f64) {
        let seconds = self.last.replace(now).map_or(0.0, |last| (now - last).clamp(0.0, LONGEST_FRAME));
        let ticks = self.blend + seconds * TICKS_A_SECOND * f64::from(speed);
        self.blend = ticks.fract();
        (ticks as u32, seconds)
    }

    /// The time until the next call to [`FixedStep::advance`] does not count.
    pub fn stop(&mut self) {
        self.last = None;
    }

    /// How much of the next tick has passed, for drawing between two.
    pub fn blend(&self) -> f32 {
        self.blend as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_ticks_on_any_screen() {
        for hertz in [5, 30, 60, 144] {
            let mut step = FixedStep::default();
            let frames = (0..=10 * hertz).map(|frame| f64::from(frame) / f64::from(hertz));
            let ticks: u32 = frames.chain([10.001]).map(|now| step.count(now, 1.0).0).sum();
            assert_eq!(ticks, 600, "{hertz} Hz");
        }
    }

    #[test]
    fn a_stall_is_cut_short_and_a_pause_or_a_clock_set_back_costs_nothing() {
        let mut step = FixedStep::default();
        step.count(0.0, 1.0);
        assert_eq!(step.count(9.0, 1.0), (15, 0.25));
        step.stop();
        assert_eq!([20.0, 3.0].map(|now| step.count(now, 1.0).0), [0, 0]);
    }
}
