//! Where each cell of a board is at any moment.

use super::field::{Cell, Fall, Spot};
use super::{Board, Phase, timing};

/// What a cell is doing. The number is how far through that it is, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Still,
    Falling(f32),
    Bouncing(f32),
    Popping(f32),
}

impl Motion {
    /// How many rows a cell has left to fall, and its motion, at `time` into a fall and the bounce after it.
    /// The array gives how long each lasts. Unless `steady`, the cell speeds up evenly from rest, which comes
    /// close to [`timing::FREE_FALL`].
    pub fn in_fall(fall: Fall, time: f32, [falling, bouncing]: [f32; 2], steady: bool) -> (f32, Self) {
        if time < falling {
            let part = time / falling;
            let fallen = if steady { part } else { part * part };
            return (f32::from(fall.rows()) * (1.0 - fallen), Self::Falling(part));
        }
        let part = (time - falling) / bouncing;
        (0.0, if part < 1.0 { Self::Bouncing(part) } else { Self::Still })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub cell: Cell,
    /// Where it is in the board's field, or will be once it lands.
    pub spot: Spot,
    /// The row to draw it at.
    pub row: f32,
    pub motion: Motion,
}

impl Board {
    /// Every cell of the field, `blend` of the way to the next tick. Each bounces as soon as it lands.
    pub fn sprites(&self, blend: f32) -> Vec<Sprite> {
        let sprite = |(spot, cell): (Spot, Cell)| {
            let popping = self.pop().is_some_and(|pop| (pop.blobs | pop.garbage).has(spot));
            let (above, motion) = match self.falls().iter().find(|fall| fall.end() == spot) {
                Some(&fall) => self.follow(fall, self.elapsed() as f32 + blend),
                None if popping => (0.0, Motion::Popping(self.progress(blend))),
                None => (0.0, Motion::Still),
            };
            Sprite { cell, spot, row: f32::from(spot.row) + above, motion }
        };
        self.field().cells().map(sprite).collect()
    }

    /// The rows that a cell has left to fall, and its motion, so many ticks into the phase.
    fn follow(&self, fall: Fall, ticks: f32) -> (f32, Motion) {
        let own = self.fall_ticks(fall) as f32;
        let longest = self.falls().iter().map(|&other| self.fall_ticks(other)).max().unwrap_or(0);
        let ticks = ticks + if self.phase() == Phase::Bouncing { longest as f32 } else { 0.0 };
        Motion::in_fall(fall, ticks, [own, timing::BOUNCE as f32], self.is_collapse())
    }
}
