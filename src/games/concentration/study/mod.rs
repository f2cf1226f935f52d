//! What a deal is worth: its stars, the personal bests and the day's deal.

mod bests;
mod deals;

pub use bests::Best;
pub use deals::{CLEARED_KEY, daily_deal, has_been_cleared, note_cleared, solo, stars};
