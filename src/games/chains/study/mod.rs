//! Chains with no clock: practice, the school, the lab, the puzzles, other simulators' links, and the player's bests.

mod best_chain;
pub mod custom;
pub mod export;
pub mod first_chain;
pub mod ghost;
pub mod import;
mod import_turns;
mod lab_version;
mod link;
mod notation;
mod position;
mod potential;
pub mod practice;
pub mod puzzles;
mod reader;
pub mod review;
pub mod school;
mod scores;
mod site_codes;

pub use best_chain::BestChain;
pub use lab_version::LabVersion;
pub use link::StudyLink;
pub use notation::{Move, NotationError, write_pairs};
pub use position::{LabPosition, PositionError};
pub use potential::Potential;
pub use reader::READER;
pub use scores::{HighScores, Score};

use notation::read_pairs;
