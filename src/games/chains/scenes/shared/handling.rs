//! How quickly the pair answers a held key, a drag and a drop.

use serde::{Deserialize, Serialize};

use crate::games::chains::rules::Repeat;

/// The choices of repeat delay and of repeat interval, in ticks.
pub const DELAYS: [u8; 4] = [5, 8, 12, 18];
pub const INTERVALS: [u8; 4] = [1, 2, 4, 6];
/// The choices of how far a drag moves the pair, as a percentage of how far the finger moves.
pub const SENSITIVITIES: [u8; 4] = [75, 100, 150, 200];

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Handling {
    pub delay: u8,
    pub interval: u8,
    pub sensitivity: u8,
    /// Whether, in solo play, Drop or a long pull puts the pair down at once.
    pub hard_drop: bool,
}

impl Default for Handling {
    fn default() -> Self {
        let Repeat { delay, interval } = Repeat::default();
        Self { delay: delay as u8, interval: interval.get() as u8, sensitivity: 100, hard_drop: false }
    }
}

impl Handling {
    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }

    /// With each number moved to the nearest that the sheet offers, because a save may hold any.
    pub fn as_offered(self) -> Self {
        let nearest = |offered: [u8; 4], value: u8| {
            offered.into_iter().min_by_key(|it| it.abs_diff(value)).unwrap_or(value)
        };
        Self {
            delay: nearest(DELAYS, self.delay),
            interval: nearest(INTERVALS, self.interval),
            sensitivity: nearest(SENSITIVITIES, self.sensitivity),
            ..self
        }
    }

    pub fn repeat(self) -> Repeat {
        Repeat::new(self.delay.into(), self.interval.into())
    }

    /// The columns that the pair moves for each cell's width that a finger moves.
    pub fn drag_gain(self) -> f32 {
        f32::from(self.sensitivity) / 100.0
    }
}
