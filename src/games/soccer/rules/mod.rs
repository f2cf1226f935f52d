//! The match: a pure simulation at 60 ticks a second, with no clock and no drawing.
//!
//! # Driving it from a scene
//!
//! ```
//! use goraku::games::soccer::rules::{Event, Fixture, Match, NOBODY};
//!
//! let fixture = Fixture::from_link(&"#/soccer?seed=7&home=press".parse().unwrap()).unwrap();
//! let mut game = Match::new(fixture);
//! let mut goals = 0;
//! while !game.is_over() {
//!     goals += game.tick(NOBODY).iter().filter(|event| matches!(event, Event::Goal(_))).count();
//! }
//! assert_eq!(goals, game.goals().len());
//! ```
//!
//! - **Space.** Everything is in the units of [`pitch`], input included, so a scene that turns the
//!   pitch upright turns gestures back. [`Side::Home`] attacks the end at x = 600 for the whole match.
//! - **Time.** Call [`Match::tick`] 60 times a second, and draw between the last two states. Nothing
//!   ever jumps: after a goal come [`Phase::Celebration`], with the ball in the net, and then
//!   [`Phase::Lineup`], in which the players run home and the ball glides to the centre. To show a
//!   replay, keep clones of the match, and stop ticking while you draw them.
//! - **People.** Pass `Some(input)` for a side on every tick that a person has it, with a zero
//!   `steer` if they are not steering, and `None` once they have let go. Give a [`Button`] on one tick
//!   only: the match remembers it for a moment, so a tap just before the ball arrives plays it first
//!   time. [`Match::controlled`] is the player to mark, and [`Match::aimed_pass`] the one whom a tap
//!   would find. [`Match::set_difficulty`] matters only while one side is a person's.
//! - **Drawing.** [`Match::players`] have a place, velocity, facing, [`Pose`] and [`Intent`]. A pose
//!   began at `Player::since`, on the count of [`Match::now`], and lasts [`Pose::ticks`]. The overlay's
//!   passes are [`Match::considered`], drawn from [`Match::considered_from`], and the one played is
//!   [`Match::chosen_pass`]. [`Fixture::teams`] gives names and kits that never clash.
//! - **Saving.** [`Match`] and [`Cup`] are `Serialize` and `Deserialize`, and a value that could not
//!   have been saved fails to load. A fixture's link names the fixture, not the result.
//! - **The cup.** Play [`Cup::next_fixture`], and hand the finished match to [`Cup::record`].

mod ball;
mod contest;
mod control;
mod cup;
mod event;
mod fixture;
mod kick;
mod order;
pub mod pitch;
mod player;
mod point;
mod restart;
mod side;
mod snapshot;
mod state;
mod stats;
mod style;
mod team;

pub use control::{Button, Difficulty, Input, NOBODY};
pub use cup::{Cup, Tie};
pub use event::Event;
pub use fixture::{Entrant, Fixture};
pub use order::Aim;
pub use player::Pose;
pub use point::{Point, point};
pub use side::{PlayerId, Side};
pub use state::{HALF_TICKS, Match, Period, TICKS_PER_SECOND};
pub use stats::{Goal, Shot, ShotOutcome};
pub use style::Style;
pub use team::{Pattern, Team};

pub(super) use ball::{BOUNCE, Ball, DRAG, Forecast};
pub(super) use control::{Inputs, Skill};
pub(super) use kick::Flight;
pub(super) use order::{Act, Intent, Order, PassOption, Plan};
pub(super) use player::{CARRYING_PACE, KEEPER_REACH, Player, REACH, TOP_SPEED};
pub(super) use state::{DRIBBLE_LEAD, Phase};
pub(super) use stats::Stats;
pub(super) use style::{Spare, Tactics};
