//! Which animals a player may take. Every battle won on any expedition counts, so a lost run still earns some.

use crate::games::tactics::rules::Kind;

/// For each of [`Kind::ANIMALS`], the battles that must have been won.
const WINS_NEEDED: [u32; 9] = [0, 0, 0, 0, 2, 6, 11, 17, 24];

fn thresholds() -> impl Iterator<Item = (Kind, u32)> {
    Kind::ANIMALS.into_iter().zip(WINS_NEEDED)
}

pub fn unlocked(battles_won: u32) -> impl Iterator<Item = Kind> {
    thresholds().filter(move |&(_, needed)| needed <= battles_won).map(|(kind, _)| kind)
}

/// The next animal to join, and how many more battles that takes.
pub fn next_unlock(battles_won: u32) -> Option<(Kind, u32)> {
    thresholds().find(|&(_, needed)| needed > battles_won).map(|(kind, needed)| (kind, needed - battles_won))
}
