//! Who sits at the table.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::play::text::texts;
use crate::play::{Text, quote};

texts! {
    NO_SUCH_PLAYER: "Each player must be human, cpu1, cpu2, cpu3 or cpu4, not {0}.",
        "プレイヤーは human、cpu1、cpu2、cpu3、cpu4 のどれかにしてください。{0}は使えません。";
}

/// A player's position in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Seat(usize);

impl Seat {
    /// The most seats at one table.
    pub const MOST: usize = 4;

    /// The seat with this index. Seat 0 starts.
    pub fn new(index: usize) -> Self {
        Self(index)
    }

    pub fn index(self) -> usize {
        self.0
    }
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    One = 1,
    Two,
    Three,
    Four,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Three, Self::Four];

    pub fn number(self) -> u8 {
        self as u8
    }
}

/// It is written `human`, or `cpu1` to `cpu4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    Human,
    Computer(Level),
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Computer(level) => write!(f, "cpu{}", level.number()),
        }
    }
}

impl FromStr for Player {
    type Err = Text;

    fn from_str(text: &str) -> Result<Self, Text> {
        let mut players = Level::ALL.map(Self::Computer).into_iter().chain([Self::Human]);
        let player = players.find(|player| player.to_string().eq_ignore_ascii_case(text));
        player.ok_or_else(|| NO_SUCH_PLAYER.with(&[&quote(text)]))
    }
}
