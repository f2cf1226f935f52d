//! One device's copy of a room.

mod dealing;
mod messaging;
mod real_time;
mod requests;
mod state;

pub use real_time::{MOST_PACKET_BYTES, Packet};
pub use requests::Request;
pub use state::{Room, SavedRoom};
