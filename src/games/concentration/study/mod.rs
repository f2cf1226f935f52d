//! What a deal is worth: its stars, the ladder, the personal bests and the day's deal.

mod bests;
mod deals;
pub mod ladder;

pub use bests::Best;
pub use deals::{
    CLEARED_KEY, daily_deal, has_been_cleared, has_been_peeked_at, note_cleared, note_peek, solo, stars,
};
