//! Rooms: how devices that share a link come to hold the same game. `docs/rooms-protocol.md` gives the reasons.
//!
//! It is pure. Time, randomness and bytes come in as arguments, and [`Transport`] is the only way out.

mod connection;
mod deal;
mod direct;
mod identity;
mod members;
mod message;
mod relays;
mod rollback;
mod room;
mod room_key;
mod rules;
mod spectator;
mod standing;
mod transcript;
mod transfer;
mod transport;
mod trouble;

pub use connection::Connection;
pub use deal::{Deal, Player};
pub use direct::{DirectChannel, DirectRoute};
pub use identity::{Entropy, Identity, PublicKey};
pub use members::{Emote, Profile, Wish};
pub use message::{MOST_MESSAGE_BYTES, Message};
pub use rollback::{Footage, Inputs, Rollback, Simulation, Stall};
pub use room::{MOST_PACKET_BYTES, Packet, Request, Room, SavedRoom};
pub use room_key::RoomKey;
pub use rules::{CooperativeGame, RealTimeGame, RoomGame, Rulebook, Rules};
pub use spectator::Spectator;
pub use standing::{Standing, Step};
pub use transcript::Transcript;
pub use transfer::{Animals, Courier, Failure, Stage, Transfer};
pub use transport::{Delivery, Transport};
pub use trouble::Trouble;
