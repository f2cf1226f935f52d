//! How widely the builder searches, and what it is after.

use super::{Form, Weights};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// How many fields the beam keeps at each depth.
    pub width: usize,
    /// How many pairs deep the search goes, counting the visible and the invented ones.
    pub depth: usize,
    /// How many sequences of invented pairs are searched.
    pub futures: usize,
    /// The builder fires a chain as soon as it is worth this many points.
    pub goal: u32,
    pub weights: Weights,
    /// The form that the builder builds first, and keeps standing until it fires.
    pub form: Option<Form>,
    /// Whether the network values fields in place of `weights`. It does so only in the game that it has
    /// learnt, which has 12 rows, four colours, no garbage and no form.
    pub uses_network: bool,
}

impl Style {
    /// The strongest builder, for when there is no clock and no opponent.
    pub const BEST: Self =
        Self { weights: Weights::TUNED, uses_network: true, ..Self::new(50, 14, 6, 110_000) };

    pub const fn new(width: usize, depth: usize, futures: usize, goal: u32) -> Self {
        Self { width, depth, futures, goal, weights: Weights::READY, form: None, uses_network: false }
    }
}
