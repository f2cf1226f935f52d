//! The steps of loudness that a player can choose.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Volume {
    Off,
    Low,
    Medium,
    High,
}

impl Volume {
    pub const ALL: [Self; 4] = [Self::Off, Self::Low, Self::Medium, Self::High];
    /// The music starts a step below the effects, which must be heard over it.
    pub const USUAL_FOR_MUSIC: Self = Self::Medium;
    pub const USUAL_FOR_EFFECTS: Self = Self::High;

    /// Each step is about 5 dB.
    pub fn gain(self) -> f32 {
        [0.0, 0.3, 0.55, 1.0][self as usize]
    }
}
