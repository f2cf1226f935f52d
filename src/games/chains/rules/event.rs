//! What a tick caused, for a scene to animate.

use super::field::{Chain, Pop};
use super::{Kick, Pair, Pose, Seat, Side, Spin};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Something on one player's board.
    Board(Seat, BoardEvent),
    /// The fields were cleared for another round, and its count has begun.
    NewRound,
    /// The count is over and the first pairs are on their way.
    Go,
    /// Margin time lowered the points that make one garbage to this.
    RateDropped(u32),
    /// Nobody wins a drawn round or a solo game.
    RoundOver {
        winner: Option<Seat>,
    },
    MatchOver {
        winner: Option<Seat>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardEvent {
    /// The pair is in the field and can be steered.
    Appeared(Pair),
    Shifted(Side),
    Turned(Spin, Kick),
    /// The pair touched down, and may yet be moved.
    Landed,
    Locked(Pair, Pose),
    /// Blobs or garbage came to rest and began to bounce.
    Bounced,
    /// A link began to show. It is already in the score.
    Popped(Box<Pop>),
    /// That link's garbage, in versus: what cancelled the player's own, and what went to the opponent.
    GarbageMade {
        offset: u32,
        sent: u32,
    },
    ChainEnded(Chain),
    AllClear,
    /// This much garbage began to fall.
    GarbageFell(u32),
    /// Solo play reached this speed, counted from 1.
    SpedUp(u32),
    Lost,
}
