//! What every save is wrapped in, `{"version": 1, "data": …}`, and the key that it goes under.

use serde::{Deserialize, Serialize};
use serde_json::Value;

const VERSION: u64 = 1;
/// What the key of a save that has been set aside starts with.
pub const ASIDE: &str = "aside.";
const LONGEST_KEY: usize = 200;

#[derive(Serialize, Deserialize)]
struct Envelope {
    version: u64,
    #[serde(default)]
    data: Value,
}

pub fn wrap(data: Value) -> String {
    serde_json::to_string(&Envelope { version: VERSION, data }).expect("a save is plain data")
}

/// A save's data, or else whether it is from a newer version.
pub fn unwrap(text: &str) -> Result<Value, bool> {
    match serde_json::from_str(super::tidy(text)) {
        Ok(Envelope { version: VERSION, data }) => Ok(data),
        other => Err(other.is_ok_and(|envelope| envelope.version > VERSION)),
    }
}

/// Whether this can be a key. Natively keys name files.
pub fn is_key(key: &str) -> bool {
    let is_plain = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-' | b'_');
    (1..=LONGEST_KEY).contains(&key.len()) && key.bytes().all(is_plain)
}

/// Refuses a text that could not be loaded from its key, and says whether it is from a newer version.
pub fn check(key: &str, text: &str) -> Result<(), bool> {
    if key.starts_with(ASIDE) { Ok(()) } else { unwrap(text).map(drop) }
}
