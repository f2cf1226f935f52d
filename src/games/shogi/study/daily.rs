//! The puzzles that ship with the game, and so need no file of the tablebase.

use super::{Grade, Puzzle};
use crate::games::shogi::rules::{Action, Move, Position, Shogi};
use crate::play::Game;

/// A line a puzzle: its FEN up to the side to move, a tab, and its moves.
const LIST: &str = include_str!("../../../../assets/shogi/puzzles.txt");

/// A puzzle with its whole solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyPuzzle {
    pub puzzle: Puzzle,
    /// Both sides' moves to the end, with the longest defence. Each of the solver's moves but the
    /// last is the only one that wins so soon, so any other can be called wrong. At the last, accept
    /// any move that wins.
    pub line: Vec<Move>,
}

/// The puzzles, whose grades go round from a win in 3 to a win in 9. Only those taken are parsed,
/// so `nth` and `len` are quick.
pub fn daily_puzzles() -> impl ExactSizeIterator<Item = DailyPuzzle> {
    Listed(LIST.lines().collect::<Vec<_>>().into_iter())
}

struct Listed(std::vec::IntoIter<&'static str>);

impl Iterator for Listed {
    type Item = DailyPuzzle;

    fn next(&mut self) -> Option<DailyPuzzle> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<DailyPuzzle> {
        self.0.nth(skipped).map(|line| read(line).expect("the list is tested"))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Listed {}

fn read(text: &str) -> Option<DailyPuzzle> {
    let (fen, moves) = text.split_once('\t')?;
    let position: Position = fen.parse().ok()?;
    let (mut game, mut line) = (Shogi::new(position), Vec::new());
    for word in moves.split(' ') {
        let Action::Move(played) = game.read_action(word).ok()? else { return None };
        game.apply(&Action::Move(played)).ok()?;
        line.push(played);
    }
    let grade = Grade::new(line.len() as u8)?;
    Some(DailyPuzzle { puzzle: Puzzle { position, grade, solution: line[0] }, line })
}
