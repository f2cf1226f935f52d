//! How an attempt at a puzzle is saved, listed and counted.

use crate::games::chains::art::thumbnail;
use crate::games::chains::scenes::shared::links;
use crate::games::chains::scenes::shared::words::{N_CHAIN, PAIRS_PLACED};
use crate::games::chains::study::puzzles::{self, Attempt, Puzzle, Solved, Stars};
use crate::play::text::texts;
use crate::play::{Day, Link, Playable, Record, Seat, Stake, Store, Summary, Text};
use crate::ui::words::{SOLVED, list};

texts! {
    PUZZLE_NUMBER: "Puzzle {0}", "第{0}問";
    PUZZLE: "Puzzle", "パズル";
}

pub fn name(puzzle: &Puzzle) -> Text {
    if puzzle.seed.is_some() { PUZZLE } else { PUZZLE_NUMBER.with(&[&puzzle.number]) }
}

impl Playable for Attempt {
    type Notes = Stars;

    fn seats(_puzzle: &Self::Setup) -> Vec<Seat> {
        vec![Seat::Here]
    }

    /// A solved puzzle is pictured at its start, since its chain may have left nothing to tell it by.
    fn summary(record: &Record<Self>, _stars: &Stars) -> Summary {
        let (attempt, puzzle) = (record.state(), record.setup());
        let (is_solved, goal) = (attempt.is_solved(), N_CHAIN.with(&[&puzzle.goal]));
        let placed = PAIRS_PLACED.with(&[&record.actions().len(), &puzzle.pairs.len()]);
        Summary {
            title: name(puzzle),
            detail: if is_solved { goal } else { list([goal, placed]) },
            result: is_solved.then_some(SOLVED),
            picture: thumbnail::picture([if is_solved { &puzzle.field } else { &attempt.field }]),
        }
    }

    fn stake(_record: &Record<Self>, _stars: &Stars) -> Stake {
        Stake::EveryEnding
    }

    fn award(record: &Record<Self>, _stars: &mut Stars, _origin: &str, store: &mut Store) {
        if record.setup().seed.is_none() {
            Solved::add(store, record.setup());
        }
    }

    fn is_daily(puzzle: &Self::Setup, day: Day) -> bool {
        puzzle.seed == Some(puzzles::daily_seed(day))
    }

    fn stars(_record: &Record<Self>, stars: &Stars) -> u8 {
        stars.count()
    }

    fn is_practice(_puzzle: &Self::Setup) -> bool {
        true
    }

    fn resumes(_puzzle: &Self::Setup) -> bool {
        true
    }

    fn has_begun(record: &Record<Self>, stars: &Stars) -> bool {
        !record.line().is_empty() || *stars < Stars::default()
    }

    fn shared_link(record: &Record<Self>) -> Link {
        links::without_answer(record, Self::is_solved)
    }
}
