//! What a placement would do to the longest chain in a field.

use crate::games::chains::rules::field::Field;
use crate::games::chains::rules::{Pair, Placement, place};
use crate::games::chains::study::Potential;

/// Each figure is a number of links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    /// The longest chain that waits in the field now.
    pub before: u32,
    /// The chain that the placement sets off.
    pub fired: u32,
    /// The longest chain that waits afterwards.
    pub after: u32,
}

impl Effect {
    pub fn of(field: &Field, pair: Pair, placement: Placement) -> Self {
        let mut placed = place(field, pair, placement);
        let fired = placed.count_links();
        Self { before: Potential::links(field), fired, after: Potential::links(&placed) }
    }

    pub fn fires(self) -> bool {
        self.fired >= Potential::LEAST_LINKS
    }

    /// Whether a chain is lost, because it is neither fired whole nor still there.
    pub fn breaks(self) -> bool {
        self.fired.max(self.after) < self.before
    }

    pub fn lengthens(self) -> bool {
        self.after > self.before
    }
}
