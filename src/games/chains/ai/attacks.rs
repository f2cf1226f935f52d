//! Every chain that the visible pairs can fire.

use super::reach::moves;
use crate::games::chains::rules::field::{Chain, Field, accelerated};
use crate::games::chains::rules::{Pair, Placement, is_lost, place};

/// A chain that the visible pairs are sure to fire, unless garbage falls first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attack {
    pub first: Placement,
    /// How many pairs must be placed to fire it, from 1.
    pub pairs: u32,
    pub chain: Chain,
    pub after: Field,
}

/// The highest-scoring attack for each first move, number of pairs and length of chain.
pub(super) fn attacks(field: &Field, pairs: &[Pair]) -> Vec<Attack> {
    let mut found = Vec::new();
    search(field, pairs, None, &mut found);
    found
}

/// Tries the next pair everywhere. Below the first level, `way` holds the first move and the number of pairs
/// placed.
fn search(field: &Field, pairs: &[Pair], way: Option<(Placement, u32)>, found: &mut Vec<Attack>) {
    let Some((&pair, later)) = pairs.split_first() else { return };
    accelerated(
        #[inline(always)]
        || {
            for placement in moves(field, pair) {
                let (first, pairs) = way.map_or((placement, 1), |(first, placed)| (first, placed + 1));
                let mut after = place(field, pair, placement);
                let chain = after.resolve_inline();
                if chain.length > 0 && !is_lost(&after) {
                    keep(Attack { first, pairs, chain, after }, found);
                } else if chain.length == 0 && !later.is_empty() {
                    search(&after, later, Some((first, pairs)), found);
                }
            }
        },
    );
}

fn keep(attack: Attack, found: &mut Vec<Attack>) {
    let mut siblings = found.iter_mut().rev().take_while(|other| other.first == attack.first);
    match siblings.find(|other| (other.pairs, other.chain.length) == (attack.pairs, attack.chain.length)) {
        Some(other) if other.chain.score < attack.chain.score => *other = attack,
        Some(_) => {}
        None => found.push(attack),
    }
}
