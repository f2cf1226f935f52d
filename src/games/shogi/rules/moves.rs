//! Moves and how they are written.

use std::fmt;

use super::{Kind, Piece, Position, Square, Squares};
use crate::play::Text;
use crate::play::text::texts;

texts! {
    NOT_A_MOVE: "A move looks like b2b3, b3b4+ or C@a2.", "指し手は b2b3、b3b4+、C@a2 のように書きます。";
    NO_PIECE: "There is no piece on {0}.", "{0}に駒がありません。";
    NOT_YOURS: "It is the {0}'s turn, and the piece on {1} is the other player's.",
        "{0}の番ですが、{1}にあるのは相手の駒です。";
    OUT_OF_REACH: "The {0} cannot step from {1} to {2}.", "{0}は{1}から{2}へは動けません。";
    TAKEN: "There is already a piece on {0}.", "{0}にはすでに駒があります。";
    NOT_HELD: "The {0} has no {1} in hand.", "{0}の持ち駒に{1}はありません。";
    PROMOTION: "A chick that steps onto the far rank always promotes, and nothing else does.",
        "いちばん奥の段に進んだひよこは必ず成ります。それ以外は成れません。";
}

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

    /// Reads a legal move, in either letter case and with or without a promotion's `+`.
    pub(super) fn read(text: &str, position: &Position) -> Result<Self, Text> {
        let bare = text.strip_suffix('+').unwrap_or(text);
        let (origin, to) = bare.split_at_checked(2).ok_or(NOT_A_MOVE)?;
        let origin = match origin.strip_suffix('@') {
            Some(symbol) => Kind::ALL
                .into_iter()
                .find(|kind| kind.symbol().eq_ignore_ascii_case(symbol))
                .map(Origin::Hand),
            None => Square::read(origin).map(Origin::Board),
        };
        let (origin, to) = origin.zip(Square::read(to)).ok_or(NOT_A_MOVE)?;
        let legal = Self::between(origin, to, position)?;
        if bare != text && !legal.promotes() { Err(PROMOTION) } else { Ok(legal) }
    }

    /// The piece that this move lifts, or why it is illegal.
    pub(super) fn check(self, position: &Position) -> Result<Piece, Text> {
        if Self::between(self.origin(), self.to(), position)? != self {
            return Err(PROMOTION);
        }
        Ok(position.mover(self))
    }

    fn between(origin: Origin, to: Square, position: &Position) -> Result<Self, Text> {
        let side = position.turn();
        let taken = || TAKEN.with(&[&to.to_string()]);
        match origin {
            Origin::Hand(kind) if position.hand(side, kind) == 0 => {
                Err(NOT_HELD.with(&[&side.name(), &kind.name()]))
            }
            Origin::Hand(_) if position.piece_at(to).is_some() => Err(taken()),
            Origin::Hand(kind) => Ok(Self::drop(kind, to)),
            Origin::Board(from) => match position.piece_at(from) {
                None => Err(NO_PIECE.with(&[&from.to_string()])),
                Some(piece) if piece.side != side => Err(NOT_YOURS.with(&[&side.name(), &from.to_string()])),
                Some(piece) if !Squares::reach(piece, from).contains(to) => {
                    Err(OUT_OF_REACH.with(&[&piece.kind.name(), &from.to_string(), &to.to_string()]))
                }
                Some(_) if position.pieces(side).contains(to) => Err(taken()),
                Some(piece) => Ok(Self::step(piece, from, to)),
            },
        }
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
