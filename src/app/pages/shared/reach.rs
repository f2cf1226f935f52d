//! Whether a room or a transfer can reach a relay.

use crate::play::text::texts;
use crate::ui::Context;

texts! {
    pub CONNECTING: "Connecting…", "接続中…";
}

/// A connection may take this many seconds to open, or to come back, before the player is told of a problem.
const PATIENCE_SECONDS: f64 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Connecting,
    Online,
    Unreachable,
    /// This site or program names no relay.
    NoRelay,
}

impl Reach {
    /// Follows a connection. `changed_at` keeps the time at which that last opened or closed.
    pub fn follow(&mut self, is_online: bool, changed_at: &mut f64, cx: &Context) {
        if is_online != (*self == Self::Online) {
            *changed_at = cx.now();
        }
        *self = match is_online {
            true => Self::Online,
            false if cx.has_come(*changed_at + PATIENCE_SECONDS) => Self::Unreachable,
            false => Self::Connecting,
        };
    }
}
