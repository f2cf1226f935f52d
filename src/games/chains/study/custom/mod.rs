//! Puzzles and match records that a link spells out in full: a field, its own pairs and perhaps a goal.

mod attempt;
mod beam;
mod goal;
mod goal_words;
mod position;
mod puzzle;
mod solver;

pub use attempt::CustomAttempt;
pub use goal::{Goal, GoalError, GoalKind, Subject};
pub use puzzle::{CustomError, CustomPuzzle, GOAL, MOST_GARBAGE, MOST_TURNS, RECORD, Turn};
pub use solver::{Answers, Solver};
