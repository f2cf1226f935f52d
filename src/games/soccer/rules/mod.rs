//! The match: a pure simulation at 60 ticks a second. [`Match::tick`] takes every player's [`Order`], and
//! the rules never decide one themselves during live play.
//!
//! - Everything is in the units of [`pitch`], so a scene that turns the pitch upright must turn gestures
//!   back. [`Side::Home`] attacks the end at x = 600 for the whole match.
//! - Nothing ever jumps, so a scene can draw between the last two states. A goal is followed by
//!   [`Phase::Celebration`], with the ball in the net, and then by [`Phase::Lineup`], in which the players
//!   run to their places and the ball glides to the centre.
//! - Each of [`Match::players`] has a place, a velocity, a facing, a [`Pose`] and an [`Intent`]. A pose began
//!   at `Player::since`, on the count of [`Match::now`], and lasts [`Pose::ticks`].
//! - The ball and a jumping player have a height above the grass, in the same units.
//! - A link names who plays and the seed, and may add a snapshot from which the match goes on.

mod air;
mod ball;
mod club;
mod coaching;
mod contest;
mod entrant;
mod event;
mod fixture;
mod flight;

mod counts;
mod game;
mod kick;
mod kick_off;
mod motion;
mod order;
pub mod pitch;
mod player;
mod point;
mod restart;
mod seats;
mod side;
mod snapshot;
mod staging;
mod state;
pub mod statistics;
mod style;
mod talent;
mod team;
mod technique;
mod tick;

pub use club::{
    Action, Card, CardId, Club, ClubError, ClubName, Colours, Condition, Formation, Kit, Mind, Pattern, Role,
    Situation, Slider,
};
pub use counts::{Goal, Shot, ShotOutcome};
pub use entrant::{Entrant, EntrantError};
pub use event::Event;
pub use fixture::{Fixture, FixtureError};
pub use game::Setup;
pub use order::{Act, Aim, Intent, Order, Orders, PassOption};
pub use player::{HEAD_HEIGHT, Pose};
pub use point::{Point, point, rounded};
pub use restart::{CELEBRATION_TICKS, REPLAY_TICKS};
pub use seats::Seats;
pub use side::{PlayerId, Side};
pub use state::{HALF_TICKS, Match, Period, Phase, TICKS_PER_SECOND};
pub use style::Style;
pub use talent::Talent;
pub use team::Team;
pub use technique::Technique;

pub use crate::play::Difficulty;

pub(super) use ball::{BOUNCE, Ball, BallPath, DRAG};
pub(super) use counts::Stats;
pub(super) use flight::Flight;
pub(super) use player::{CARRYING_PACE, JUMP_HEIGHT, KEEPER_HEIGHT, KEEPER_REACH, Player, REACH, TOP_SPEED};
pub(super) use technique::HEADER_HEIGHT;
pub(super) use tick::DRIBBLE_LEAD;

/// The game's name in links and saves.
const NAME: &str = "soccer";
