//! Where battles come from: the campaign, generated skirmishes, and links.

pub mod campaign;
mod error;
mod game;
mod setup;
pub mod skirmish;

pub use crate::play::Difficulty;
pub use error::TacticsError;
pub use game::Tactics;
pub use setup::{Origin, Setup};
