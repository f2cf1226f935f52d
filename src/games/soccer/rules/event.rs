//! What a tick reports, for animation, sound and commentary.

use super::{Goal, PlayerId, Point, Shot, Side, Technique};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    KickOff {
        side: Side,
    },
    /// A pass was played. It is `through` if it is aimed well ahead of a runner.
    Pass {
        by: PlayerId,
        to: PlayerId,
        target: Point,
        through: bool,
        technique: Technique,
    },
    /// `streak` counts this side's passes since it won the ball, this one included.
    Completed {
        from: PlayerId,
        to: PlayerId,
        streak: u32,
    },
    Interception {
        by: PlayerId,
        from: PlayerId,
    },
    Tackle {
        by: PlayerId,
        on: PlayerId,
        won: bool,
    },
    Shot {
        by: PlayerId,
        from: Point,
        speed: f32,
        technique: Technique,
    },
    /// The latest shot's outcome is known.
    ShotEnded(Shot),
    Dive {
        keeper: PlayerId,
    },
    /// The keeper stopped a shot, and either held it or parried it.
    Save {
        keeper: PlayerId,
        held: bool,
    },
    /// The ball came off a player who could not control it.
    Deflection {
        by: PlayerId,
    },
    Post {
        at: Point,
        speed: f32,
    },
    Bar {
        at: Point,
        speed: f32,
    },
    /// The ball came off a board, or the netting above it.
    Board {
        at: Point,
        speed: f32,
    },
    Clearance {
        by: PlayerId,
        technique: Technique,
    },
    Goal(Goal),
    HalfTime,
    /// A cup tie is level after two halves: the next goal wins.
    GoldenGoal,
    FullTime,
}
