//! What a device publishes: all that it knows, signed and then sealed. Nothing that is read here is trusted.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::identity::{Entropy, Identity, PublicKey, Signature, digest};
use super::members::Profile;
use super::room_key::RoomKey;
use super::transcript::Transcript;
use super::trouble::Trouble;

/// The first byte of every message, in every version.
const VERSION: u8 = 1;
pub const MOST_MESSAGE_BYTES: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    /// Greater in each message from one device.
    pub stamp: u64,
    /// Whether the sender has just connected, and wants to hear who is here.
    pub is_greeting: bool,
    pub profile: Profile,
    /// With a checksum of the state that it gives on the sender's device.
    pub transcript: Option<(Transcript, [u8; 8])>,
}

impl Message {
    pub fn write(&self, sender: &Identity, key: &RoomKey, entropy: Entropy) -> Vec<u8> {
        let signature = sender.sign(&digest("message", &(key, self)));
        let bytes =
            postcard::to_allocvec(&(VERSION, sender.public(), signature, self)).expect("it is plain data");
        key.seal(&bytes, entropy)
    }

    /// The message, and who signed it. Its transcript has yet to be checked.
    pub fn read(sealed: &[u8], key: &RoomKey) -> Result<(PublicKey, Self), Trouble> {
        if sealed.len() > MOST_MESSAGE_BYTES {
            return Err(Trouble::TooLarge);
        }
        let bytes = key.unseal(sealed)?;
        let (version, rest) = bytes.split_first().ok_or(Trouble::Unreadable)?;
        match version.cmp(&VERSION) {
            Ordering::Greater => return Err(Trouble::TheyAreNewer),
            Ordering::Less => return Err(Trouble::TheyAreOlder),
            Ordering::Equal => {}
        }
        let (sender, signature, message): (PublicKey, Signature, Self) =
            postcard::from_bytes(rest).map_err(|_| Trouble::Unreadable)?;
        let is_signed = sender.has_signed(&digest("message", &(key, &message)), signature);
        is_signed.then_some((sender, message)).ok_or(Trouble::Forged)
    }
}
