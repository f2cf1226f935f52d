//! The secret that two devices agree by X25519, and what follows from it: their ciphers and their animals.

use super::message::{Body, Message};
use crate::net::identity::{Entropy, Identity, PublicKey, digest};
use crate::net::room_key::RoomKey;
use crate::play::{Animal, Rng};

/// What both screens show, for the player to compare.
pub type Animals = [Animal; 4];

pub struct Pair {
    me: PublicKey,
    pub partner: PublicKey,
    /// Each direction has its own cipher, so that nobody can send a device its own words back.
    outward: RoomKey,
    inward: RoomKey,
    /// They follow from the secret and not from the public keys alone, so nobody can search for a key that matches.
    pub animals: Animals,
}

impl Pair {
    pub fn agree(identity: &Identity, partner: PublicKey) -> Option<Self> {
        let (me, secret) = (identity.public(), identity.secret_with(partner)?);
        let cipher = |from: PublicKey, to: PublicKey| RoomKey(digest("transfer cipher", &(secret, from, to)));
        let seed = digest("transfer animals", &(secret, me.min(partner), me.max(partner)));
        let mut all = Animal::ALL;
        Rng::new(u64::from_le_bytes(seed)).shuffle(&mut all);
        let animals = *all.first_chunk()?;
        Some(Self { me, partner, outward: cipher(me, partner), inward: cipher(partner, me), animals })
    }

    pub fn seal(&self, body: &Body, entropy: Entropy) -> Message {
        let bytes = postcard::to_allocvec(body).expect("it is plain data");
        Message::Private { from: self.me, sealed: self.outward.seal(&bytes, entropy) }
    }

    /// Only what the partner has sealed for this device opens.
    pub fn unseal(&self, sealed: &[u8]) -> Option<Body> {
        postcard::from_bytes(&self.inward.unseal(sealed).ok()?).ok()
    }
}
