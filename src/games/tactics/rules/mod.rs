//! The rules of a battle: no clock, no chance, no drawing.
//!
//! # A turn
//!
//! Each of our units may move once and then act once; acting ends its turn. Ending the turn makes the
//! enemies strike as they showed, in order. Then each walks and shows a new [`Intent`], which is a
//! direction and so moves with an enemy that is pushed. [`Kind::about`] says what each kind does.
//!
//! A blow hurts, then pushes. A unit pushed against a wall, the edge or another unit takes 1 damage, and
//! so does the other. One pushed into water is out. Losing a cottage or every unit loses any battle, and
//! routing the enemy wins any.
//!
//! # The types
//!
//! | For | Use |
//! |---|---|
//! | Ground | [`Map`], [`Terrain`], [`Square`], [`Direction`] |
//! | Movement | [`Range`], alone or from [`Board::range`] |
//! | Files and the editor | [`Level`], which may be unfinished: [`Level::draft`], [`Level::check`], [`Fault`] |
//! | Starting | [`Setup::new`] for any level, `campaign::Mission::setup`, `skirmish::Skirmish` |
//! | Playing | `Record<Battle>` with [`Action`]; `ai::end_turn` makes the action that ends a turn |
//! | What is where | [`Battle::board`]: [`Board::units`], [`Board::enemies`], [`Board::targets`] |
//! | Previews | [`Battle::forecast`], [`Battle::forecast_strikes`], [`Board::strike`], [`Battle::danger`] |
//! | Animation | [`Event`], and [`Board::show`] to keep a copy of the board in step with them |
//! | Undo | [`Battle::undoable`] |
//! | Results | [`Battle::outcome`], [`Battle::medals`], `campaign::earned` |
//!
//! ```
//! use goraku::games::tactics::rules::{Action, Battle, Outcome, Setup, UnitId};
//! use goraku::games::tactics::ai;
//! use goraku::play::Record;
//!
//! let level = "goal rout\n....~\nsoldier a1\nraider d1".parse()?;
//! let mut record = Record::<Battle>::new(Setup::new(level)?);
//! record.play(ai::end_turn(record.state()))?;
//! record.play(Action::Act { unit: UnitId(0), target: "b1".parse()? })?;
//! assert_eq!(record.state().undoable(), 1);
//! assert_ne!(record.state().outcome(), Some(Outcome::Defeated));
//! # Ok::<(), goraku::play::Text>(())
//! ```

mod action;
mod attack;
mod battle;
mod board;
mod event;
mod fault;
mod game;
mod level;
mod map;
mod notation;
mod range;
mod setup;
mod square;
mod unit;

pub use action::{Action, Order};
pub use attack::Strike;
pub use battle::{Battle, Forecast, Medals, Outcome};
pub use board::Board;
pub use event::Event;
pub(super) use event::Log;
pub use fault::Fault;
pub use level::{Goal, Level, Opening, Placement};
pub use map::{Gait, Map, Terrain};
pub use range::Range;
pub use setup::{Origin, Setup};
pub use square::{Direction, Square, Squares};
pub use unit::{Figures, Intent, Kind, Side, Status, Unit, UnitId};
