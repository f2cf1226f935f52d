//! A move as a record writes it, and the legal move that it stands for.

use super::error::NotationError;
use crate::games::shogi::rules::{Kind, Move, MoveError, Origin, Position, Side, Square};

/// How Japanese tells two pieces apart, as seen by the player who moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Forward,
    Back,
    Sideways,
    Straight,
    FromRight,
    FromLeft,
}

/// What a written move says about where its piece comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Square(Square),
    Hand,
    Board {
        file: Option<u8>,
        rank: Option<u8>,
    },
    /// It is the one step that fits, or else a drop.
    Unsaid([Option<Direction>; 2]),
}

#[derive(Clone, Copy)]
pub struct WrittenMove {
    pub side: Option<Side>,
    pub kind: Option<Kind>,
    pub source: Source,
    /// There is none if the move goes where the last one went.
    pub to: Option<Square>,
    pub promotes: Option<bool>,
    /// Whether it names squares as Goraku does, so that an error may name them too.
    pub has_own_squares: bool,
}

impl WrittenMove {
    pub fn new(kind: Option<Kind>, source: Source, to: Square) -> Self {
        Self { side: None, kind, source, to: Some(to), promotes: None, has_own_squares: false }
    }

    /// `last` is where the move before it went.
    pub fn resolve(&self, position: &Position, last: Option<Square>) -> Result<Move, NotationError> {
        let turn = position.turn();
        if self.side.is_some_and(|side| side != turn) {
            return Err(NotationError::WrongSide { turn });
        }
        let to = self.to.or(last).ok_or(NotationError::NoLastMove)?;
        let legal = match (self.source, self.kind) {
            (Source::Square(from), _) => self.step_from(from, to, position)?,
            (Source::Hand, Some(kind)) => {
                Move::between(Origin::Hand(kind), to, position).map_err(|error| {
                    let names_square = matches!(error, MoveError::Occupied { .. }) && !self.has_own_squares;
                    if names_square { NotationError::CannotGo { side: turn, kind } } else { error.into() }
                })?
            }
            (_, Some(kind)) => self.only_fit(kind, to, position)?,
            (_, None) => return Err(NotationError::Unreadable),
        };
        if self.promotes.is_some_and(|promotes| promotes != legal.promotes()) {
            return Err(MoveError::WrongPromotion.into());
        }
        Ok(legal)
    }

    fn step_from(&self, from: Square, to: Square, position: &Position) -> Result<Move, NotationError> {
        let (side, step) = (position.turn(), Move::between(Origin::Board(from), to, position));
        if self.has_own_squares {
            return Ok(step?);
        }
        let piece = position.piece_at(from).filter(|piece| piece.side == side);
        let found = piece.ok_or(NotationError::NothingThere { side })?.kind;
        // Tanaka names the piece as it is after the move.
        let becomes = if step.as_ref().is_ok_and(|step| step.promotes()) { Kind::Hen } else { found };
        match self.kind {
            Some(named) if named != found && named != becomes => {
                Err(NotationError::OtherPiece { found, named })
            }
            _ => step.map_err(|_| NotationError::CannotGo { side, kind: found }),
        }
    }

    fn only_fit(&self, kind: Kind, to: Square, position: &Position) -> Result<Move, NotationError> {
        let side = position.turn();
        let mut origins = origins(position, kind, to);
        match self.source {
            Source::Board { file, rank } => origins.retain(|from| {
                file.is_none_or(|file| file == from.file()) && rank.is_none_or(|rank| rank == from.rank())
            }),
            Source::Unsaid(directions) => {
                directions.into_iter().flatten().rev().for_each(|each| each.narrow(&mut origins, to, side))
            }
            Source::Square(_) | Source::Hand => {}
        }
        let origin = match origins[..] {
            [from] => Some(Origin::Board(from)),
            [] => (self.source == Source::Unsaid([None; 2])).then_some(Origin::Hand(kind)),
            _ => return Err(NotationError::Ambiguous { kind }),
        };
        let legal = origin.and_then(|origin| Move::between(origin, to, position).ok());
        legal.ok_or(NotationError::CannotGo { side, kind })
    }
}

/// The squares from which the side to move can step to a square with a piece of this kind.
pub fn origins(position: &Position, kind: Kind, to: Square) -> Vec<Square> {
    let is_kind = |from: &Square| position.piece_at(*from).is_some_and(|piece| piece.kind == kind);
    position.attackers(to, position.turn()).filter(is_kind).collect()
}

impl Direction {
    /// Keeps the origins from which a step to `to` has this direction.
    pub fn narrow(self, origins: &mut Vec<Square>, to: Square, side: Side) {
        let facing = if side == Side::First { 1 } else { -1 };
        let ahead = |from: &Square| facing * (to.rank() as i8 - from.rank() as i8);
        let right = |from: &Square| facing * from.file() as i8;
        let (leftmost, rightmost) = (origins.iter().map(right).min(), origins.iter().map(right).max());
        origins.retain(|from| match self {
            Self::Forward => ahead(from) > 0,
            Self::Back => ahead(from) < 0,
            Self::Sideways => ahead(from) == 0,
            Self::Straight => ahead(from) > 0 && from.file() == to.file(),
            Self::FromRight => Some(right(from)) == rightmost,
            Self::FromLeft => Some(right(from)) == leftmost,
        });
    }
}
