//! Animal Shogi's card on the records page.

use super::rivals;
use crate::games::shogi::rules::{Shogi, Strength};
use crate::games::shogi::study::{BundledPuzzle, Grade, SolvedPuzzles};
use crate::play::text::texts;
use crate::play::{Game, Store, Text};
use crate::ui::Icon;
use crate::ui::records::{Figure, Figures, PUZZLES_SOLVED};

texts! {
    MIXED: "Mixed puzzles", "おまかせの問題";
}

pub fn figures(store: &mut Store) -> Vec<Figures> {
    let named = |strength| (rivals::tally_index(strength), rivals::animal(strength).name());
    let opponents = Strength::all().map(named).collect();
    let solved = SolvedPuzzles::load(store);
    let (bundled, mined) =
        (solved.count(None), Grade::ALL.into_iter().map(|grade| solved.count(Some(grade))));
    let puzzles = vec![
        Figure::count(PUZZLES_SOLVED, bundled + mined.sum::<usize>()).sticker(Icon::Puzzle),
        Figure::out_of(MIXED, bundled, BundledPuzzle::COUNT),
    ];
    vec![Figures(Text::default(), puzzles), Figures::results(store, Shogi::NAME, opponents)]
}
