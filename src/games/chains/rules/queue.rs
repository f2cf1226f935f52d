//! The order in which pairs come.

use super::field::Colour;
use super::{Colours, Pair};
use crate::play::Rng;

const BLOBS: usize = 256;
/// The first blobs come from fewer colours, so that no game opens with four different ones.
const OPENING_BLOBS: usize = 4;
const OPENING_COLOURS: Colours = Colours::Three;

/// A round's 128 pairs, which start over after the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue([Colour; BLOBS]);

impl Queue {
    /// The queue of solo play, and of a match's first round.
    pub fn new(seed: u64, colours: Colours) -> Self {
        Self::dealt(&mut Rng::new(seed), colours)
    }

    pub(super) fn dealt(rng: &mut Rng, colours: Colours) -> Self {
        let mut blobs = std::array::from_fn(|index| colours.list()[index % colours.count()]);
        rng.shuffle(&mut blobs);
        for blob in &mut blobs[..OPENING_BLOBS] {
            *blob = OPENING_COLOURS.list()[rng.below(OPENING_COLOURS.count())];
        }
        Self(blobs)
    }

    /// The pair at a place in the queue, from 0.
    pub fn pair(&self, index: u32) -> Pair {
        let first = index as usize % (BLOBS / 2) * 2;
        Pair { pivot: self.0[first], partner: self.0[first + 1] }
    }

    /// What a player sees with pair `index` in hand: that one and the next two.
    pub fn visible(&self, index: u32) -> [Pair; 3] {
        [0, 1, 2].map(|ahead| self.pair(index + ahead))
    }
}
