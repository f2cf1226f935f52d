//! Who plays: a person, or the computer at one of a game's levels.

use std::fmt;
use std::str::FromStr;

use super::{errors, quote};

errors! {
    pub enum PlayerError {
        Unknown { levels: usize, text: String }: "Each player must be human or cpu1 to cpu{0}, not {1}.",
            "プレイヤーは human か、cpu1 から cpu{0} のどれかにしてください。{1}は使えません。";
    }
}

/// Declares a game's `Level` with these variants, from the weakest, and its `Player`.
macro_rules! levels {
    ($first:ident $(, $rest:ident)*) => {
        /// How well the computer plays.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Level {
            $first = 1,
            $($rest,)*
        }

        impl Level {
            pub const ALL: [Self; [Self::$first, $(Self::$rest),*].len()] = [Self::$first, $(Self::$rest),*];

            pub fn new(number: u8) -> Option<Self> {
                Self::ALL.into_iter().find(|level| level.number() == number)
            }

            /// From 1.
            pub fn number(self) -> u8 {
                self as u8
            }
        }

        impl $crate::play::Levels for Level {
            const ALL: &[Self] = &Self::ALL;
        }

        pub type Player = $crate::play::Player<Level>;
    };
}
pub(crate) use levels;

pub trait Levels: Copy + PartialEq + 'static {
    /// From the weakest.
    const ALL: &[Self];
}

/// It is written `human`, or `cpu1`, `cpu2` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player<L> {
    Human,
    Computer(L),
}

impl<L: Levels> fmt::Display for Player<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match L::ALL.iter().position(|&level| *self == Self::Computer(level)) {
            Some(index) => write!(f, "cpu{}", index + 1),
            None => f.write_str("human"),
        }
    }
}

impl<L: Levels> FromStr for Player<L> {
    type Err = PlayerError;

    fn from_str(text: &str) -> Result<Self, PlayerError> {
        let mut players = L::ALL.iter().copied().map(Self::Computer).chain([Self::Human]);
        let player = players.find(|player| player.to_string().eq_ignore_ascii_case(text));
        player.ok_or_else(|| PlayerError::Unknown { levels: L::ALL.len(), text: quote(text) })
    }
}
