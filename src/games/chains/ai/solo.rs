//! Measures the builder with no clock or opponent, by the size of its first real chain.

use super::{Adviser, Style};
use crate::games::chains::rules::field::{Chain, Field};
use crate::games::chains::rules::{Colours, Queue, place};
use crate::play::Thinker;

/// A chain of this many points ends the trial.
const REAL_CHAIN: u32 = 10_000;
const MOST_PAIRS: u32 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Solo {
    pub pairs: u32,
    /// The first real chain. Its length and score are 0 if the builder lost or ran out of pairs first.
    pub chain: Chain,
    /// The field with the last pair placed, before anything pops.
    pub field: Field,
}

/// Plays four colours with no clock until the first real chain, a loss or the last pair.
pub fn play_solo(seed: u64, style: Style) -> Solo {
    let queue = Queue::new(seed, Colours::Four);
    let (mut field, mut solo) = (Field::default(), Solo::default());
    while solo.pairs < MOST_PAIRS {
        let pairs = queue.visible(solo.pairs);
        let style = Style { depth: style.depth.min((MOST_PAIRS - solo.pairs) as usize), ..style };
        let Some(advice) = Adviser::with_style(&field, &pairs, Colours::Four, style).finish() else { break };
        field = place(&field, pairs[0], advice.placement);
        (solo.pairs, solo.field) = (solo.pairs + 1, field);
        let chain = field.resolve();
        if chain.score >= REAL_CHAIN {
            return Solo { chain, ..solo };
        }
    }
    solo
}
