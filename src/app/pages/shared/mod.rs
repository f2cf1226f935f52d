//! What the pages share.

pub mod challenges;
pub mod flame;
pub mod game_reader;
pub mod header;
pub mod invitation;
pub mod reach;
pub mod tile;
pub mod words;
