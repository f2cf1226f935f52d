//! What a person presses.

use crate::games::soccer::rules::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    /// With the ball, a pass the way they steer or face. Without it, a tackle.
    PassOrTackle,
    /// With the ball, that pass through the air, or a chip if they are heading for a goal that is near.
    /// Without it, a tackle.
    Loft,
    /// `power` is from 0 to 1. A `direction` roughly at the goal is put on target, and a zero one
    /// picks the better corner. Without the ball it tackles too.
    Shoot { direction: Point, power: f32 },
}

/// What one person is doing on this tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// The way to run on the pitch. A length of 1 or more is full speed.
    pub steer: Point,
    pub button: Option<Button>,
}

/// Home and away.
pub type Inputs = [Option<Input>; 2];

/// The computer plays both sides.
pub const NOBODY: Inputs = [None; 2];
