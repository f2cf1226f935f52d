//! Where a card lies and what is on it.

use std::fmt;

use serde::{Serialize, Serializer};

/// A place on the table, and the action of flipping the card there. It is written as its number
/// from 1 in deal order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(usize);

impl Place {
    /// The place with this index, counted from 0.
    pub fn new(index: usize) -> Self {
        Self(index)
    }

    pub fn index(self) -> usize {
        self.0
    }

    /// The number that players see, counted from 1.
    pub fn number(self) -> usize {
        self.0.saturating_add(1)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(serializer)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    const LABELS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

    /// From ace to king.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::LABELS.len() as u8).map(Self)
    }

    /// From 1 for an ace to 13 for a king.
    pub fn number(self) -> u8 {
        self.0
    }

    /// What the card's corner says.
    pub fn label(self) -> &'static str {
        Self::LABELS[usize::from(self.0 - 1)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    pub fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }
}

/// One of the picture deck's designs, which the scene draws and names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Picture(u8);

impl Picture {
    pub const COUNT: usize = 18;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// From 0, below [`Picture::COUNT`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The front of a card. It is written like `QH`, `10S` or, for the first picture, `P1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    Standard(Rank, Suit),
    Picture(Picture),
}

impl Face {
    pub fn kind(self) -> Kind {
        match self {
            Self::Standard(rank, _) => Kind(rank.0 - 1),
            Self::Picture(picture) => Kind(picture.0),
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Standard(rank, suit) => {
                write!(f, "{}{}", rank.label(), ['S', 'H', 'D', 'C'][suit as usize])
            }
            Self::Picture(picture) => write!(f, "P{}", picture.0 + 1),
        }
    }
}

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// What the two cards of a pair share: their rank or their picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

impl Kind {
    /// The most kinds in any deck.
    pub const COUNT: usize = Picture::COUNT;

    pub fn index(self) -> usize {
        self.0.into()
    }
}
