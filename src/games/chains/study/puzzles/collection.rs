//! The thirty puzzles of the list, and those that seeds have made.

use std::sync::{LazyLock, Mutex};

use super::{Chapter, Puzzle, ROWS, generator};
use crate::games::chains::rules::field::Field;
use crate::games::chains::study::read_pairs;

pub fn all() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("../../../../../assets/chains/puzzles.tsv").lines().skip(1);
        lines.map(|line| read(line).expect("the embedded puzzles are well formed")).collect()
    });
    &PUZZLES
}

/// The puzzle that a seed makes. Each is made once and never freed, so that an [`super::Attempt`] can borrow
/// it as it does those of the list.
pub fn random(seed: u64) -> &'static Puzzle {
    static MADE: Mutex<Vec<&Puzzle>> = Mutex::new(Vec::new());
    let mut made = MADE.lock().expect("making a puzzle does not panic");
    made.iter().copied().find(|puzzle| puzzle.seed == Some(seed)).unwrap_or_else(|| {
        let puzzle = &*Box::leak(Box::new(generator::from_seed(seed)));
        made.push(puzzle);
        puzzle
    })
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
