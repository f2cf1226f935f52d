//! What the expedition's screens share with each other, with the trail and with the album.

pub mod help;
pub mod progress;
pub mod session;
pub mod words;
