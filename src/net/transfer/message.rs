//! What the two devices publish. Whoever has the link can open a [`Message`], but only the pair a [`Body`].

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::pieces::Order;
use crate::net::identity::{Entropy, PublicKey};
use crate::net::message::MOST_MESSAGE_BYTES;
use crate::net::room_key::RoomKey;
use crate::net::trouble::Trouble;

/// The first byte of every message, in every version.
const VERSION: u8 = 1;

#[derive(Serialize, Deserialize)]
pub enum Message {
    /// A device that has no partner yet gives its key.
    Hello(PublicKey),
    /// A [`Body`], sealed for one device.
    Private { from: PublicKey, sealed: Vec<u8> },
}

/// Each but a piece gives the whole state of its device, so the next one makes up for a loss.
#[derive(Serialize, Deserialize)]
pub enum Body {
    Offer { is_confirmed: bool, summary: String, length: usize },
    Answer { is_confirmed: bool, order: Order },
    Piece { index: usize, bytes: Vec<u8> },
    End(Result<(), Failure>),
}

impl Message {
    pub fn write(&self, key: &RoomKey, entropy: Entropy) -> Vec<u8> {
        key.seal(&postcard::to_allocvec(&(VERSION, self)).expect("it is plain data"), entropy)
    }

    pub fn read(sealed: &[u8], key: &RoomKey) -> Result<Self, Trouble> {
        if sealed.len() > MOST_MESSAGE_BYTES {
            return Err(Trouble::TooLarge);
        }
        let bytes = key.unseal(sealed)?;
        let (version, rest) = bytes.split_first().ok_or(Trouble::Unreadable)?;
        match version.cmp(&VERSION) {
            Ordering::Greater => Err(Trouble::TheyAreNewer),
            Ordering::Less => Err(Trouble::TheyAreOlder),
            Ordering::Equal => postcard::from_bytes(rest).map_err(|_| Trouble::Unreadable),
        }
    }
}
