//! Who plays a seat: a person, or one of the computer's rivals.

use std::fmt;
use std::str::FromStr;

use super::RulesError;
use crate::play::{self, quote};

/// One of the five rivals that links and `--level` name by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    One = 1,
    Two,
    Three,
    Four,
    Five,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::One, Self::Two, Self::Three, Self::Four, Self::Five];

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    /// From 1.
    pub fn number(self) -> u8 {
        self as u8
    }

    pub fn rival(self) -> Rival {
        [Rival::Lamb, Rival::Frog, Rival::Tanuki, Rival::Whale, Rival::Dragon][self as usize - 1]
    }
}

/// The computer's players, from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rival {
    Lamb,
    Mouse,
    Frog,
    Boar,
    Penguin,
    Bee,
    Tanuki,
    Fox,
    Crane,
    Whale,
    Turtle,
    Owl,
    Dragon,
}

impl Rival {
    pub const ALL: [Self; 13] = {
        use Rival::*;
        [Lamb, Mouse, Frog, Boar, Penguin, Bee, Tanuki, Fox, Crane, Whale, Turtle, Owl, Dragon]
    };

    /// Its name in links and saves, and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lamb => "lamb",
            Self::Mouse => "mouse",
            Self::Frog => "frog",
            Self::Boar => "boar",
            Self::Penguin => "penguin",
            Self::Bee => "bee",
            Self::Tanuki => "tanuki",
            Self::Fox => "fox",
            Self::Crane => "crane",
            Self::Whale => "whale",
            Self::Turtle => "turtle",
            Self::Owl => "owl",
            Self::Dragon => "dragon",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rival| rival.name().eq_ignore_ascii_case(name))
    }

    /// Its place among the rivals, from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// The level that it is, if it is one.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.rival() == self)
    }

    /// The highest level that is no stronger than it.
    pub fn level_reached(self) -> Level {
        Level::ALL.into_iter().rfind(|level| level.rival() <= self).unwrap_or(Level::One)
    }
}

/// It is written `human`, `cpu1` to `cpu5` for a level, or else as the rival's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    Human,
    Computer(Rival),
}

impl From<Level> for Player {
    fn from(level: Level) -> Self {
        Self::Computer(level.rival())
    }
}

impl From<Player> for play::Seat {
    fn from(player: Player) -> Self {
        match player {
            Player::Human => Self::Here,
            Player::Computer(_) => Self::Computer,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Computer(rival) = self else { return f.write_str("human") };
        match rival.level() {
            Some(level) => write!(f, "cpu{}", level.number()),
            None => f.write_str(rival.name()),
        }
    }
}

impl FromStr for Player {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut players = Level::ALL.into_iter().map(Self::from).chain([Self::Human]);
        let player = players.find(|player| player.to_string().eq_ignore_ascii_case(text));
        player
            .or_else(|| Rival::named(text).map(Self::Computer))
            .ok_or_else(|| RulesError::NoSuchPlayer { text: quote(text) })
    }
}
