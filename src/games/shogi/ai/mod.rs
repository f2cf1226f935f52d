//! The computer opponent: an alpha-beta search that can be paused after any node.

mod casual;
mod glance;
mod network;
mod ordering;
mod score;
mod search;
mod style;
mod table;
mod threats;
mod tree;

pub(super) use casual::casual_moves;
pub use network::Network;
pub use score::Score;
pub use search::Search;
pub use style::Style;
pub(super) use threats::Threats;

pub use super::rules::Level;
