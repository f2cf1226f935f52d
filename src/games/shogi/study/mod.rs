//! What the solved game is used for: perfect play, the coach, reviews and puzzles.
//!
//! Most functions here return a query. [`super::tablebase`] explains how to run one.

mod bundled;
mod coach;
mod history;
mod perfect;
mod progress;
mod puzzle;
mod review;
mod series;

pub use bundled::BundledPuzzle;
pub use coach::move_values;
pub use history::{MoveValue, Verdict};
pub use perfect::perfect_move;
pub use progress::{ProgressError, PuzzleProgress, replay};
pub use puzzle::{Grade, Judgement, Puzzle, judge, mine_puzzle};
pub use review::{Mistake, Review, ReviewedPosition};
pub use series::{PuzzleId, PuzzleLinkError, SolvedPuzzles};
