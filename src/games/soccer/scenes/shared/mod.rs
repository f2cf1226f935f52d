//! What the match screen shares with Soccer's entry on the menu.

pub mod ladder;
pub mod records;
pub mod session;
pub mod words;
