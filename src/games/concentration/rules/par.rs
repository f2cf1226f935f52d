//! The solo score to beat.

use super::{Face, Kind};

/// The turns that perfect memory needs on a deal, taking unseen cards in deal order.
///
/// It flips an unseen card and matches it if a mate is known, or else flips another unseen one.
/// Known pairs are collected last: while they lie there, a third card of their rank is a sure match.
pub fn par(deal: &[Face]) -> usize {
    let mut known = [0_usize; Kind::COUNT];
    let mut unseen = deal.iter().map(|face| face.kind().index());
    let mut misses = 0;
    while let Some(first) = unseen.next() {
        if known[first] > 0 {
            known[first] -= 1;
        } else if let Some(second) = unseen.next().filter(|&second| second != first) {
            known[first] += 1;
            known[second] += 1;
            misses += 1;
        }
    }
    deal.len() / 2 + misses
}
