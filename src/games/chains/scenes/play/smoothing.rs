//! The rules move a pair in jumps. This is how far behind them it is drawn.

use std::f32::consts::{FRAC_PI_2, PI};

use crate::games::chains::rules::{Falling, Pose, timing};
use crate::ui::{Vec2, vec2};

/// The share of a shift or kick that is still to be drawn after a tick.
const LAG: f32 = 0.42;

#[derive(Clone, Copy, Default)]
pub struct Smoothing {
    pose: Option<Pose>,
    /// In columns and rows.
    behind: Vec2,
    /// Clockwise, in radians.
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
            // A fall is smooth already, but a floor kick is not.
            self.behind.y += (f32::from(from.pivot.row) - f32::from(to.pivot.row)).min(0.0);
            self.unturned +=
                [0.0, FRAC_PI_2, PI, -FRAC_PI_2][(4 + to.side as usize - from.side as usize) % 4];
        }
    }

    fn after(self, ticks: f32) -> Self {
        // Quick presses are caught up with as soon as a single one.
        let speed = self.unturned.abs().max(FRAC_PI_2) * 1.4 / timing::TURN as f32;
        let unturned = (self.unturned.abs() - speed * ticks).max(0.0).copysign(self.unturned);
        Self { behind: self.behind * LAG.powf(ticks), unturned, ..self }
    }

    /// The column and row at which to draw the pivot and the partner.
    pub fn places(self, falling: &Falling, blend: f32) -> [Vec2; 2] {
        // It starts a tick in, so that a move shows in the frame that answers it.
        let Self { behind, unturned, .. } = self.after(blend + 1.0);
        let pivot = vec2(falling.pose.pivot.column.into(), falling.row(blend)) + behind;
        let angle = f32::from(falling.pose.side as u8) * FRAC_PI_2 - unturned;
        [pivot, pivot + Vec2::from(angle.sin_cos())]
    }
}
