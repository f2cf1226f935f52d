//! What every save is wrapped in, `{"version": 1, "data": …}`, and the key that it goes under.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::play::tidy;

const VERSION: u64 = 1;
/// What the key of a save that has been set aside starts with.
pub const ASIDE: &str = "aside.";
/// What the key of a save starts with if it can be worked out again from the others. Backups leave these out.
pub const CACHE: &str = "cache.";
/// What the key of a room starts with. It holds the secret of this device's seat, so backups leave it out.
const ROOM: &str = "room.";
const LONGEST_KEY: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A newer version of Goraku wrote it.
    Newer,
}

#[derive(Serialize, Deserialize)]
pub struct Envelope {
    version: u64,
    /// When the player made this choice, in milliseconds since 1970. Only settings and the like have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chosen: Option<u64>,
    #[serde(default)]
    pub data: Value,
}

pub fn wrap(data: Value, chosen: Option<u64>) -> String {
    serde_json::to_string(&Envelope { version: VERSION, chosen, data }).expect("a save is plain data")
}

pub fn open(text: &str) -> Result<Envelope, Unreadable> {
    match serde_json::from_str(tidy(text)) {
        Ok(envelope @ Envelope { version: VERSION, .. }) => Ok(envelope),
        Ok(Envelope { version, .. }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// Whether this can be a key. Natively keys name files.
pub fn is_key(key: &str) -> bool {
    let is_plain = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-' | b'_');
    (1..=LONGEST_KEY).contains(&key.len()) && key.bytes().all(is_plain)
}

/// Whether a save is never exported, nor merged with another of the same key.
pub fn stays_here(key: &str) -> bool {
    key.starts_with(CACHE) || key.trim_start_matches(ASIDE).starts_with(ROOM)
}

/// Refuses a text that could not be loaded from its key.
pub fn check(key: &str, text: &str) -> Result<(), Unreadable> {
    if key.starts_with(ASIDE) { Ok(()) } else { open(text).map(drop) }
}

/// The key under which a save that cannot be read is kept.
pub fn aside_key(key: &str, text: &str) -> String {
    format!("{ASIDE}{key}.{:08x}", checksum(text))
}

/// The 32-bit FNV-1a hash. Backups and ids depend on it, so it is the same in every build.
pub fn checksum(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
