//! The puzzles that ship with the game, and so need no file of the tablebase.

use super::{Grade, Puzzle};
use crate::games::shogi::ai::{Level, Search, Style};
use crate::games::shogi::rules::{Action, Move, Position, Shogi};
use crate::play::Game;

/// Each line is one puzzle: its FEN as far as the side to move, a tab, and the moves of its solution.
const LIST: &str = include_str!("../../../../assets/shogi/puzzles.txt");

/// The limits of the search that refutes a wrong move. It sees past the end of the longest bundled puzzle,
/// and finishes before the reply is due on screen.
const REPLY_DEPTH: i8 = 10;
const REPLY_NODES: u64 = 60_000;

/// A puzzle with its whole solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BundledPuzzle {
    pub puzzle: Puzzle,
    /// Both sides' moves to the end, with the longest defence. Each of the player's moves but the last is
    /// the only one that wins so soon, so any other can be called wrong. As the last move, any that wins
    /// must be accepted.
    pub line: Vec<Move>,
}

impl BundledPuzzle {
    pub const COUNT: usize = 200;

    /// The puzzle with this number, counted from 1. The grades cycle through wins in 3, 5, 7 and 9.
    pub fn numbered(number: usize) -> Option<Self> {
        let (fen, moves) = LIST.lines().nth(number.checked_sub(1)?)?.split_once('\t')?;
        let position: Position = fen.parse().ok()?;
        let (mut game, mut line) = (Shogi::new(position), Vec::new());
        for word in moves.split(' ') {
            let Action::Move(played) = game.read_action(word).ok()? else { return None };
            game.apply(&Action::Move(played)).ok()?;
            line.push(played);
        }
        let grade = Grade::new(line.len() as u8)?;
        Some(Self { puzzle: Puzzle { position, grade, solution: line[0] }, line })
    }

    /// Starts a search for the reply that refutes the wrong move just played. Panics if the game is over.
    pub fn refute(game: &Shogi) -> Search {
        let style = Style { depth: REPLY_DEPTH, nodes: REPLY_NODES, noise: 0, ..Style::of(Level::ALL[3]) };
        Search::with_style(game, style, 0)
    }
}
