//! The rules of a battle. They use no clock and no chance, and they do not choose the enemies' moves.
//!
//! Each of our units may move once and then act once. Ending the turn makes the enemies strike as they
//! showed, in order. Then each walks and shows a new [`Intent`], as the [`Action::End`] tells it to.
//! `docs/tactics-engine.md` has the rules in full.
//!
//! | For | Use |
//! |---|---|
//! | Ground | [`Map`], [`Terrain`], [`Square`], [`Direction`] |
//! | Movement | [`Range`], alone or from [`Board::range`] |
//! | Files and the editor | [`Level`], which may be unfinished: [`Level::draft`], [`Level::check`] |
//! | Starting | `study::Setup` for any level, a campaign mission or a skirmish |
//! | Playing | [`Battle::apply`] with an [`Action`]; `ai::end_turn` makes the one that ends a turn |
//! | What is where | [`Battle::board`]: [`Board::units`], [`Board::enemies`], [`Board::targets`] |
//! | Previews | [`Battle::forecast`], [`Battle::forecast_strikes`], [`Board::intended_strike`], [`Battle::strikes`] |
//! | What is announced | [`Battle::arrivals`], [`Board::next_tide`], [`Board::catching_fire`], [`Battle::progress`] |
//! | Animation | [`Event`], and [`Board::apply_event`] to keep a copy of the board in step with them |
//! | Results | [`Battle::outcome`], [`Battle::medals`] |

mod action;
mod aim;
mod animals;
mod attack;
mod battle;
mod board;
mod damage;
mod error;
mod event;
mod forecast;
mod ground;
mod kind;
mod kind_words;
mod level;
mod lines;
mod map;
mod notation;
mod objective;
mod outcome;
mod places;
mod progress;
mod push;
mod range;
mod report;
mod square;
mod strike;
mod targets;
mod terrain;
mod turn_end;
mod unit;
mod upgrade;

pub use action::{Action, Order};
pub use battle::Battle;
pub use board::Board;
pub use error::{ActionError, LevelError, LevelProblem, Piece};
pub use event::Event;
pub(super) use event::Log;
pub use forecast::Forecast;
pub use kind::{Kind, Side, Stats};
pub use level::{Goal, Level, Opening, Placement};
pub use map::Map;
pub(super) use notation::{rows_from_link, rows_to_link};
pub use objective::{Objective, Task};
pub use outcome::{Medals, Outcome};
pub use progress::Progress;
pub use range::Range;
pub use square::{Direction, Square, SquareError, Squares};
pub use strike::Strike;
pub use terrain::{Gait, Terrain};
pub use unit::{Intent, Status, Unit, UnitId};
pub use upgrade::{Upgrade, Upgrades};
