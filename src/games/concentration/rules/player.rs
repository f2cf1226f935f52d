//! Who sits at the table.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::RulesError;
use crate::play::{Animal, quote};

/// A computer player, named for what it remembers. They run from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rival {
    LastTwo,
    ShortMemory,
    Excitable,
    SecondLook,
    OwnCards,
    FairMemory,
    Edges,
    Muddler,
    LongMemory,
    LastForty,
    Perfect,
}

/// Each rival's name in links, its index in the tally, and its animal. Saves hold the first two.
const RIVALS: [(&str, usize, Animal); Rival::ALL.len()] = [
    ("duck", 4, Animal::Duck),
    ("cpu1", 0, Animal::Sheep),
    ("hare", 5, Animal::Hare),
    ("panda", 6, Animal::Panda),
    ("cat", 7, Animal::Cat),
    ("cpu2", 1, Animal::Penguin),
    ("crane", 8, Animal::Crane),
    ("tanuki", 9, Animal::Tanuki),
    ("cpu3", 2, Animal::Fox),
    ("whale", 10, Animal::Whale),
    ("cpu4", 3, Animal::Owl),
];

impl Rival {
    pub const ALL: [Self; 11] = {
        use Rival::*;
        [
            LastTwo,
            ShortMemory,
            Excitable,
            SecondLook,
            OwnCards,
            FairMemory,
            Edges,
            Muddler,
            LongMemory,
            LastForty,
            Perfect,
        ]
    };

    /// Its name in links, and its rung's key in saves.
    pub fn key(self) -> &'static str {
        RIVALS[self as usize].0
    }

    pub fn tally_index(self) -> usize {
        RIVALS[self as usize].1
    }

    pub fn animal(self) -> Animal {
        RIVALS[self as usize].2
    }

    /// The next stronger one.
    pub fn above(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

/// It is written `human`, or as its rival's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    Human,
    Computer(Rival),
}

impl Player {
    pub fn rival(self) -> Option<Rival> {
        if let Self::Computer(rival) = self { Some(rival) } else { None }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.rival().map_or("human", Rival::key))
    }
}

impl FromStr for Player {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut players = Rival::ALL.into_iter().map(Self::Computer).chain([Self::Human]);
        let player = players.find(|player| player.to_string().eq_ignore_ascii_case(text));
        player.ok_or_else(|| RulesError::NoSuchPlayer { text: quote(text) })
    }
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

/// The seats of the people among some players.
pub fn people(players: &[Player]) -> Vec<Seat> {
    (0..players.len()).filter(|&index| players[index] == Player::Human).map(Seat).collect()
}
