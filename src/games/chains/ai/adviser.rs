//! Advice with no clock running: where the chain builder would put the pair, and what chain it aims at.

use super::Style;
use super::beam::{Beam, BestChain};
use crate::games::chains::rules::field::{Chain, Colour, Field};
use crate::games::chains::rules::{Colours, Pair, Placement};
use crate::play::{Step, Thinker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub placement: Placement,
    /// The best chain that it found after this move, if it found any.
    pub aim: Option<Aim>,
}

/// The chain that the builder is working toward. It may rely on invented pairs after the visible ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub chain: Chain,
    /// The column, from 0, of the blob that sets it off.
    pub column: u8,
    /// That blob's colour.
    pub colour: Colour,
    /// The field with the chain finished, just before it pops.
    pub field: Field,
}

impl Aim {
    fn of(BestChain { field, pair }: BestChain) -> Option<Self> {
        let groups = field.pop(1)?.groups;
        let (spot, colour) =
            groups.iter().find_map(|group| Some(((group.blobs & pair).spots().next()?, group.colour)))?;
        Some(Self { chain: { field }.resolve(), column: spot.column, colour, field })
    }
}

/// The chain builder as a [`Thinker`]. It answers `None` if there is no pair, or the field is already lost.
pub struct Adviser(Beam);

impl Adviser {
    /// Thinks about a settled field in which nothing is popping. The pair in hand comes first.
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
                    .map(|&placement| Advice { placement, aim: Aim::of(self.0.best_chain(placement)) }),
            ),
        }
    }
}
