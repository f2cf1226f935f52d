//! When to stop building and fire.

use super::strikes::strikes;
use super::style::Temper;
use crate::games::chains::rules::{Pair, Placement, Sight};

/// The move that fires a chain or leads to one, if now is the time.
pub(super) fn urgent_move(sight: &Sight, pairs: &[Pair; 3], temper: &Temper) -> Option<Placement> {
    let own = sight.own;
    if !temper.watchful || own.waiting() < 6 {
        return None;
    }
    let time = if own.ripe() > 0 { 1 } else { 2 };
    let strikes = strikes(own.field(), &pairs[..time]);
    let best = strikes.iter().max_by_key(|strike| (strike.chain.score, 3 - strike.pairs))?;
    (best.chain.score / sight.rate >= own.waiting() / 2).then_some(best.first)
}
