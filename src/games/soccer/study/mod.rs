//! What is built from whole matches: the cup, and statistics.

mod cup;
pub mod statistics;

pub use cup::{Cup, Round, Tie};
