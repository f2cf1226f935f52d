//! Words that the lab and the puzzles share.

use crate::games::chains::field::{Cell, Colour, Pop};
use crate::games::chains::rules::{Pair, Placement};
use crate::games::chains::scene::words::figure;
use crate::play::Text;
use crate::play::text::texts;

texts! {
    pub LAB: "Lab", "ラボ";
    pub LAB_SUMMARY: "Lab, {0} {0?blob|blobs}", "ラボ・{0}個";
    pub PUZZLES: "Puzzles", "パズル";
    pub PUZZLE_NUMBER: "Puzzle {0}", "第{0}問";
    pub N_CHAIN: "{0}-chain", "{0}連鎖";
    pub POINTS: "{0} points", "{0}点";
    pub CHAIN_AND_POINTS: "{0}-chain, {1} points.", "{0}連鎖、{1}点。";
    pub AND: "{0}, {1}", "{0}、{1}";
    EMPTY: "empty", "空き";
    GARBAGE: "garbage", "おじゃま";
    RED: "red", "赤";
    BLUE: "blue", "青";
    YELLOW: "yellow", "黄";
    GREEN: "green", "緑";
    PURPLE: "purple", "紫";
    GROUP: "{0} {1}", "{1}{0}個";
    PAIR: "{0} and {1}", "{0}と{1}";
    PLACED: "{0} in column {1}, {2} {3}", "{1}列目に{0}、その{3}に{2}";
    ABOVE: "above it", "上";
    RIGHT: "on its right", "右";
    BELOW: "below it", "下";
    LEFT: "on its left", "左";
    pub HOW_TO_STEER: "Drag sideways, tap to turn, pull down to drop.", "横になぞって移動、タップで回転、下に引いて落とします。";
    pub IN_HAND: "In hand: {0}.", "手持ち：{0}。";
}

pub fn cell(cell: Cell) -> Text {
    match cell {
        Cell::Empty => EMPTY,
        Cell::Garbage => GARBAGE,
        Cell::Blob(blob) => colour(blob),
    }
}

pub fn colour(colour: Colour) -> Text {
    [RED, BLUE, YELLOW, GREEN, PURPLE][colour.index()].clone()
}

pub fn list(items: impl Iterator<Item = Text>) -> Text {
    items.reduce(|before, item| AND.with(&[&before, &item])).unwrap_or_default()
}

/// Such as "4 red, 5 blue".
pub fn groups(pop: &Pop) -> Text {
    list(pop.groups.iter().map(|group| GROUP.with(&[&group.size(), &colour(group.colour)])))
}

pub fn pair(pair: Pair) -> Text {
    PAIR.with(&[&colour(pair.pivot), &colour(pair.partner)])
}

pub fn placed(pair: Pair, placement: Placement) -> Text {
    let side = &[ABOVE, RIGHT, BELOW, LEFT][placement.side as usize];
    PLACED.with(&[&colour(pair.pivot), &(placement.column + 1), &colour(pair.partner), side])
}

pub fn number(value: u32) -> Text {
    figure(value.into())
}

pub fn total(pops: &[Pop]) -> Text {
    number(pops.iter().map(|pop| pop.score.points()).sum())
}
