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
    /// Margin time began or stepped, and one garbage costs this many points from here on.
    RateDropped(u32),
    /// There is no winner in a drawn round or a solo game.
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
    /// A link began to pop. Its points are already in the score.
    Popped(Box<Pop>),
    /// In versus, a link made garbage: `offset` cancelled the player's own, and `sent` went to the opponent.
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
