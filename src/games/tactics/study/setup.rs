//! A level that is ready to play, and where it came from.

use super::{Difficulty, TacticsError};
use crate::games::tactics::ai;
use crate::games::tactics::rules::{Battle, Level, LevelError};
use crate::play::{Link, quote};

/// Where a link says that its level came from. Only `campaign::earned` checks the claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The battle's number, from 1.
    Campaign(usize),
    Skirmish {
        seed: u64,
        difficulty: Difficulty,
    },
    Custom,
}

/// A valid level in which every enemy has its first intent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    level: Level,
    origin: Origin,
}

impl Setup {
    /// Checks a level and lets its enemies take aim.
    pub fn new(level: Level) -> Result<Self, LevelError> {
        Ok(Self::of_valid(level.to_string().parse()?, Origin::Custom))
    }

    pub(super) fn of_valid(mut level: Level, origin: Origin) -> Self {
        ai::take_aim(&mut level);
        Self { level, origin }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// The battle at its first turn.
    pub fn battle(&self) -> Battle {
        Battle::new(&self.level)
    }
}

pub(super) fn read_difficulty(link: &Link) -> Result<Option<Difficulty>, TacticsError> {
    let read = |word: &str| {
        let found = Difficulty::ALL.into_iter().find(|it| it.word().eq_ignore_ascii_case(word));
        found.ok_or_else(|| TacticsError::UnknownDifficulty { word: quote(word) })
    };
    link.get("difficulty").map(read).transpose()
}
