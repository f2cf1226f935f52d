//! A level made ready to play, and its link keys.

use super::super::skirmish::{Difficulty, Skirmish};
use super::super::{ai, campaign};
use super::{Fault, Level};
use crate::play::{Link, Text, Thinker};

/// Where a level says that it came from. Only `campaign::earned` checks the claim.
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
    pub fn new(level: Level) -> Result<Self, Fault> {
        Ok(Self::of_valid(level.to_string().parse()?, Origin::Custom))
    }

    pub(in super::super) fn of_valid(mut level: Level, origin: Origin) -> Self {
        ai::take_aim(&mut level);
        Self { level, origin }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// The link's `map` wins. Without one, `level` is today's campaign battle, and `seed` a skirmish,
    /// made on the spot: a scene should ask `Skirmish::asked_by` first, and make it between frames.
    pub(super) fn read(link: &Link) -> Result<Self, Text> {
        let number = link.number("level", 1..=campaign::MISSIONS.len() as u64)?;
        let origin = match (number, Skirmish::keys(link)?) {
            (Some(number), _) => Origin::Campaign(number as usize),
            (None, Some((seed, difficulty))) => Origin::Skirmish { seed, difficulty },
            (None, None) => Origin::Custom,
        };
        Ok(match (Level::text_in(link), origin) {
            (Some(text), _) => Self::of_valid(text.parse()?, origin),
            (None, Origin::Skirmish { seed, difficulty }) => Skirmish::new(seed, difficulty).finish(),
            (None, Origin::Campaign(number)) => campaign::MISSIONS[number - 1].setup(),
            (None, Origin::Custom) => campaign::MISSIONS[0].setup(),
        })
    }

    pub(super) fn write(&self, link: &mut Link) {
        match self.origin {
            Origin::Campaign(number) => link.set("level", number),
            Origin::Skirmish { seed, difficulty } => {
                link.set("seed", seed);
                link.set("difficulty", difficulty.word());
            }
            Origin::Custom => {}
        }
        self.level.write(link);
    }
}
