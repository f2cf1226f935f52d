//! Animal Shogi's records and its daily puzzle.

use super::links;
use super::puzzle_notes::stars;
use super::puzzle_series::{PuzzleId, SolvedPuzzles};
use crate::games::shogi::rules::{Level, Opponent, Position, Shogi, Strength};
use crate::games::shogi::study::{BundledPuzzle, Grade};
use crate::play::text::texts;
use crate::play::{Game, Link, Record, Text};
use crate::ui::Store;
use crate::ui::feats::{Challenge, Feats, Figure, Figures, Outcome, PUZZLES_SOLVED, Results};

texts! {
    TASK: "Find the winning moves.", "勝ちの手を見つけよう。";
    MIXED: "Mixed puzzles", "おまかせの問題";
}

pub const FEATS: Feats = Feats { records, challenge: Some(Challenge { task: TASK, link, stars }) };

/// The link to a day's puzzle. The days take the bundled puzzles in turn, because those need no tablebase
/// file.
fn link(day: u32) -> Link {
    links::puzzle(PuzzleId { grade: None, number: day % BundledPuzzle::COUNT as u32 + 1 })
}

/// Counts a game that has just ended, if it was against the computer from the usual start.
pub fn enter(store: &mut Store, record: &Record<Shogi>) {
    let (setup, Some(ending)) = (record.setup(), record.state().ending()) else { return };
    if let Opponent::Computer { strength, side } = setup.opponent
        && setup.start == Position::start()
    {
        let outcome = match ending.winner {
            Some(winner) if winner == side => Outcome::Lost,
            Some(_) => Outcome::Won,
            None => Outcome::Drawn,
        };
        let index = match strength {
            Strength::Level(level) => usize::from(level.number() - 1),
            Strength::Perfect => Level::ALL.len(),
        };
        Results::enter(store, Shogi::NAME, index, outcome);
    }
}

fn records(store: &mut Store) -> Vec<Figures> {
    let mut opponents = Results::numbered(Level::ALL.len());
    opponents.push(super::words::PERFECT);
    let solved = SolvedPuzzles::load(store);
    let (bundled, mined) =
        (solved.count(None), Grade::ALL.into_iter().map(|grade| solved.count(Some(grade))));
    let puzzles = vec![
        Figure::count(PUZZLES_SOLVED, bundled + mined.sum::<usize>()),
        Figure::out_of(MIXED, bundled, BundledPuzzle::COUNT),
    ];
    vec![Figures(Text::default(), puzzles), Results::load(store, Shogi::NAME).figures(opponents)]
}
