//! Words that the lab and the puzzles share.

use crate::games::chains::field::Pop;
use crate::games::chains::scenes::words::figure;
pub use crate::games::chains::scenes::words::{LAB, N_CHAIN, PUZZLES, cell, colour, list, pair, placed};
use crate::play::Text;
use crate::play::text::texts;

texts! {
    pub LAB_SUMMARY: "Lab, {0} {0?blob|blobs}", "ラボ・{0}個";
    pub PUZZLE_NUMBER: "Puzzle {0}", "第{0}問";
    pub POINTS: "{0} points", "{0}点";
    pub CHAIN_AND_POINTS: "{0}-chain, {1} points.", "{0}連鎖、{1}点。";
    GROUP: "{0} {1}", "{1}{0}個";
    pub HOW_TO_STEER: "Drag sideways, tap to turn, pull down to drop.", "横になぞって移動、タップで回転、下に引いて落とします。";
    pub IN_HAND: "In hand: {0}.", "手持ち：{0}。";
}

/// Such as "4 red, 5 blue".
pub fn groups(pop: &Pop) -> Text {
    list(pop.groups.iter().map(|group| GROUP.with(&[&group.size(), &colour(group.colour)])))
}

pub fn number(value: u32) -> Text {
    figure(value.into())
}

pub fn total(pops: &[Pop]) -> Text {
    number(pops.iter().map(|pop| pop.score.points()).sum())
}
