//! One puzzle: a field, the pairs to place in it, and the chain to make.

use super::Chapter;
use crate::games::chains::rules::Pair;
use crate::games::chains::rules::field::{Field, Rows};

/// Puzzles use the compact field, whose cells are larger on a phone.
pub const ROWS: Rows = Rows::Ten;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The puzzle's number in the list, from 1, or 0 if it was made from a seed.
    pub number: usize,
    pub seed: Option<u64>,
    pub chapter: Chapter,
    /// The length of chain that solves it.
    pub goal: u32,
    pub pairs: Vec<Pair>,
    pub field: Field,
}
