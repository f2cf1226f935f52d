//! Which players people are steering, and the edge that this gives a side in kicks and tackles.

use super::{PlayerId, Side};
use crate::play::Difficulty;

/// Who plays each side on one tick. People may join, leave or change the difficulty at any tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats {
    /// For home and away, the player whom a person is steering, or `None` if the computer has the side.
    pub controlled: [Option<PlayerId>; 2],
    /// How well the computer plays against a person. It has no effect between two computers or two people.
    pub difficulty: Difficulty,
}

/// How the rules favour or hinder a side. Running speed is the same for everyone.
#[derive(Clone, Copy, Debug)]
pub(super) struct Handicap {
    /// Multiplies how far kicks stray.
    pub scatter: f32,
    /// Multiplies the chance of winning a tackle.
    pub tackling: f32,
}

impl Seats {
    pub fn has_person(&self, side: Side) -> bool {
        self.controlled[side.index()].is_some()
    }

    /// The difficulty at which a side plays, if it is the computer's and its opponent is a person.
    pub fn difficulty_of(&self, side: Side) -> Option<Difficulty> {
        (!self.has_person(side) && self.has_person(side.other())).then_some(self.difficulty)
    }

    pub(super) fn handicap(&self, side: Side) -> Handicap {
        let (scatter, tackling) = match self.difficulty_of(side) {
            _ if self.has_person(side) => (0.6, 1.3),
            Some(Difficulty::Easy) => (2.2, 0.55),
            Some(Difficulty::Normal) => (1.45, 0.95),
            Some(Difficulty::Hard) | None => (1.0, 1.0),
        };
        Handicap { scatter, tackling }
    }
}
