//! Puzzles: make a chain of some length with the pairs given.
//!
//! `assets/chains/puzzles.tsv` holds them, and the example `chains_puzzles` makes that file.

mod attempt;
mod chapter;
mod collection;
mod form;
mod generator;
mod link;
mod puzzle;
mod solved;
mod solver;
mod stars;

pub use attempt::{Attempt, PuzzleError};
pub use chapter::Chapter;
pub use collection::{all, random};
pub use form::{Form, Joint};
pub use generator::{Recipe, candidate};
pub use link::{ALL, KEY, RANDOM, random_link};
pub use puzzle::{Puzzle, ROWS};
pub use solved::Solved;
pub use solver::solve;
pub use stars::{Stars, StarsLeft, daily_seed};
