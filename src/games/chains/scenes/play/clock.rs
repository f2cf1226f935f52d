//! From the time between frames to whole ticks.

use crate::games::chains::rules::timing::TICKS_A_SECOND;
use crate::ui::Stopwatch;

/// The seconds that a frame's ticks may always take.
const LEAST_EFFORT: f64 = 0.006;
/// The share of a slow frame that its ticks may take. Being under 1, it keeps a computer's thinking
/// from making each frame longer than the last.
const EFFORT_SHARE: f64 = 0.3;

#[derive(Default)]
pub struct Clock {
    stopwatch: Stopwatch,
    blend: f64,
}

/// What one frame has to do.
#[derive(Debug, PartialEq)]
pub struct Due {
    pub ticks: u32,
    /// The seconds after which the rest of them are given up.
    pub effort: f64,
}

impl Clock {
    pub fn advance(&mut self, now: f64, speed: u8) -> Due {
        let elapsed = self.stopwatch.lap(now);
        let ticks = self.blend + elapsed * f64::from(TICKS_A_SECOND) * f64::from(speed);
        self.blend = ticks.fract();
        Due { ticks: ticks as u32, effort: (elapsed * EFFORT_SHARE).max(LEAST_EFFORT) }
    }

    /// The time until the next call to [`Clock::advance`] does not count.
    pub fn stop(&mut self) {
        self.stopwatch.stop();
    }

    /// How much of the next tick has passed.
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
            let mut clock = Clock::default();
            let frames = (0..=10 * hertz).map(|frame| f64::from(frame) / f64::from(hertz));
            let ticks: u32 = frames.chain([10.001]).map(|now| clock.advance(now, 1).ticks).sum();
            assert_eq!(ticks, 600, "{hertz} Hz");
        }
    }

    #[test]
    fn a_stall_is_cut_short_and_a_pause_or_a_clock_set_back_costs_nothing() {
        let mut clock = Clock::default();
        clock.advance(0.0, 1);
        assert_eq!(clock.advance(9.0, 1), Due { ticks: 15, effort: 0.075 });
        clock.stop();
        assert_eq!([20.0, 3.0].map(|now| clock.advance(now, 1).ticks), [0, 0]);
    }
}
