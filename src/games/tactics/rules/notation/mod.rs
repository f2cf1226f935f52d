//! Levels as text: in files, and in links. `docs/tactics-levels.md` describes both.

mod link;
mod read;
mod words;
mod write;

pub use link::{rows_from_link, rows_to_link};
