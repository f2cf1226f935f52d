//! Puzzles: make a chain of some length with the pairs given.
//!
//! `assets/chains/puzzles.tsv` holds them, and the example `chains_puzzles` makes that file.

mod attempt;
mod chapter;
mod form;
mod maker;
mod solver;

use std::sync::{LazyLock, Mutex};

pub use attempt::Attempt;
pub use chapter::Chapter;
pub use form::Form;
pub use maker::{Recipe, candidate};
pub use solver::survey;

pub(super) use form::Joint;

use super::field::{Field, Rows};
use super::rules::Pair;
use super::study::read_pairs;
use crate::play::{Game, Link};

/// The link's key, whose value is a puzzle's number, [`ALL`] for the list or [`RANDOM`].
pub const KEY: &str = "puzzle";
pub const ALL: &str = "all";
/// The puzzle that the link's `seed` makes.
pub const RANDOM: &str = "random";
/// The compact field, whose cells are larger on a phone.
pub const ROWS: Rows = Rows::Ten;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From 1, or 0 if it was made from a seed.
    pub number: usize,
    pub seed: Option<u64>,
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

/// The puzzle that a seed makes. Each is made once, and then lasts as those of the list do.
pub fn random(seed: u64) -> &'static Puzzle {
    static MADE: Mutex<Vec<&Puzzle>> = Mutex::new(Vec::new());
    let mut made = MADE.lock().expect("making a puzzle does not panic");
    made.iter().copied().find(|puzzle| puzzle.seed == Some(seed)).unwrap_or_else(|| {
        let puzzle = &*Box::leak(Box::new(maker::from_seed(seed)));
        made.push(puzzle);
        puzzle
    })
}

/// The link to [`random`]'s puzzle, without the work of making it.
pub fn random_link(seed: u64) -> Link {
    let mut link = Link::new(Attempt::NAME);
    link.set("v", Attempt::VERSION);
    link.set(KEY, RANDOM);
    link.set("seed", seed);
    link
}

fn read(line: &str) -> Option<Puzzle> {
    let [number, chapter, goal, pairs, field] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
    Some(Puzzle {
        number: number.parse().ok()?,
        seed: None,
        chapter: Chapter::ALL.into_iter().find(|known| known.key() == chapter)?,
        goal: goal.parse().ok()?,
        pairs: read_pairs(pairs).ok()?,
        field: Field::read(field, ROWS).ok()?,
    })
}
