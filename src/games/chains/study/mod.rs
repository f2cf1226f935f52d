//! Chains with no clock: the lab's positions, the puzzles, and other simulators' links.

mod history;
pub mod import;
mod link;
mod notation;
mod position;
pub mod puzzles;

pub use history::{History, SavedHistory};
pub use link::{StudyError, StudyLink};
pub use notation::{Move, NotationError, write_pairs};
pub use position::{LabPosition, PositionError};

use notation::read_pairs;
