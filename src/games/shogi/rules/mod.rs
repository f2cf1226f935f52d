//! The rules and notations of Animal Shogi. `docs/shogi-engine.md` states them in words.

mod draft;
mod ending;
mod fen;
mod game;
mod handicap;
mod legality;
mod moves;
mod piece;
mod position;
mod rival;
mod room;
mod setup;
mod square;

pub use draft::{Draft, PositionError};
pub use ending::{Ending, Reason};
pub use fen::FenError;
pub use game::{Action, Event, Shogi, ShogiError};
pub use handicap::Handicap;
pub use legality::MoveError;
pub use moves::{Move, Origin};
pub use piece::{Kind, Piece, Side};
pub use position::Position;
pub use rival::{Level, Rival, Strength};
pub use setup::{Opponent, Setup, SetupError};
pub use square::{Square, Squares};
