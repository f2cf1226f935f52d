//! Solves a puzzle by trying every way to play its pairs. Three pairs have only about 10,000 ways, so it
//! answers at once.

use crate::games::chains::rules::field::Field;
use crate::games::chains::rules::{Pair, Placement, place, placements};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub placements: Vec<Placement>,
    /// The field with the last pair placed, about to pop.
    pub field: Field,
}

#[derive(Clone, Debug, Default)]
pub struct Solutions {
    /// How many ways to play there are. Each ends when it solves the puzzle or runs out of pairs.
    pub ways: usize,
    pub solutions: Vec<Solution>,
}

impl Solutions {
    /// The shortest solution that leaves the fewest blobs, which is the easiest to understand.
    pub fn neatest(&self) -> Option<&Solution> {
        self.solutions.iter().min_by_key(|solution| {
            let mut after = solution.field;
            after.resolve();
            (solution.placements.len(), after.occupied().count())
        })
    }
}

/// Tries the pairs in order on a settled field, for a chain of at least `goal` links.
pub fn solve(field: &Field, pairs: &[Pair], goal: u32) -> Solutions {
    let mut found = Solutions::default();
    explore(field, pairs, goal, &mut Vec::new(), &mut found);
    found
}

fn explore(field: &Field, pairs: &[Pair], goal: u32, line: &mut Vec<Placement>, found: &mut Solutions) {
    let Some((&pair, rest)) = pairs.split_first() else { return found.ways += 1 };
    for placement in placements(field).distinct(pair) {
        let placed = place(field, pair, placement);
        let mut after = placed;
        line.push(placement);
        if after.count_links() >= goal {
            found.ways += 1;
            found.solutions.push(Solution { placements: line.clone(), field: placed });
        } else {
            explore(&after, rest, goal, line, found);
        }
        line.pop();
    }
}
