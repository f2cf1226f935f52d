//! Why a ball that nobody has is rolling.

use super::{PlayerId, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flight {
    Loose,
    Pass {
        to: PlayerId,
        target: Point,
        /// It still counts as a pass, but is no longer going where it was aimed.
        is_deflected: bool,
    },
    Shot,
    /// A shot that has been parried or blocked, or has missed.
    Rebound,
}
