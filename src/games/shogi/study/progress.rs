//! The record of an attempt at a puzzle: the player's right moves and the replies to them.
//!
//! An endless puzzle's position is not known until the tablebase has been read, but its saved attempt must
//! be listed and merged without that. So the record holds the moves as they are written, and [`replay`]
//! checks them against the rules once the position is there.

use super::{Puzzle, PuzzleId, PuzzleLinkError};
use crate::games::shogi::rules::{Opponent, Setup, Shogi, Side, Strength};
use crate::play::{Game, Link, Record, errors};

errors! {
    /// Why an attempt's link or move is refused.
    pub enum ProgressError from [Link(PuzzleLinkError)] {
        AlreadySolved: "The puzzle is already solved.", "このパズルはもう解けています。";
    }
}

/// How far an attempt has got. The defence is perfect, so every win takes just the puzzle's length.
#[derive(Clone)]
pub struct PuzzleProgress {
    plies_left: usize,
}

impl PuzzleProgress {
    pub fn plies_left(&self) -> usize {
        self.plies_left
    }
}

impl Game for PuzzleProgress {
    const NAME: &'static str = Shogi::NAME;
    const VERSION: u32 = Shogi::VERSION;

    type Setup = PuzzleId;
    type Action = String;
    type Event = ();
    type Error = ProgressError;

    fn read_setup(link: &Link) -> Result<PuzzleId, ProgressError> {
        Ok(PuzzleId::read(link)?)
    }

    fn write_setup(id: &PuzzleId, link: &mut Link) {
        id.write(link);
    }

    fn start(id: &PuzzleId) -> Self {
        let grade = id.grade.or_else(|| Some(id.bundled()?.puzzle.grade));
        Self { plies_left: grade.expect("an id names a puzzle").plies().into() }
    }

    fn read_action(&self, text: &str) -> Result<String, ProgressError> {
        Ok(text.to_owned())
    }

    fn apply(&mut self, _played: &String) -> Result<Vec<()>, ProgressError> {
        self.plies_left = self.plies_left.checked_sub(1).ok_or(ProgressError::AlreadySolved)?;
        Ok(Vec::new())
    }

    /// The player is seat 0, and makes the last move.
    fn actor(&self, _played: &String) -> Option<usize> {
        Some(self.plies_left.is_multiple_of(2).into())
    }

    fn is_over(&self) -> bool {
        self.plies_left == 0
    }

    fn report(&self) -> serde_json::Value {
        serde_json::json!({ "plies_left": self.plies_left, "over": self.is_over() })
    }
}

/// The game that these moves make from a puzzle's position. It stops at the first move that is not legal.
pub fn replay(puzzle: &Puzzle, moves: &[String]) -> Record<Shogi> {
    let opponent = Opponent::Computer { strength: Strength::Perfect, side: Side::Second };
    let mut record = Record::<Shogi>::new(Setup { start: puzzle.position, opponent });
    for text in moves {
        let action = record.state().read_action(text).ok();
        if action.and_then(|action| record.play(action).ok()).is_none() {
            break;
        }
    }
    record
}
