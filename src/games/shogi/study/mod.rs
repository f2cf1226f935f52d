//! What the solved game is used for: perfect play, the coach, reviews and puzzles.
//!
//! Each function makes a query, which [`super::tablebase`] explains how to run.

mod daily;
mod history;
mod play;
mod puzzle;
mod review;

pub use daily::{DailyPuzzle, daily_puzzles};
pub use history::{MoveValue, Verdict};
pub use play::{move_values, perfect_move};
pub use puzzle::{Grade, Judgement, Puzzle, judge, mine_puzzle};
pub use review::{Mistake, Moment, Review};
