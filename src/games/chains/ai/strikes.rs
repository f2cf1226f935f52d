//! Every chain that the visible pairs can fire.

use crate::games::chains::field::{Chain, Field, accelerated};
use crate::games::chains::rules::{Pair, Placement, is_lost, place, placements};

/// A chain that is certain, if no garbage falls first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strike {
    pub first: Placement,
    /// The pairs it takes, from 1.
    pub pairs: u32,
    pub chain: Chain,
}

/// The best strike for each first move and number of pairs.
pub(super) fn strikes(field: &Field, pairs: &[Pair]) -> Vec<Strike> {
    let mut found = Vec::new();
    let Some((&pair, later)) = pairs.split_first() else { return found };
    for first in placements(field).distinct(pair) {
        let mut best = [Chain::default(); 3];
        try_placed(place(field, pair, first), later, &mut best);
        let strikes = (1..).zip(best).map(|(pairs, chain)| Strike { first, pairs, chain });
        found.extend(strikes.filter(|strike| strike.chain.length > 0));
    }
    found
}

fn try_placed(mut field: Field, later: &[Pair], best: &mut [Chain]) {
    let chain = field.resolve();
    if is_lost(&field) {
        return;
    }
    if chain.score > best[0].score {
        best[0] = chain;
    }
    if let (0, Some((&pair, later))) = (chain.length, later.split_first()) {
        accelerated(|| {
            for placement in placements(&field).distinct(pair) {
                try_placed(place(&field, pair, placement), later, &mut best[1..]);
            }
        });
    }
}
