//! The kinds of ground, and what each costs to enter.

use crate::play::Text;
use crate::play::text::texts;

texts! {
    GRASS: "grass", "草地";
    SAND: "sand", "砂地";
    ROCK: "rock", "岩場";
    WALL: "wall", "かべ";
    WATER: "water", "水";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Terrain {
    #[default]
    Grass,
    Sand,
    Rock,
    /// Stops walkers, pushes and slingstones.
    Wall,
    /// Stops walkers but not shots. What is pushed in is out.
    Water,
}

/// How a unit gets over the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Foot,
    Mounted,
}

impl Gait {
    /// The steps that it takes to enter grass, sand and rock.
    #[inline(always)]
    pub fn costs(self) -> [u8; 3] {
        match self {
            Self::Foot => [1, 2, 3],
            Self::Mounted => [1, 3, 5],
        }
    }
}

impl Terrain {
    pub const ALL: [Self; 5] = [Self::Grass, Self::Sand, Self::Rock, Self::Wall, Self::Water];

    /// The steps that it takes to enter, if it can be entered.
    pub fn cost(self, gait: Gait) -> Option<u8> {
        gait.costs().get(self as usize).copied()
    }

    #[inline(always)]
    pub fn is_ground(self) -> bool {
        !matches!(self, Self::Wall | Self::Water)
    }

    /// The terrain that this becomes when an engineer acts on it.
    pub fn worked(self) -> Self {
        match self {
            Self::Grass | Self::Sand => Self::Wall,
            Self::Rock | Self::Wall => Self::Grass,
            Self::Water => Self::Sand,
        }
    }

    pub fn symbol(self) -> char {
        ['.', 's', 'r', '#', '~'][self as usize]
    }

    pub fn name(self) -> Text {
        [GRASS, SAND, ROCK, WALL, WATER][self as usize].clone()
    }
}
