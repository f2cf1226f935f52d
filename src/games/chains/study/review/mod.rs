//! What a finished game shows when it is gone through pair by pair.

/// The key that opens a game's link in the review.
pub const KEY: &str = "review";
