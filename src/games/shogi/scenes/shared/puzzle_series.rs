//! Which puzzles there are, and which of them the player has solved.

use crate::games::shogi::study::{BundledPuzzle, Grade};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::Store;

texts! {
    BUNDLED: "Puzzle {0}", "パズル {0}";
    MINED: "Win in {0}, no. {1}", "{0}手で勝ち その{1}";
}

const SAVE_KEY: &str = "shogi.puzzles";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleId {
    /// The grade of the endless series that the puzzle is in, or `None` for a bundled puzzle.
    pub grade: Option<Grade>,
    /// The puzzle's number in its series, counted from 1.
    pub number: u32,
}

/// The number of the last puzzle in a series.
pub fn last_number(grade: Option<Grade>) -> u32 {
    if grade.is_some() { u32::MAX } else { BundledPuzzle::COUNT as u32 }
}

impl PuzzleId {
    pub fn name(self) -> Text {
        match self.grade {
            Some(grade) => MINED.with(&[&grade.plies(), &self.number]),
            None => BUNDLED.with(&[&self.number]),
        }
    }
}

/// The puzzles that this player has solved, each as its series and its number.
pub struct SolvedPuzzles(Vec<[u32; 2]>);

/// The number under which a series is saved. It is the grade's plies, or 0 for the bundled puzzles.
fn series(grade: Option<Grade>) -> u32 {
    grade.map_or(0, |grade| grade.plies().into())
}

impl SolvedPuzzles {
    pub fn load(store: &mut Store) -> Self {
        Self(store.load(SAVE_KEY).unwrap_or_default())
    }

    /// Marks a puzzle as solved. It reads the save afresh, so that what another tab has solved is kept.
    pub fn add(store: &mut Store, id: PuzzleId) -> Self {
        let mut solved = Self::load(store);
        if !solved.has(id) {
            solved.0.push([series(id.grade), id.number]);
            store.save(SAVE_KEY, &solved.0);
        }
        solved
    }

    fn has(&self, id: PuzzleId) -> bool {
        self.0.contains(&[series(id.grade), id.number])
    }

    /// How many puzzles are solved in the endless series of this grade, or with no grade among the bundled
    /// puzzles.
    pub fn count(&self, grade: Option<Grade>) -> usize {
        self.0.iter().filter(|[of, _]| *of == series(grade)).count()
    }

    /// The first unsolved puzzle after this number. After the last number it starts again from 1.
    pub fn next(&self, grade: Option<Grade>, number: u32) -> PuzzleId {
        let last = last_number(grade);
        let following =
            |id: PuzzleId| PuzzleId { grade, number: if id.number < last { id.number + 1 } else { 1 } };
        let mut id = following(PuzzleId { grade, number });
        for _ in 0..self.0.len() {
            if self.has(id) {
                id = following(id);
            }
        }
        id
    }

    /// The puzzle at which a series resumes. An endless series goes on after the puzzle solved last, so
    /// that a skipped one is not offered again. The bundled series goes to its first unsolved puzzle.
    pub fn resume(&self, grade: Option<Grade>) -> PuzzleId {
        let latest = self.0.iter().rfind(|[of, _]| *of == series(grade));
        self.next(grade, latest.filter(|_| grade.is_some()).map_or(0, |[_, number]| *number))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Memory;

    #[test]
    fn two_tabs_keep_each_others_puzzles_and_the_next_is_unsolved() {
        let (memory, grade) = (Memory::default(), Grade::new(5));
        let (mut first, mut second) = (Store::new(memory.clone()), Store::new(memory));
        SolvedPuzzles::add(&mut first, PuzzleId { grade, number: 2 });
        SolvedPuzzles::add(&mut second, PuzzleId { grade: None, number: 1 });
        SolvedPuzzles::add(&mut second, PuzzleId { grade, number: 1 });
        let solved = SolvedPuzzles::add(&mut first, PuzzleId { grade, number: 1 });
        assert_eq!([grade, None, Grade::new(3)].map(|grade| solved.count(grade)), [2, 1, 0]);
        assert_eq!(solved.resume(grade).number, 3);
        assert_eq!(solved.next(grade, last_number(grade)).number, 3);
    }
}
