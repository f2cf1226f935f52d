//! What the screen and the shell's pages both need.

pub mod grid;
pub mod ladder;
pub mod records;
pub mod session;
pub mod words;
