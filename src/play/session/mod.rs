//! The owners of what is in progress: [`Session`] for a game or puzzle, [`Document`] for what a player makes.

mod document;
mod game_session;
mod opening;
mod playable;
mod save_file;
mod saving;
#[cfg(test)]
mod tests;

pub use document::{Content, Document};
pub use game_session::Session;
pub use opening::{Intent, Opening};
pub use playable::{Playable, Seat, Stake};
pub use saving::{Saving, Standing};
