//! The lab's words, with those that it takes from the other screens.

use crate::games::chains::rules::field::Pop;
use crate::games::chains::scenes::shared::words::figure;
pub use crate::games::chains::scenes::shared::words::{
    HOW_TO_STEER, LAB, N_CHAIN, POINTS, PUZZLES, cell, colour, list, pair, placed,
};
use crate::play::Text;
use crate::play::text::texts;

texts! {
    pub BLOBS: "{0} {0?blob|blobs}", "{0}個";
    pub CHAIN_AND_POINTS: "{0}-chain, {1} points.", "{0}連鎖、{1}点。";
    GROUP: "{0} {1}", "{1}{0}個";
}

/// The groups of a link in words, such as "4 red, 5 blue".
pub fn groups(pop: &Pop) -> Text {
    list(pop.groups.iter().map(|group| GROUP.with(&[&group.size(), &colour(group.colour)])))
}

pub fn number(value: u32) -> Text {
    figure(value.into())
}

pub fn total(pops: &[Pop]) -> Text {
    number(pops.iter().map(|pop| pop.score.points()).sum())
}
