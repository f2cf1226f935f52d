//! Smooths the pair's motion. The rules move it in jumps, and it is drawn a little behind them.

use std::f32::consts::{FRAC_PI_2, PI};

use crate::games::chains::rules::{Falling, Pose, timing};
use crate::ui::{Vec2, vec2};

/// The share of a shift or kick that is still to be drawn after a tick.
const LAG: f32 = 0.42;

#[derive(Clone, Copy, Default)]
pub struct Smoothing {
    pose: Option<Pose>,
    /// How far the drawn pivot is from the real one, in columns and rows.
    behind: Vec2,
    /// How much of a turn is still to be drawn, in radians clockwise.
    unturned: f32,
}

impl Smoothing {
    /// Takes in one tick.
    pub fn follow(&mut self, falling: Option<Falling>) {
        let pose = falling.map(|falling| falling.pose);
        let (Some(from), Some(to)) = (self.pose, pose) else {
            return *self = Self { pose, ..Self::default() };
        };
        *self = Self { pose, ..self.after(1.0) };
        self.behind.x += f32::from(from.pivot.column) - f32::from(to.pivot.column);
        if from.side != to.side {
            // Only an upward move is smoothed: the rules already animate a fall, but a floor kick is a jump.
            self.behind.y += (f32::from(from.pivot.row) - f32::from(to.pivot.row)).min(0.0);
            self.unturned +=
                [0.0, FRAC_PI_2, PI, -FRAC_PI_2][(4 + to.side as usize - from.side as usize) % 4];
        }
    }

    fn after(self, ticks: f32) -> Self {
        // The more there is left to turn, the faster it turns, so a double press takes no longer to draw than
        // a single one.
        let speed = self.unturned.abs().max(FRAC_PI_2) * 1.4 / timing::TURN as f32;
        let unturned = (self.unturned.abs() - speed * ticks).max(0.0).copysign(self.unturned);
        Self { behind: self.behind * LAG.powf(ticks), unturned, ..self }
    }

    /// The column and row at which to draw the pivot and the partner.
    pub fn places(self, falling: &Falling, blend: f32) -> [Vec2; 2] {
        // The drawing runs one tick ahead, so that a move already shows in the first frame after the press.
        let Self { behind, unturned, .. } = self.after(blend + 1.0);
        let pivot = vec2(falling.pose.pivot.column.into(), falling.row(blend)) + behind;
        let angle = f32::from(falling.pose.side as u8) * FRAC_PI_2 - unturned;
        [pivot, pivot + Vec2::from(angle.sin_cos())]
    }
}
