//! Moves and how they are written.

use std::fmt;

use super::{Kind, Piece, Square, Squares};

/// Where a moving piece comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Board(Square),
    Hand(Kind),
}

/// A step or a drop, packed as its target, its origin and whether it promotes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u16);

const ORIGIN_SHIFT: u16 = 4;
const DROPS: u16 = 1 << 8;
const PROMOTES: u16 = 1 << 9;

impl Move {
    /// Every [`Move::index`] is less than this.
    pub(crate) const INDICES: usize = PROMOTES as usize;
    /// A placeholder for the unused entries of a move list. It is never a legal move.
    pub(crate) const NONE: Self = Self(0);

    #[inline]
    pub(super) fn step(piece: Piece, from: Square, to: Square) -> Self {
        let promotes = (piece.kind == Kind::Chick) & Squares::far_rank(piece.side).contains(to);
        Self(to.index() as u16 | (from.index() as u16) << ORIGIN_SHIFT | (u16::from(promotes) * PROMOTES))
    }

    #[inline]
    pub(super) fn drop(kind: Kind, to: Square) -> Self {
        Self(to.index() as u16 | (kind.index() as u16) << ORIGIN_SHIFT | DROPS)
    }

    #[inline]
    pub fn origin(self) -> Origin {
        let origin = (self.0 >> ORIGIN_SHIFT & 15) as u8;
        if self.0 & DROPS == 0 {
            Origin::Board(Square::from_index(origin))
        } else {
            Origin::Hand(Kind::ALL[usize::from(origin & 3)])
        }
    }

    #[inline]
    pub fn to(self) -> Square {
        Square::from_index(self.0 as u8 & 15)
    }

    pub fn promotes(self) -> bool {
        self.0 & PROMOTES != 0
    }

    /// A number that identifies the move's origin and target, for indexing tables.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % Self::INDICES
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.origin() {
            Origin::Board(from) => write!(f, "{from}{}{}", self.to(), if self.promotes() { "+" } else { "" }),
            Origin::Hand(kind) => write!(f, "{}@{}", kind.symbol(), self.to()),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
