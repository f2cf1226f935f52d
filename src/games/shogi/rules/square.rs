//! Squares, and sets of them as bitboards.

use std::borrow::Cow;
use std::fmt;
use std::ops::{BitAnd, BitOr, Not};

use super::{Kind, Piece, Side};
use crate::play::{Language, Say};

/// The number of bits from one rank to the next. The spare fourth bit catches steps off the side of the
/// board.
const STRIDE: u8 = 4;

/// One of the twelve squares.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    pub const FILES: u8 = 3;
    pub const RANKS: u8 = 4;
    /// Every [`Square::index`] is less than this.
    pub(crate) const INDICES: usize = (STRIDE * Self::RANKS) as usize;

    /// Files and ranks count from 0, so `new(0, 0)` is a1. Panics off the board.
    pub const fn new(file: u8, rank: u8) -> Self {
        assert!(file < Self::FILES && rank < Self::RANKS);
        Self(rank * STRIDE + file)
    }

    pub const fn file(self) -> u8 {
        self.0 % STRIDE
    }

    pub const fn rank(self) -> u8 {
        self.0 / STRIDE
    }

    /// The number of the square's bit in a [`Squares`], which also indexes tables.
    pub const fn index(self) -> usize {
        self.0 as usize % Self::INDICES
    }

    /// Every square, from a1, b1, c1 to c4.
    pub fn all() -> impl Iterator<Item = Self> {
        Squares::ALL.into_iter()
    }

    pub(super) const fn from_index(index: u8) -> Self {
        Self(index)
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        Self::all().find(|square| square.to_string().eq_ignore_ascii_case(text))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Japanese books name the files in capitals and count the ranks from the second player's side, so c1 is C4.
impl Say for Square {
    fn say(&self, language: Language) -> Cow<'_, str> {
        match language {
            Language::English => self.to_string().into(),
            Language::Japanese => {
                format!("{}{}", char::from(b'A' + self.file()), Self::RANKS - self.rank()).into()
            }
        }
    }
}

/// A set of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Squares(u16);

impl Squares {
    pub(crate) const NONE: Self = Self(0);
    pub const ALL: Self = Self(0x7777);

    pub(crate) const fn only(square: Square) -> Self {
        Self(1 << square.index())
    }

    /// The rank where this side's chicks promote and its lion makes a try.
    pub const fn far_rank(side: Side) -> Self {
        Self([0x7000, 0x0007][side.index()])
    }

    /// Where a piece on this square could step if nothing were in the way.
    #[inline]
    pub(crate) fn reach(piece: Piece, from: Square) -> Self {
        static REACH: [[[u16; Square::INDICES]; Kind::ALL.len()]; 2] = [reaches(1), reaches(-1)];
        Self(REACH[piece.side.index()][piece.kind.index()][from.index()])
    }

    pub const fn any(self) -> bool {
        self.0 != 0
    }

    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 != 0
    }

    pub(crate) const fn first(self) -> Option<Square> {
        if self.any() { Some(Square(self.0.trailing_zeros() as u8)) } else { None }
    }

    /// The three squares of a rank as bits, with file a in the lowest bit.
    pub(crate) const fn on_rank(self, rank: u8) -> usize {
        (self.0 >> (rank * STRIDE) & 7) as usize
    }

    pub(super) const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// The squares that are one step from any of these pieces. In `straight` and `diagonal`, the pieces of
    /// the first set step up the board and those of the second step down.
    #[inline]
    pub(super) fn spread(sideways: Self, straight: [Self; 2], diagonal: [Self; 2]) -> Self {
        let beside = |bits: u16| bits << 1 | bits >> 1;
        let up = straight[0].0 | beside(diagonal[0].0) & Self::ALL.0;
        let down = straight[1].0 | beside(diagonal[1].0) & Self::ALL.0;
        Self::from_bits(beside(sideways.0) | up << STRIDE | down >> STRIDE)
    }
}

/// Tabulates [`Kind::steps`] from every square. `forward` is 1 for the first player and -1 for the second.
const fn reaches(forward: i8) -> [[u16; Square::INDICES]; Kind::ALL.len()] {
    let mut table = [[0; Square::INDICES]; Kind::ALL.len()];
    let mut entry = 0;
    while entry < Kind::ALL.len() * Square::INDICES {
        let (kind, from) = (Kind::ALL[entry / Square::INDICES], Square((entry % Square::INDICES) as u8));
        let mut steps = kind.steps();
        while let [(across, ahead), rest @ ..] = steps {
            let file = from.file().wrapping_add_signed(*across);
            let rank = from.rank().wrapping_add_signed(*ahead * forward);
            if file < Square::FILES && rank < Square::RANKS {
                table[kind.index()][from.index()] |= Squares::only(Square::new(file, rank)).0;
            }
            steps = rest;
        }
        entry += 1;
    }
    table
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Squares {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}

impl IntoIterator for Squares {
    type Item = Square;
    type IntoIter = SquaresIter;

    fn into_iter(self) -> SquaresIter {
        SquaresIter(self)
    }
}

/// The squares of a set, lowest first.
#[derive(Clone, Debug)]
pub struct SquaresIter(Squares);

impl Iterator for SquaresIter {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}
