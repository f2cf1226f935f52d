//! A device's key in one room. A seat belongs to whoever can sign with it.

use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha512};

/// Fills a buffer with the system's randomness. [`crate::play::Rng`] is not fit for secrets or nonces.
pub type Entropy<'a> = &'a mut dyn FnMut(&mut [u8]);

pub(super) fn random<const N: usize>(entropy: Entropy) -> [u8; N] {
    let mut bytes = [0; N];
    entropy(&mut bytes);
    bytes
}

/// Hashes a value. Each use has its own `purpose`, so that no hash or signature serves for another.
pub(super) fn digest<const N: usize>(purpose: &str, value: &impl Serialize) -> [u8; N] {
    let bytes = postcard::to_allocvec(&("goraku room", purpose, value)).expect("it is plain data");
    *Sha512::digest(bytes).first_chunk().expect("no digest is longer than the hash")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PublicKey(pub(super) [u8; 32]);

/// In two halves, since serde takes no array of 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Signature([u8; 32], [u8; 32]);

impl PublicKey {
    pub(super) fn has_signed(&self, digest: &[u8; 32], Signature(r, s): Signature) -> bool {
        let signature = ed25519_dalek::Signature::from_components(r, s);
        VerifyingKey::from_bytes(&self.0).is_ok_and(|key| key.verify_strict(digest, &signature).is_ok())
    }
}

/// It is made anew for each room, so nothing ties one room to another.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "[u8; 32]", into = "[u8; 32]")]
pub struct Identity(SigningKey);

impl From<[u8; 32]> for Identity {
    fn from(seed: [u8; 32]) -> Self {
        Self(SigningKey::from_bytes(&seed))
    }
}

impl From<Identity> for [u8; 32] {
    fn from(identity: Identity) -> Self {
        identity.0.to_bytes()
    }
}

impl Identity {
    pub fn new(entropy: Entropy) -> Self {
        random::<32>(entropy).into()
    }

    pub fn public(&self) -> PublicKey {
        PublicKey(self.0.verifying_key().to_bytes())
    }

    /// A secret that only this device and the other can work out, by X25519. A key that is not on the curve, or that
    /// would make the secret guessable, gives none.
    pub(super) fn secret_with(&self, other: PublicKey) -> Option<[u8; 32]> {
        let point =
            VerifyingKey::from_bytes(&other.0).ok().filter(|key| !key.is_weak() && other != self.public())?;
        Some(point.to_montgomery().mul_clamped(self.0.to_scalar_bytes()).to_bytes())
    }

    pub(super) fn sign(&self, digest: &[u8; 32]) -> Signature {
        let signature = self.0.sign(digest);
        Signature(*signature.r_bytes(), *signature.s_bytes())
    }
}
