//! The page's links. With no key, it offers this device's progress.

use crate::net::RoomKey;
use crate::play::Link;
use crate::ui::Request;

pub const KEY: &str = "key";
pub const USED: &str = "used";

/// What the other device opens.
pub fn to_receive(key: RoomKey) -> Link {
    Link::new(Request::TRANSFER).with(KEY, key)
}

/// What takes that link's place in the address bar, so that the history entry holds no secret.
pub fn used() -> Link {
    Link::new(Request::TRANSFER).with(USED, 1)
}
