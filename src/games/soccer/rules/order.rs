//! What a player is told to do on one tick, by the AI or by a person.

use serde::{Deserialize, Serialize};

use super::{CardId, PlayerId, Point, Seats};

/// What a player is trying to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// Standing, or going to their place.
    #[default]
    Position,
    /// Going for a loose ball.
    Chase,
    /// Meeting a pass.
    Receive,
    Dribble,
    /// Offering a pass.
    Support,
    /// Running into space ahead of the ball.
    Run,
    Press,
    /// Standing between the ball and the goal, behind the presser.
    Cover,
    Mark(PlayerId),
    /// Keeping goal.
    Guard,
    /// Going where a person steers.
    Steered,
    Celebrate,
    /// Waiting upfield for the break.
    Lurk,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Intent {
    pub aim: Aim,
    pub target: Point,
    /// The card that is being followed. A player meets a pass or a loose ball without one.
    pub card: Option<CardId>,
}

/// A pass that the carrier weighed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PassOption {
    pub to: PlayerId,
    /// Where it is aimed: a place on a board, if it is to come off one.
    pub target: Point,
    /// Its estimated chance of arriving, from 0 to 1.
    pub safety: f32,
    /// The pass's value in expected goals, which may be negative. The carrier prefers the highest.
    pub score: f32,
    pub(crate) speed: f32,
    /// The height at which it reaches its target, if it is lofted.
    pub loft: Option<f32>,
}

/// Something done with the ball or to get it. Kicks go toward a target, at a speed. One with a `loft` goes
/// up so as to reach its target at that height, so the slower it is, the higher it flies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Pass(PassOption),
    Shoot { target: Point, speed: f32, loft: Option<f32> },
    Clear { target: Point, speed: f32, loft: Option<f32> },
    Tackle,
    Dive { target: Point },
    Jump,
}

impl Act {
    pub fn is_kick(self) -> bool {
        matches!(self, Self::Pass(_) | Self::Shoot { .. } | Self::Clear { .. })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Order {
    pub intent: Intent,
    /// The velocity wanted.
    pub velocity: Point,
    /// A kick ordered without the ball is played first time, if the ball is won on this tick.
    pub act: Option<Act>,
}

/// Everything that is decided for one tick. A fixture and the orders of each tick fix the whole match.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orders {
    /// Each player's order, by [`PlayerId::index`]. During a stoppage the rules ignore these, and walk the
    /// players to their places.
    pub players: [Order; 10],
    pub seats: Seats,
    /// The carrier's best pass to each team-mate by slot, if they have just weighed their passes. The match
    /// keeps these only to show them.
    pub considered: Option<[Option<PassOption>; 5]>,
    /// How many numbers were drawn from [`super::Match::tick_rng`] to decide these orders. The rules skip
    /// that many, so that the chance in a kick is independent of the chance in choosing it.
    pub draws: u8,
    /// Plays the rest of a goal's celebration within this one tick, so [`super::Match::now`] leaps. The match is
    /// then just as if everybody had waited, and a skip never changes how a seed plays out.
    pub skips_replay: bool,
}
