//! The figures that a team's sliders set.

use crate::games::soccer::rules::{Mind, Slider};

/// Lines are distances from the team's own end.
#[derive(Clone, Copy, Debug)]
pub struct Tactics {
    /// The carrier is challenged only between this line and the team's own end.
    pub press_line: f32,
    /// How far up the markers will follow their opponents.
    pub block_line: f32,
    /// From 0, marking on the goal's side, to 1, standing in the way of the pass.
    pub lane_cutting: f32,
    /// Multiplies how readily the presser tackles.
    pub tackle_eagerness: f32,
    /// How far behind the ball those who stay back are.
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

/// The settings of a slider at which its figures are given. Between them a figure changes evenly.
const MARKS: [u8; 5] = [0, 2, 5, 8, Slider::MOST];

impl Tactics {
    pub fn of(mind: &Mind) -> Self {
        use Slider::*;
        let figure = |slider: Slider, figures: [f32; 5]| {
            let setting = mind.slider(slider);
            let below = MARKS[1..4].iter().filter(|&&mark| mark <= setting).count();
            let share = f32::from(setting - MARKS[below]) / f32::from(MARKS[below + 1] - MARKS[below]);
            figures[below] + (figures[below + 1] - figures[below]) * share
        };
        Self {
            press_line: figure(Pressing, [200.0, 280.0, 450.0, 600.0, 600.0]),
            block_line: figure(Pressing, [150.0, 200.0, 380.0, 560.0, 580.0]),
            lane_cutting: figure(Pressing, [0.25, 0.35, 0.35, 0.7, 0.85]),
            tackle_eagerness: figure(Pressing, [0.8, 1.0, 1.0, 1.8, 2.2]),
            back_depth: figure(Spread, [60.0, 75.0, 110.0, 170.0, 200.0]),
            run_depth: figure(Spread, [50.0, 70.0, 100.0, 190.0, 220.0]),
            pass_range: figure(Spread, [100.0, 120.0, 190.0, 340.0, 400.0]),
            patience: figure(Patience, [0.0, 0.01, 0.06, 0.09, 0.11]),
            build_up: figure(Patience, [4.0, 5.0, 5.0, 8.0, 10.0]),
            directness: figure(Patience, [0.24, 0.2, 0.14, 0.14, 0.12]),
            daring: figure(Daring, [3.0, 7.0, 12.0, 17.0, 22.0]),
            shooting: figure(Shooting, [0.7, 0.95, 1.25, 1.7, 2.2]),
            dribbling: figure(Dribbling, [0.85, 1.0, 1.12, 1.25, 1.4]),
        }
    }
}
