//! Carries a backup from one device to one other. `docs/links-and-saves.md` describes the protocol.

mod courier;
mod failure;
mod message;
mod pair;
mod pieces;
mod state;

pub use courier::Courier;
pub use failure::Failure;
pub use pair::Animals;
pub use state::{Stage, Transfer};
