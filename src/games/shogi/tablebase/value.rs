//! What a position or a move is worth with best play.

use std::cmp::Ordering;

use crate::games::shogi::rules::{Ending, Side};

/// A result without its distance. The variants are ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Outcome {
    Loss,
    Draw,
    Win,
}

/// The result for the side to move, and the plies to the end, the last capture or try included.
/// A move's value is for the side that makes it, and counts the move itself.
///
/// A move that leaves the other lion's try standing is a loss in 1.
///
/// The greater value is the one to prefer: a faster win or a slower loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Win(u8),
    Draw,
    Loss(u8),
}

impl Value {
    pub fn of_ending(ending: Ending, side: Side) -> Self {
        match ending.winner {
            None => Self::Draw,
            Some(winner) if winner == side => Self::Win(0),
            Some(_) => Self::Loss(0),
        }
    }

    pub fn outcome(self) -> Outcome {
        match self {
            Self::Win(_) => Outcome::Win,
            Self::Draw => Outcome::Draw,
            Self::Loss(_) => Outcome::Loss,
        }
    }

    /// The plies to the end of the game, or 0 for a draw.
    pub fn plies(self) -> u8 {
        match self {
            Self::Win(plies) | Self::Loss(plies) => plies,
            Self::Draw => 0,
        }
    }

    /// Who wins, if this is the value for `side`.
    pub fn winner(self, side: Side) -> Option<Side> {
        match self {
            Self::Win(_) => Some(side),
            Self::Draw => None,
            Self::Loss(_) => Some(side.other()),
        }
    }

    /// The value of a move that leads to a position of this value.
    #[inline]
    pub fn before(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies.saturating_add(1)),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies.saturating_add(1)),
        }
    }

    /// The inverse of [`Value::plies`] for a game that is not over. The winner moves last, so an odd
    /// distance is a win.
    #[inline]
    pub(crate) fn from_plies(plies: u8) -> Self {
        match plies {
            0 => Self::Draw,
            _ if plies % 2 == 1 => Self::Win(plies),
            _ => Self::Loss(plies),
        }
    }

    #[inline]
    fn preference(self) -> i16 {
        match self {
            Self::Win(plies) => 256 - i16::from(plies),
            Self::Draw => 0,
            Self::Loss(plies) => i16::from(plies) - 256,
        }
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.preference().cmp(&other.preference())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
