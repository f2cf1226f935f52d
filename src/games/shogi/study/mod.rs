//! What the solved game is used for: perfect play, the coach, reviews and puzzles.
//!
//! Most functions here return a query. [`super::tablebase`] explains how to run one.

mod coach;
mod history;
mod listed;
mod perfect;
mod puzzle;
mod review;

pub use coach::move_values;
pub use history::{MoveValue, Verdict};
pub use listed::Listed;
pub use perfect::perfect_move;
pub use puzzle::{Grade, Judgement, Puzzle, judge, mine_puzzle};
pub use review::{Mistake, Moment, Review};
