//! The stars that a puzzle earns, which its save keeps as its notes.

use serde_json::Value;

use crate::ui::Save;
use crate::ui::feats::MOST_STARS;

pub const STARS_AFTER_UNDO: u8 = 2;
pub const STARS_AFTER_HINT: u8 = 1;

/// A save with no notes is a puzzle that has lost no star yet.
pub fn noted_stars(notes: &Value) -> u8 {
    notes.as_u64().map_or(MOST_STARS, |stars| stars.clamp(1, MOST_STARS.into()) as u8)
}

/// What a solved puzzle has earned.
pub fn stars(save: &Save) -> u8 {
    noted_stars(&save.notes)
}
