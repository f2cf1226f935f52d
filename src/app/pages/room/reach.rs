//! Whether a room can reach a relay.

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Connecting,
    Online,
    Unreachable,
    /// This site or program names no relay.
    NoRelay,
}
