//! One device's copy of a room.

mod dealing;
mod gossip;
mod requests;
mod state;

pub use requests::Request;
pub use state::{Room, SavedRoom};
