//! Animal Shogi's card on the records page.

use super::words::PERFECT;
use crate::games::shogi::rules::{Level, Shogi};
use crate::games::shogi::study::{BundledPuzzle, Grade, SolvedPuzzles};
use crate::play::text::texts;
use crate::play::{Game, Store, Text};
use crate::ui::records::{Figure, Figures, PUZZLES_SOLVED, numbered_levels};

texts! {
    MIXED: "Mixed puzzles", "おまかせの問題";
}

pub fn figures(store: &mut Store) -> Vec<Figures> {
    let mut opponents = numbered_levels(Level::ALL.len());
    opponents.push((Level::ALL.len(), PERFECT));
    let solved = SolvedPuzzles::load(store);
    let (bundled, mined) =
        (solved.count(None), Grade::ALL.into_iter().map(|grade| solved.count(Some(grade))));
    let puzzles = vec![
        Figure::count(PUZZLES_SOLVED, bundled + mined.sum::<usize>()),
        Figure::out_of(MIXED, bundled, BundledPuzzle::COUNT),
    ];
    vec![Figures(Text::default(), puzzles), Figures::results(store, Shogi::NAME, opponents)]
}
