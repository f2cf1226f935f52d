//! The time that a real-time game has to play through in each frame.

/// The most that one frame catches up on, in seconds. Past this the game slows down.
const LONGEST_FRAME: f64 = 0.25;

#[derive(Default)]
pub struct Stopwatch {
    last: Option<f64>,
}

impl Stopwatch {
    /// The seconds since the last lap.
    pub fn lap(&mut self, now: f64) -> f64 {
        self.last.replace(now).map_or(0.0, |last| (now - last).clamp(0.0, LONGEST_FRAME))
    }

    /// The time until the next lap does not count. Returns whether it was running.
    pub fn stop(&mut self) -> bool {
        self.last.take().is_some()
    }
}
