//! What the player last used, which decides how a control is named.

use crate::ui::Key;

#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Thumb,
    Keys,
    Pad,
}

impl Device {
    pub fn of(key: &Key) -> Self {
        if key.pad.is_some() { Self::Pad } else { Self::Keys }
    }

    /// Whichever of three wordings suits it.
    pub fn pick<T>(self, by_thumb: T, by_keys: T, by_pad: T) -> T {
        match self {
            Self::Thumb => by_thumb,
            Self::Keys => by_keys,
            Self::Pad => by_pad,
        }
    }
}
