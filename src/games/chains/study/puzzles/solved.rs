//! Which puzzles this player has solved.

use std::collections::BTreeSet;

use super::{Puzzle, all};
use crate::play::Store;

/// The numbers of the solved puzzles.
#[derive(Default)]
pub struct Solved(BTreeSet<usize>);

impl Solved {
    pub const KEY: &str = "chains.puzzles";

    pub fn load(store: &mut Store) -> Self {
        Self(store.load(Self::KEY).unwrap_or_default())
    }

    /// Marks a puzzle as solved. It reads the store afresh, so that what another tab has solved is kept.
    pub fn add(store: &mut Store, puzzle: &Puzzle) {
        let mut solved = Self::load(store);
        if solved.0.insert(puzzle.number) {
            store.save(Self::KEY, &solved.0);
        }
    }

    pub fn has(&self, puzzle: &Puzzle) -> bool {
        self.0.contains(&puzzle.number)
    }

    pub fn count(&self) -> usize {
        all().iter().filter(|puzzle| self.has(puzzle)).count()
    }

    pub fn first_unsolved(&self) -> Option<&'static Puzzle> {
        all().iter().find(|puzzle| !self.has(puzzle))
    }
}
