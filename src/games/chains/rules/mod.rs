//! The real-time game, as a pure simulation at 60 ticks a second.
//!
//! A *blob* is one coloured cell, and a *pair* is the two that fall together: the *pivot* and its *partner*.
//! A *link* is one pop of a chain. A field is *settled* when no cell floats. [`field`] holds the cells and
//! resolves chains, and the rest of this module adds the pairs, the clock and the opponent.
//!
//! # Driving it from a scene
//!
//! ```
//! use goraku::games::chains::ai::Bots;
//! use goraku::games::chains::rules::{Button, Chains, InputBuffer, LiveGame, Seat};
//! use goraku::play::Record;
//!
//! let link = "#/chains?seed=7&players=human,cpu3".parse().unwrap();
//! let mut record = Record::<Chains>::from_link(&link).unwrap();
//! let mut live = LiveGame::new(record.state().resumed(None)); // A new game or a saved one.
//! let mut bots = Bots::new(live.state().setup());
//! let mut buffers = [InputBuffer::default(), InputBuffer::default()];
//!
//! buffers[0].press(Button::Drop); // Whenever a key or finger does something.
//! for _ in 0..300 {
//!     let mut inputs = buffers.each_mut().map(InputBuffer::take);
//!     bots.steer(&live, &mut inputs); // Replaces the inputs of the computer's seats.
//!     let tick = live.tick(inputs);
//!     for action in tick.actions {
//!         record.play(action).unwrap(); // On screen, a `Session` owns the record.
//!     }
//!     for _event in tick.events { /* sounds, particles, announcements */ }
//! }
//!
//! let view = live.view();
//! let board = view.game.board(Seat::FIRST);
//! assert!(!board.sprites(0.5).is_empty()); // Halfway to the next tick.
//! assert!(!record.actions().is_empty());
//! ```
//!
//! - **Input.** [`InputBuffer`] keeps presses until a tick takes them, so none is lost. Auto-repeat is in
//!   the rules: ignore the system's, and give [`LiveGame::set_repeat`] the player's pace.
//!   For a drag, [`Input::toward`] names the pivot's column.
//! - **Drawing.** [`LiveGame::view`] and [`Replay::view`] give the same [`View`]. [`Board::sprites`] is every
//!   cell with its height and motion, [`View::falling`] the steered pair and its landing place, and
//!   [`Board`] has the next pairs, phase, score, waiting garbage and wins. Columns and rows count from 0, at the
//!   left and the floor. The fraction of a tick that has passed is called `blend`.
//! - **Rounds.** Each opens with [`Phase::Ready`] and closes with [`Phase::Ended`], and the next starts
//!   by itself. After [`Event::MatchOver`], ticks change nothing.
//! - **Saving.** A [`Tick`] gives an action for each [`BoardEvent::Locked`] and [`Event::RoundOver`].
//!   [`Chains::resumed`] carries on from the last of these, with any pair in the air back at the top. To
//!   pause, stop ticking.
//! - **Watching.** [`Replay::new`] takes a record and is ticked with no inputs.
//! - **With no clock.** [`placements`] lists where a pair can go, [`place`] puts it there, and
//!   `Field::resolve` or `Field::pops` runs the chain. [`Queue`] deals the pairs.

mod action;
mod board;
mod error;
mod event;
pub mod field;
mod game;
mod garbage;
mod input;
mod live;
mod pair;
mod player;
mod pose;
mod queue;
mod repeat;
mod replay;
mod resume;
mod room;
mod route;
mod setup;
mod sprite;
mod steering;
pub mod timing;
mod view;

pub use action::Action;
pub use board::{Board, Phase};
pub use error::RulesError;
pub use event::{BoardEvent, Event};
pub use game::Chains;
pub use garbage::{GarbageIcon, rate_at, tray};
pub use input::{Button, Input, InputBuffer};
pub use live::{LiveGame, Tick};
pub use pair::{Pair, Placement, Side, Spin, place};
pub use player::{Level, Player, Rival};
pub use pose::{Pose, SPAWN_COLUMN, Skyline, is_lost};
pub use queue::Queue;
pub use repeat::Repeat;
pub use replay::Replay;
pub use room::RoomInput;
pub use route::{Routes, placements};
pub use setup::{Colours, Seat, Setup};
pub use sprite::{Motion, Sprite};
pub use view::{Falling, PlayerView};

pub(super) use action::Lock;
pub(super) use garbage::{ALL_CLEAR_GARBAGE, MAX_GARBAGE_FALL, drop_garbage};
pub(super) use pair::Placements;
pub(super) use pose::Kick;
pub(super) use route::Manoeuvre;
pub(super) use view::View;
