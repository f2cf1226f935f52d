//! The rules and notations of Animal Shogi. `docs/shogi-engine.md` states them in words.

mod draft;
mod ending;
mod fen;
mod game;
mod legality;
mod moves;
mod piece;
mod position;
mod setup;
mod square;

pub use draft::{Draft, PositionError};
pub use ending::{Ending, Reason};
pub use fen::FenError;
pub use game::{Action, Event, Shogi, ShogiError};
pub use legality::MoveError;
pub use moves::{Move, Origin};
pub use piece::{Kind, Piece, Side};
pub use position::Position;
pub use setup::{Level, Opponent, Setup, SetupError, Strength};
pub use square::{Square, Squares};
