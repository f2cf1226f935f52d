//! The computer opponent: an alpha-beta search that can be paused after any node.

mod beginner;
mod casual;
mod habit;
mod network;
mod ordering;
mod score;
mod search;
mod style;
mod threats;
mod transposition;
mod tree;

pub(super) use casual::casual_moves;
pub use habit::Habit;
pub use network::Network;
pub use score::Score;
pub use search::Search;
pub use style::{Oversight, Style};
pub(super) use threats::Threats;

pub use super::rules::{Level, Rival};
