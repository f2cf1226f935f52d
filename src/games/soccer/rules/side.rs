//! The two sides and their ten players.

use serde::{Deserialize, Serialize};

use super::pitch::{CENTRE, LENGTH};
use super::{Point, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Home,
    Away,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Home, Self::Away];

    /// The side's index in every `[home, away]` pair.
    pub fn index(self) -> usize {
        self as usize
    }

    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// The middle of the goal that it defends.
    pub fn own_goal(self) -> Point {
        self.place(point(0.0, CENTRE.y))
    }

    /// The middle of the goal that it attacks.
    pub fn far_goal(self) -> Point {
        self.place(point(LENGTH, CENTRE.y))
    }

    /// Converts a place, either way, between the pitch and this side's view, in which it attacks +x.
    pub fn place(self, at: Point) -> Point {
        if self == Self::Home { at } else { CENTRE * 2.0 - at }
    }

    /// As [`Side::place`], for a direction or velocity.
    pub fn direction(self, direction: Point) -> Point {
        if self == Self::Home { direction } else { -direction }
    }

    /// The keeper, then the outfielders.
    #[inline(always)]
    pub fn players(self) -> [PlayerId; 5] {
        let id = |slot| PlayerId(5 * self as u8 + slot);
        [id(0), id(1), id(2), id(3), id(4)]
    }

    pub fn keeper(self) -> PlayerId {
        self.players()[0]
    }

    /// The back, the left and right wings, and the forward.
    pub fn outfielders(self) -> [PlayerId; 4] {
        let [_, outfielders @ ..] = self.players();
        outfielders
    }
}

/// One of the ten players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct PlayerId(u8);

impl PlayerId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..10).map(Self)
    }

    /// Their place among all ten: home first, each keeper first.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Their place in their team, from 0 for the keeper to 4 for the forward.
    pub fn slot(self) -> usize {
        self.index() % 5
    }

    /// The number on their shirt.
    pub fn number(self) -> u8 {
        [1, 4, 11, 7, 9][self.slot()]
    }

    pub fn side(self) -> Side {
        if self.0 < 5 { Side::Home } else { Side::Away }
    }

    pub fn is_keeper(self) -> bool {
        self.slot() == 0
    }
}

impl TryFrom<u8> for PlayerId {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if index < 10 { Ok(Self(index)) } else { Err("no such player") }
    }
}
