//! What is saved of an attempt at a puzzle, and the stars that it earns.

use serde::{Deserialize, Serialize};

use super::links;
use crate::ui::Save;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleNotes {
    /// The accepted moves, as a link lists them.
    pub moves: String,
    pub wrong: u32,
    pub hints: u32,
}

/// The stars that a solved daily puzzle earns: three, or two after a wrong try, or one after a hint.
pub fn stars(save: &Save) -> u8 {
    match PuzzleNotes::deserialize(&save.notes).unwrap_or_default() {
        // An endless puzzle earns none, even if it has the same number as the day's bundled puzzle.
        _ if save.link.get(links::GRADE_KEY).is_some() => 0,
        PuzzleNotes { wrong: 0, hints: 0, .. } => 3,
        PuzzleNotes { hints: 0, .. } => 2,
        _ => 1,
    }
}
