//! Where battles come from: the campaign, expeditions, generated skirmishes, and links.

pub mod campaign;
mod error;
pub mod expedition;
mod game;
mod land;
mod mode;
mod reader;
mod setup;
pub mod skirmish;
mod training;

pub use crate::play::Difficulty;
pub use error::TacticsError;
pub use game::Tactics;
pub use mode::{Mode, editor_link, example_level};
pub use reader::READER;
pub use setup::{Origin, Setup};
pub use training::{TrainingError, TrainingMap};
