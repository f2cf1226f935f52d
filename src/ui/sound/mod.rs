//! Effects, music and vibration. All that is heard is synthesised; docs/sound.md explains how.

mod effect;
mod instrument;
pub mod notation;
mod tune;
mod volume;
mod wave;

pub(crate) use effect::effects;
pub use effect::{
    CHIME, EFFECTS, Effects, LIFT, LOSE, Manner, Note, REFUSE, Sound, TICK, Voice, Vowel, WIN, note,
};
pub use instrument::Instrument;
pub use tune::{Part, Played, Tune, drum, melody, pattern, section};
pub use volume::Volume;

/// What a phone does in the hand. Of several in one frame, the strongest is felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Vibration {
    Tap,
    Thump,
    Cheer,
}

impl Vibration {
    /// Milliseconds on and off in turn.
    pub fn pattern(self) -> &'static [u32] {
        match self {
            Self::Tap => &[18],
            Self::Thump => &[40],
            Self::Cheer => &[60, 50, 60, 50, 160],
        }
    }
}
