//! What a field is made of.

use crate::play::{errors, quote};

errors! {
    pub enum RowsError {
        Unsupported { text: String }: "A field has 10 or 12 rows, not {0}.", "フィールドの段数は10か12にしてください。{0}は使えません。";
    }
}

pub const COLUMNS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    Red,
    Blue,
    Yellow,
    Green,
    Purple,
}

impl Colour {
    /// A game of three or four colours uses the first ones.
    pub const ALL: [Self; 5] = [Self::Red, Self::Blue, Self::Yellow, Self::Green, Self::Purple];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn letter(self) -> char {
        ['R', 'B', 'Y', 'G', 'P'][self.index()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cell {
    #[default]
    Empty,
    Garbage,
    Blob(Colour),
}

impl Cell {
    /// Every cell, in the order of its three-bit code.
    pub const ALL: [Self; 7] = [
        Self::Empty,
        Self::Garbage,
        Self::Blob(Colour::Red),
        Self::Blob(Colour::Blue),
        Self::Blob(Colour::Yellow),
        Self::Blob(Colour::Green),
        Self::Blob(Colour::Purple),
    ];

    #[inline(always)]
    pub(super) fn code(self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Garbage => 1,
            Self::Blob(colour) => 2 + colour.index(),
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Garbage => '#',
            Self::Blob(colour) => colour.letter(),
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|cell| cell.letter().eq_ignore_ascii_case(&letter))
    }
}

/// A place in the field, counted from 0 at the left and at the floor. People count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    pub column: u8,
    pub row: u8,
}

/// How many rows are visible. One more is hidden above them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rows {
    Ten = 10,
    #[default]
    Twelve = 12,
}

impl Rows {
    /// The number of visible rows, which is also the hidden row's index.
    pub fn visible(self) -> u8 {
        self as u8
    }

    /// The number of rows that hold blobs.
    pub fn total(self) -> u8 {
        self.visible() + 1
    }
}

impl std::str::FromStr for Rows {
    type Err = RowsError;

    fn from_str(text: &str) -> Result<Self, RowsError> {
        match text.parse() {
            Ok(10) => Ok(Self::Ten),
            Ok(12) => Ok(Self::Twelve),
            _ => Err(RowsError::Unsupported { text: quote(text) }),
        }
    }
}
