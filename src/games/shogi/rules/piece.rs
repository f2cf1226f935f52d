//! The two sides and their animals.

use std::borrow::Cow;

use crate::play::text::texts;
use crate::play::{Language, Say, Text};

texts! {
    FIRST: "first player", "先手";
    SECOND: "second player", "後手";
    LION: "lion", "ライオン";
    GIRAFFE: "giraffe", "きりん";
    ELEPHANT: "elephant", "ぞう";
    CHICK: "chick", "ひよこ";
    HEN: "hen", "にわとり";
}

/// One of the two players. The first player starts from rank 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub const fn index(self) -> usize {
        self as usize
    }

    pub fn name(self) -> Text {
        match self {
            Self::First => FIRST,
            Self::Second => SECOND,
        }
    }

    /// The side as links and `goraku replay` spell it.
    pub const fn key(self) -> &'static str {
        ["first", "second"][self.index()]
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|side| side.key().eq_ignore_ascii_case(key))
    }
}

impl Say for Side {
    fn say(&self, language: Language) -> Cow<'_, str> {
        self.name().get(language).to_owned().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    Lion,
    Giraffe,
    Elephant,
    Chick,
    Hen,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Lion, Self::Giraffe, Self::Elephant, Self::Chick, Self::Hen];
    /// The kinds that a hand can hold.
    pub const HELD: [Self; 3] = [Self::Giraffe, Self::Elephant, Self::Chick];

    pub const fn index(self) -> usize {
        self as usize
    }

    /// The steps that this kind of piece may take, as (file, forward) offsets seen by its owner.
    pub const fn steps(self) -> &'static [(i8, i8)] {
        match self {
            Self::Lion => &[(-1, 1), (0, 1), (1, 1), (-1, 0), (1, 0), (-1, -1), (0, -1), (1, -1)],
            Self::Giraffe => &[(0, 1), (-1, 0), (1, 0), (0, -1)],
            Self::Elephant => &[(-1, 1), (1, 1), (-1, -1), (1, -1)],
            Self::Chick => &[(0, 1)],
            Self::Hen => &[(-1, 1), (0, 1), (1, 1), (-1, 0), (1, 0), (0, -1)],
        }
    }

    /// The kind that a captured piece has in its captor's hand: a hen turns back into a chick.
    pub const fn demoted(self) -> Self {
        match self {
            Self::Hen => Self::Chick,
            kind => kind,
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Lion => LION,
            Self::Giraffe => GIRAFFE,
            Self::Elephant => ELEPHANT,
            Self::Chick => CHICK,
            Self::Hen => HEN,
        }
    }

    /// The first player's piece as our FEN and moves write it.
    pub(super) const fn symbol(self) -> &'static str {
        ["L", "G", "E", "C", "+C"][self.index()]
    }
}

impl Say for Kind {
    fn say(&self, language: Language) -> Cow<'_, str> {
        self.name().get(language).to_owned().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub side: Side,
    pub kind: Kind,
}
