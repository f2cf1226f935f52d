//! What a match keeps count of.

use serde::{Deserialize, Serialize};

use super::{PlayerId, Point, Side, Technique};

/// One side's counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub passes: u32,
    /// Passes that a team-mate was next to control.
    pub completed: u32,
    /// Times that the other side was next to have the ball, unless after a shot.
    pub turnovers: u32,
    /// Tackles won.
    pub tackles: u32,
    pub interceptions: u32,
    pub saves: u32,
    /// Ticks of live play in which it was the last to have the ball.
    pub possession: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShotOutcome {
    InFlight,
    Goal,
    Saved,
    Blocked,
    Post,
    Wide,
    Bar,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub by: PlayerId,
    pub from: Point,
    /// The match clock when it was struck.
    pub clock: u32,
    pub outcome: ShotOutcome,
    /// A snapshot holds this with its motion, so that a shot is laid out as in older snapshots.
    #[serde(skip)]
    pub technique: Technique,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    /// The side that it counts for.
    pub side: Side,
    pub scorer: PlayerId,
    pub assist: Option<PlayerId>,
    pub clock: u32,
    /// Where the ball crossed the line, and its velocity there.
    pub at: Point,
    pub velocity: Point,
}

impl Goal {
    pub fn is_own_goal(&self) -> bool {
        self.scorer.side() != self.side
    }
}
