//! The builder's move with no clock running, and the chain that it has in mind.

use super::Style;
use super::beam::Beam;
use crate::games::chains::field::{Chain, Colour, Field};
use crate::games::chains::rules::{Colours, Level, Pair, Placement};
use crate::play::{Step, Thinker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub placement: Placement,
    /// The best chain that it found after this move, if it found any.
    pub aim: Option<Aim>,
}

/// A chain to come. Beyond the visible pairs it counts on invented ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub chain: Chain,
    /// The column, from 0, of the top blob of the first pop.
    pub column: u8,
    /// The colour of the first pop.
    pub colour: Colour,
    /// The finished chain, about to pop.
    pub field: Field,
}

impl Aim {
    fn of(field: Field) -> Option<Self> {
        let group = *field.pop(1)?.groups.first()?;
        let uncovered = group.blobs - field.occupied().down();
        let top =
            if uncovered.is_empty() { group.blobs } else { uncovered }.spots().max_by_key(|spot| spot.row)?;
        Some(Self { chain: { field }.resolve(), column: top.column, colour: group.colour, field })
    }
}

/// It answers `None` if there is no pair, or the field is already lost.
pub struct Adviser(Beam);

impl Adviser {
    /// Thinks about a settled field in which nothing is popping. The pair in hand comes first.
    pub fn new(field: &Field, pairs: &[Pair], colours: Colours, level: Level) -> Self {
        Self::with_style(field, pairs, colours, Style::solo(level))
    }

    pub fn with_style(field: &Field, pairs: &[Pair], colours: Colours, style: Style) -> Self {
        Self(Beam::new(field, pairs, colours, style))
    }
}

impl Thinker for Adviser {
    type Answer = Option<Advice>;

    fn step(&mut self, nodes: u32) -> Step<Option<Advice>> {
        match self.0.step(nodes) {
            Step::Working => Step::Working,
            Step::Done(()) => Step::Done(
                (self.0.ranking().first())
                    .map(|&placement| Advice { placement, aim: Aim::of(self.0.prospect(placement).field) }),
            ),
        }
    }
}
