//! The secret in an invitation, and all that follows from it: the topic, the cipher and the order of relays.
//!
//! These must never change, or two versions could not even tell each other that they differ.

use std::fmt;
use std::str::FromStr;

use chacha20poly1305::{KeyInit, XChaCha20Poly1305, aead::Aead};
use data_encoding::BASE32_DNSSEC;
use serde::{Deserialize, Serialize};

use super::identity::{Entropy, PublicKey, digest, random};
use super::trouble::Trouble;

const NONCE_BYTES: usize = 24;
/// A message is padded to a multiple of this, so that its length does not spell out a move.
const BLOCK_BYTES: usize = 256;
/// The byte between a message and its padding of zeros.
const END: u8 = 0x80;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomKey(pub(super) [u8; 16]);

impl RoomKey {
    /// The secret is a hash of the inviter's random key, so the invitation also says who may deal.
    pub fn of_inviter(inviter: PublicKey) -> Self {
        Self(digest("secret", &inviter))
    }

    /// What the topics of the room's members begin with.
    pub fn topic(&self) -> String {
        format!("goraku/{}", BASE32_DNSSEC.encode(&digest::<16>("topic", self)))
    }

    pub fn topic_of(&self, member: PublicKey) -> String {
        format!("{}/{}", self.topic(), BASE32_DNSSEC.encode(&digest::<10>("member", &(self, member))))
    }

    /// The relays in the order in which every device tries them. Adding one moves only the rooms that it wins.
    pub fn order(&self, relays: &[String]) -> Vec<String> {
        let mut relays = relays.to_vec();
        relays.sort_by_cached_key(|relay| digest::<8>("relay", &(self, relay)));
        relays.dedup();
        relays
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&digest::<32>("cipher", self).into())
    }

    pub fn seal(&self, message: &[u8], entropy: Entropy) -> Vec<u8> {
        let (nonce, mut padded) = (random::<NONCE_BYTES>(entropy), [message, &[END]].concat());
        padded.resize(padded.len().next_multiple_of(BLOCK_BYTES), 0);
        let sealed = self.cipher().encrypt(&nonce.into(), padded.as_slice()).expect("a message is short");
        [nonce.as_slice(), &sealed].concat()
    }

    pub fn unseal(&self, sealed: &[u8]) -> Result<Vec<u8>, Trouble> {
        let (nonce, sealed) = sealed.split_first_chunk::<NONCE_BYTES>().ok_or(Trouble::NotForThisRoom)?;
        let mut padded =
            self.cipher().decrypt(&(*nonce).into(), sealed).map_err(|_| Trouble::NotForThisRoom)?;
        padded.truncate(padded.iter().rposition(|&byte| byte == END).ok_or(Trouble::Unreadable)?);
        Ok(padded)
    }
}

/// As in an invitation: letters and digits only.
impl fmt::Display for RoomKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&BASE32_DNSSEC.encode(&self.0))
    }
}

impl FromStr for RoomKey {
    type Err = Trouble;

    fn from_str(text: &str) -> Result<Self, Trouble> {
        let bytes = BASE32_DNSSEC.decode(text.as_bytes()).ok();
        bytes.and_then(|bytes| bytes.try_into().ok()).map(Self).ok_or(Trouble::BadKey)
    }
}
