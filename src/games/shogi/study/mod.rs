//! Perfect play, the coach, reviews and puzzles, which use the solved game. Here too are the lessons, the advice
//! for beginners and other programs' notations.
//!
//! The functions that use the solved game return a query. [`super::tablebase`] explains how to run one.

mod bundled;
mod coach;
mod history;
mod lesson;
pub mod notation;
mod outlook;
mod perfect;
mod progress;
mod puzzle;
mod reader;
mod report;
mod review;
mod series;

pub use bundled::BundledPuzzle;
pub use coach::move_values;
pub use history::{MoveValue, Verdict};
pub use lesson::{Goal, Lesson};
pub use outlook::{MoveOutlook, Outlook, is_fatal};
pub use perfect::perfect_move;
pub use progress::{PuzzleProgress, replay};
pub use puzzle::{Grade, Judgement, Puzzle, judge, mine_puzzle};
pub use reader::{EDIT_KEY, READER, REVIEW_KEY, editor_link};
pub use report::report;
pub use review::{Review, ReviewedPosition};
pub use series::{PuzzleId, PuzzleLinkError, SolvedPuzzles};
