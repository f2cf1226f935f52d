//! The puzzles that ship with the game, and so need no file of the tablebase.

use super::{Grade, Puzzle};
use crate::games::shogi::ai::{Level, Search, Style};
use crate::games::shogi::rules::{Action, Move, Position, Shogi};
use crate::play::Game;

/// A line a puzzle: its FEN up to the side to move, a tab, and its moves.
const LIST: &str = include_str!("../../../../assets/shogi/puzzles.txt");

/// The search for a reply to a wrong move sees past the end of the longest puzzle, and is done by the time
/// that the reply is due.
const REPLY_DEPTH: i8 = 10;
const REPLY_NODES: u64 = 60_000;

/// A puzzle with its whole solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub puzzle: Puzzle,
    /// Both sides' moves to the end, with the longest defence. Each of the solver's moves but the
    /// last is the only one that wins so soon, so any other can be called wrong. At the last, accept
    /// any move that wins.
    pub line: Vec<Move>,
}

impl Listed {
    pub const COUNT: usize = 200;

    /// Counted from 1. The grades go round from a win in 3 to a win in 9.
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

    /// Looks for the reply that spoils the wrong move just played. Panics if the game is over.
    pub fn refute(game: &Shogi) -> Search {
        let style = Style { depth: REPLY_DEPTH, nodes: REPLY_NODES, whim: 0, ..Style::of(Level::ALL[3]) };
        Search::with_style(game, style, 0)
    }
}
