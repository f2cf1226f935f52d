//! Pieces laid out freely, as in the editor, and the checks that they make a position.

use super::{Kind, Piece, Position, Side, Square};
use crate::play::errors;

errors! {
    /// Why some pieces do not make a position.
    pub enum PositionError {
        NoLion { side: Side }: "The {0}'s lion is missing from the position.", "局面に{0}のライオンがいません。";
        ExtraLion { side: Side }: "The {0} has more than one lion in the position.", "局面に{0}のライオンが二枚以上あります。";
        NeverHeld { kind: Kind }: "A {0} cannot be in a hand.", "{0}は持ち駒にできません。";
        TooMany { kind: Kind }: "The position has too many {0}s: a set has two.", "局面の{0}が多すぎます。二枚までです。";
    }
}

/// A position that may be impossible, for example because it lacks a lion. A draft that was read from text
/// has at most two pieces of each kind, and no lion or hen in a hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The piece on each square, indexed by [`Square::index`].
    pub board: [Option<Piece>; Square::INDICES],
    pub held: Vec<Piece>,
    pub turn: Side,
}

impl Draft {
    /// How many pieces of each kind a set has. A hen counts as a chick.
    pub const OF_A_KIND: usize = 2;

    pub fn empty(turn: Side) -> Self {
        Self { board: [None; Square::INDICES], held: Vec::new(), turn }
    }

    pub fn standing(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::all().filter_map(|square| Some((square, self.board[square.index()]?)))
    }

    pub fn hand(&self, side: Side, kind: Kind) -> usize {
        self.held.iter().filter(|&&piece| piece == Piece { side, kind }).count()
    }

    /// How many pieces of a kind are on the board or in a hand. A hen counts as a chick.
    pub fn count(&self, kind: Kind) -> usize {
        self.board.iter().flatten().chain(&self.held).filter(|piece| piece.kind.demoted() == kind).count()
    }

    pub fn lions(&self, side: Side) -> usize {
        self.standing().filter(|&(_, piece)| piece == Piece { side, kind: Kind::Lion }).count()
    }

    /// Refuses a kind that no hand can hold.
    pub fn check_held(kind: Kind) -> Result<(), PositionError> {
        if Kind::HELD.contains(&kind) { Ok(()) } else { Err(PositionError::NeverHeld { kind }) }
    }

    /// Refuses pieces that one set could not supply, such as three giraffes or a hen in a hand.
    pub fn check_set(&self) -> Result<(), PositionError> {
        self.held.iter().try_for_each(|piece| Self::check_held(piece.kind))?;
        if self.count(Kind::Lion) > Self::OF_A_KIND {
            self.check_lions()?;
        }
        match Kind::HELD.into_iter().find(|&kind| self.count(kind) > Self::OF_A_KIND) {
            Some(kind) => Err(PositionError::TooMany { kind }),
            None => Ok(()),
        }
    }

    fn check_lions(&self) -> Result<(), PositionError> {
        Side::ALL.into_iter().try_for_each(|side| match self.lions(side) {
            0 => Err(PositionError::NoLion { side }),
            1 => Ok(()),
            _ => Err(PositionError::ExtraLion { side }),
        })
    }

    /// The position, or what is wrong with it.
    pub fn position(&self) -> Result<Position, PositionError> {
        self.check_set()?;
        self.check_lions()?;
        let mut position = Position::empty(self.turn);
        self.standing().for_each(|(square, piece)| position.put(piece, square));
        self.held.iter().for_each(|piece| position.hold(piece.side, piece.kind));
        Ok(position)
    }
}

impl From<&Position> for Draft {
    fn from(position: &Position) -> Self {
        let mut draft = Self::empty(position.turn());
        Square::all().for_each(|square| draft.board[square.index()] = position.piece_at(square));
        for side in Side::ALL {
            for kind in Kind::HELD {
                (0..position.hand(side, kind)).for_each(|_| draft.held.push(Piece { side, kind }));
            }
        }
        draft
    }
}
