//! Checks a move against a position, and says why it is illegal.

use super::{Kind, Move, Origin, Piece, Position, Side, Square, Squares};
use crate::play::errors;

errors! {
    /// Why a move cannot be read or played.
    pub enum MoveError {
        NotAMove: "A move looks like b2b3, b3b4+ or C@a2.", "指し手は b2b3、b3b4+、C@a2 のように書きます。";
        NoPiece { square: Square }: "There is no piece on {0}.", "{0}に駒がありません。";
        OpponentsPiece { turn: Side, square: Square }: "It is the {0}'s turn, and the piece on {1} is the other player's.",
            "{0}の番ですが、{1}にあるのは相手の駒です。";
        OutOfReach { kind: Kind, from: Square, to: Square }: "The {0} cannot step from {1} to {2}.", "{0}は{1}から{2}へは動けません。";
        Occupied { square: Square }: "There is already a piece on {0}.", "{0}にはすでに駒があります。";
        NotInHand { side: Side, kind: Kind }: "The {0} has no {1} in hand.", "{0}の持ち駒に{1}はありません。";
        WrongPromotion: "A chick that steps onto the far rank always promotes, and nothing else does.",
            "いちばん奥の段に進んだひよこは必ず成ります。それ以外は成れません。";
    }
}

impl Move {
    /// Reads a legal move, in either letter case and with or without a promotion's `+`.
    pub(super) fn read(text: &str, position: &Position) -> Result<Self, MoveError> {
        let bare = text.strip_suffix('+').unwrap_or(text);
        let (origin, to) = bare.split_at_checked(2).ok_or(MoveError::NotAMove)?;
        let origin = match origin.strip_suffix('@') {
            Some(symbol) => Kind::ALL
                .into_iter()
                .find(|kind| kind.symbol().eq_ignore_ascii_case(symbol))
                .map(Origin::Hand),
            None => Square::read(origin).map(Origin::Board),
        };
        let (origin, to) = origin.zip(Square::read(to)).ok_or(MoveError::NotAMove)?;
        let legal = Self::between(origin, to, position)?;
        if bare != text && !legal.promotes() { Err(MoveError::WrongPromotion) } else { Ok(legal) }
    }

    /// The piece that this move lifts, or why it is illegal.
    pub(super) fn check(self, position: &Position) -> Result<Piece, MoveError> {
        if Self::between(self.origin(), self.to(), position)? != self {
            return Err(MoveError::WrongPromotion);
        }
        Ok(position.mover(self))
    }

    /// The move from an origin to a square, or why there is none.
    pub fn between(origin: Origin, to: Square, position: &Position) -> Result<Self, MoveError> {
        let side = position.turn();
        match origin {
            Origin::Hand(kind) if position.hand(side, kind) == 0 => Err(MoveError::NotInHand { side, kind }),
            Origin::Hand(_) if position.piece_at(to).is_some() => Err(MoveError::Occupied { square: to }),
            Origin::Hand(kind) => Ok(Self::drop(kind, to)),
            Origin::Board(from) => match position.piece_at(from) {
                None => Err(MoveError::NoPiece { square: from }),
                Some(piece) if piece.side != side => {
                    Err(MoveError::OpponentsPiece { turn: side, square: from })
                }
                Some(piece) if !Squares::reach(piece, from).contains(to) => {
                    Err(MoveError::OutOfReach { kind: piece.kind, from, to })
                }
                Some(_) if position.pieces(side).contains(to) => Err(MoveError::Occupied { square: to }),
                Some(piece) => Ok(Self::step(piece, from, to)),
            },
        }
    }
}
