//! Puzzles: make a chain of some length with the pairs given.
//!
//! `assets/chains/puzzles.tsv` holds them, and the example `chains_puzzles` makes that file.

mod attempt;
mod chapter;
mod form;
mod solver;

use std::sync::LazyLock;

pub use attempt::Attempt;
pub use chapter::Chapter;
pub use form::{Form, Joint};
pub use solver::{Solution, Survey, survey};

use super::field::{Field, Rows};
use super::rules::Pair;
use super::study::read_pairs;

/// The link's key, whose value is a puzzle's number or [`ALL`] for the list.
pub const KEY: &str = "puzzle";
pub const ALL: &str = "all";
/// The compact field, whose cells are larger on a phone.
pub const ROWS: Rows = Rows::Ten;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From 1.
    pub number: usize,
    pub chapter: Chapter,
    /// The length of chain that solves it.
    pub goal: u32,
    pub pairs: Vec<Pair>,
    pub field: Field,
}

pub fn all() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("../../../../assets/chains/puzzles.tsv").lines().skip(1);
        lines.map(|line| read(line).expect("the embedded puzzles are well formed")).collect()
    });
    &PUZZLES
}

fn read(line: &str) -> Option<Puzzle> {
    let [number, chapter, goal, pairs, field] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
    Some(Puzzle {
        number: number.parse().ok()?,
        chapter: Chapter::ALL.into_iter().find(|known| known.key() == chapter)?,
        goal: goal.parse().ok()?,
        pairs: read_pairs(pairs).ok()?,
        field: Field::read(field, ROWS).ok()?,
    })
}
