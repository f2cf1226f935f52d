//! What the screens and the shell's pages share.

pub mod grid;
pub mod ladder;
pub mod links;
pub mod options;
pub mod records;
pub mod session;
pub mod speech;
pub mod table;
pub mod words;
