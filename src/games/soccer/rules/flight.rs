//! Why a ball that nobody has is moving.

use serde::{Deserialize, Serialize};

use super::{PlayerId, Point};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
