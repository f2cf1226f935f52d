//! Which puzzles there are, and which of them the player has solved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{BundledPuzzle, Grade};
use crate::play::saves::Merge;
use crate::play::text::texts;
use crate::play::{Day, Link, LinkError, Store, Text, errors, quote};

errors! {
    /// Why a link's keys do not name a puzzle.
    pub enum PuzzleLinkError from [Link(LinkError)] {
        UnknownGrade { text: String }: "In the link, win must be an odd number from 3 to 15, not {0}.",
            "リンクの win は 3、5、7、9、11、13、15 のどれかにしてください。{0}は使えません。";
    }
}

texts! {
    BUNDLED: "Puzzle {0}", "パズル {0}";
    MINED: "Win in {0}, no. {1}", "{0}手で勝ち その{1}";
}

const NUMBER_KEY: &str = "puzzle";
/// The key whose value is the length in plies of an endless puzzle's win.
const GRADE_KEY: &str = "win";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleId {
    /// The grade of the endless series that the puzzle is in, or `None` for a bundled puzzle.
    pub grade: Option<Grade>,
    /// The puzzle's number in its series, counted from 1.
    pub number: u32,
}

/// The number of the last puzzle in a series.
fn last_number(grade: Option<Grade>) -> u32 {
    if grade.is_some() { u32::MAX } else { BundledPuzzle::COUNT as u32 }
}

impl PuzzleId {
    /// The days take the bundled puzzles in turn, because those need no file of the tablebase.
    pub fn daily(Day(day): Day) -> Self {
        Self { grade: None, number: day % BundledPuzzle::COUNT as u32 + 1 }
    }

    pub fn is_named_in(link: &Link) -> bool {
        link.get(NUMBER_KEY).or(link.get(GRADE_KEY)).is_some()
    }

    /// The puzzle that a link names. With no number, that is the first of its series.
    pub fn read(link: &Link) -> Result<Self, PuzzleLinkError> {
        let read = |text: &str| {
            let grade = text.parse().ok().and_then(Grade::new);
            grade.ok_or_else(|| PuzzleLinkError::UnknownGrade { text: quote(text) })
        };
        let grade = link.get(GRADE_KEY).map(read).transpose()?;
        let number = link.number(NUMBER_KEY, 1..=last_number(grade).into())?.unwrap_or(1);
        Ok(Self { grade, number: number as u32 })
    }

    pub fn write(self, link: &mut Link) {
        link.set(NUMBER_KEY, self.number);
        self.grade.inspect(|grade| link.set(GRADE_KEY, grade.plies()));
    }

    /// The puzzle and its solution, unless it is an endless one.
    pub fn bundled(self) -> Option<BundledPuzzle> {
        self.grade.is_none().then(|| BundledPuzzle::numbered(self.number as usize))?
    }

    pub fn name(self) -> Text {
        match self.grade {
            Some(grade) => MINED.with(&[&grade.plies(), &self.number]),
            None => BUNDLED.with(&[&self.number]),
        }
    }
}

/// The puzzles that this player has solved, in order, each as its series and its number.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SolvedPuzzles(Vec<[u32; 2]>);

/// The number under which a series is saved. It is the grade's plies, or 0 for the bundled puzzles.
fn series(grade: Option<Grade>) -> u32 {
    grade.map_or(0, |grade| grade.plies().into())
}

impl Merge for SolvedPuzzles {
    /// A list that has all of the other and more keeps its order. Otherwise nothing tells which puzzle was
    /// solved last, so the two are joined in the order of their numbers.
    fn merge(self, other: Self) -> Self {
        let [ours, theirs] = [&self, &other].map(|solved| BTreeSet::from_iter(solved.0.iter().copied()));
        match (ours.is_superset(&theirs), theirs.is_superset(&ours)) {
            (true, false) => self,
            (false, true) => other,
            _ => Self(ours.union(&theirs).copied().collect()),
        }
    }
}

impl SolvedPuzzles {
    pub const KEY: &str = "shogi.puzzles";

    pub fn load(store: &mut Store) -> Self {
        store.load(Self::KEY).unwrap_or_default()
    }

    /// Marks a puzzle as solved. It reads the save afresh, so that what another tab has solved is kept.
    pub fn add(store: &mut Store, id: PuzzleId) -> Self {
        let mut solved = Self::load(store);
        if !solved.has(id) {
            solved.0.push([series(id.grade), id.number]);
            store.save(Self::KEY, &solved);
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

    /// The puzzle to offer after a daily one. It is the first unsolved bundled puzzle other than that one
    /// and tomorrow's, which would be spoilt.
    pub fn after_daily(&self, daily: PuzzleId, today: Day) -> PuzzleId {
        let barred = [daily, PuzzleId::daily(Day(today.0 + 1))];
        let all = (1..=last_number(None)).map(|number| PuzzleId { grade: None, number });
        all.filter(|id| !barred.contains(id)).min_by_key(|&id| self.has(id)).unwrap_or(daily)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::saves::Memory;

    #[test]
    fn two_tabs_keep_each_others_puzzles_and_the_next_is_unsolved() {
        let (memory, grade) = (Memory::default(), Grade::new(5));
        let (mut first, mut second) = (Store::new(memory.clone(), 1), Store::new(memory, 2));
        SolvedPuzzles::add(&mut first, PuzzleId { grade, number: 2 });
        SolvedPuzzles::add(&mut second, PuzzleId { grade: None, number: 1 });
        SolvedPuzzles::add(&mut second, PuzzleId { grade, number: 1 });
        let solved = SolvedPuzzles::add(&mut first, PuzzleId { grade, number: 1 });
        assert_eq!([grade, None, Grade::new(3)].map(|grade| solved.count(grade)), [2, 1, 0]);
        assert_eq!(solved.resume(grade).number, 3);
        assert_eq!(solved.next(grade, last_number(grade)).number, 3);
    }

    #[test]
    fn a_link_names_a_puzzle_or_says_what_is_wrong() {
        let read = |keys: &str| PuzzleId::read(&format!("#/shogi?{keys}").parse().unwrap());
        assert_eq!(read("win=7"), Ok(PuzzleId { grade: Grade::new(7), number: 1 }));
        for (keys, reason) in
            [("win=4", "odd number"), ("puzzle=0", "from 1 to"), ("puzzle=99999", "from 1 to")]
        {
            assert!(read(keys).unwrap_err().to_string().contains(reason), "{keys}");
        }
    }

    #[test]
    fn merging_unites_the_lists_in_either_order_and_repeats_harmlessly() {
        let of = |numbers: &[u32]| SolvedPuzzles(numbers.iter().map(|&number| [3, number]).collect());
        for (a, b, both) in [
            (of(&[5, 2]), of(&[5]), of(&[5, 2])),
            (of(&[5, 2]), of(&[2, 5]), of(&[2, 5])),
            (of(&[5, 2]), of(&[9, 1]), of(&[1, 2, 5, 9])),
        ] {
            assert_eq!(a.clone().merge(b.clone()), both);
            assert_eq!(b.clone().merge(a), both);
            assert_eq!(both.clone().merge(b), both);
        }
    }

    #[test]
    fn a_daily_puzzle_leads_neither_to_itself_nor_to_tomorrows() {
        let all = SolvedPuzzles((1..=last_number(None)).map(|number| [0, number]).collect());
        for (solved, day, next) in [(SolvedPuzzles::default(), 0, 3), (all.clone(), 199, 2), (all, 7, 1)] {
            assert_eq!(solved.after_daily(PuzzleId::daily(Day(day)), Day(day)).number, next);
        }
    }
}
