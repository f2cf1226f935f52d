//! The numbers that set each style of play apart.

use crate::games::soccer::rules::Style;

/// The job of the outfielder left over when one presses and two mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spare {
    Covers,
    /// Closes on the carrier and tackles too, from the other side, while the ball is upfield.
    Hunts,
    /// Waits upfield for the break, until the ball is near the goal.
    Lurks,
}

/// What sets one style apart from another. Lines are distances from the team's own end.
#[derive(Clone, Copy, Debug)]
pub struct Tactics {
    /// The carrier is challenged only between this line and the team's own end.
    pub press_line: f32,
    /// How far up the markers will follow their opponents.
    pub block_line: f32,
    /// From 0, marking on the goal's side, to 1, standing in the way of the pass.
    pub lane_cutting: f32,
    pub spare: Spare,
    /// Multiplies how readily the presser tackles.
    pub tackle_eagerness: f32,
    /// How far behind the ball the last outfielder stays in attack.
    pub back_depth: f32,
    /// How far ahead of the ball the runners look for space.
    pub run_depth: f32,
    /// The pass length beyond which a pass is liked less.
    pub pass_range: f32,
    /// The worth of merely having the ball, in goals.
    pub patience: f32,
    /// The number of passes in a move by which that patience has run out.
    pub build_up: f32,
    /// The worth of gaining the whole pitch's length, in goals.
    pub directness: f32,
    /// How many ticks late the side assumes that opponents will be for a pass. More makes riskier passes.
    pub daring: f32,
    /// Multiplies the worth of a shot.
    pub shooting: f32,
    /// Multiplies the worth of running with the ball.
    pub dribbling: f32,
}

const BALANCED_TACTICS: Tactics = Tactics {
    press_line: 450.0,
    block_line: 380.0,
    lane_cutting: 0.35,
    spare: Spare::Covers,
    tackle_eagerness: 1.0,
    back_depth: 110.0,
    run_depth: 100.0,
    pass_range: 190.0,
    patience: 0.06,
    build_up: 5.0,
    directness: 0.14,
    daring: 12.0,
    shooting: 1.25,
    dribbling: 1.12,
};

const POSSESSION_TACTICS: Tactics = Tactics {
    back_depth: 75.0,
    run_depth: 70.0,
    pass_range: 120.0,
    patience: 0.09,
    build_up: 8.0,
    directness: 0.14,
    daring: 7.0,

    dribbling: 1.0,
    ..BALANCED_TACTICS
};

const COUNTER_TACTICS: Tactics = Tactics {
    press_line: 280.0,
    block_line: 200.0,
    spare: Spare::Lurks,
    back_depth: 170.0,
    run_depth: 190.0,
    pass_range: 340.0,
    patience: 0.01,
    directness: 0.2,
    ..BALANCED_TACTICS
};

const PRESS_TACTICS: Tactics = Tactics {
    press_line: 600.0,
    block_line: 560.0,
    lane_cutting: 0.7,
    spare: Spare::Hunts,
    tackle_eagerness: 1.8,
    back_depth: 80.0,
    patience: 0.03,
    shooting: 1.4,
    ..BALANCED_TACTICS
};

impl Tactics {
    /// Kick-and-rush has no tactics of its own, and plays the balanced ones while a person has the side.
    pub fn of(style: Style) -> Self {
        match style {
            Style::Balanced | Style::Classic => BALANCED_TACTICS,
            Style::Possession => POSSESSION_TACTICS,
            Style::Counter => COUNTER_TACTICS,
            Style::Press => PRESS_TACTICS,
        }
    }
}
