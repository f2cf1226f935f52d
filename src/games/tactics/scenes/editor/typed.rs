//! Text that has been typed or pasted into the editor, and not yet loaded.

use serde::{Deserialize, Serialize};

use crate::games::tactics::rules::{Level, LevelError};
use crate::play::saves::envelope::checksum;

/// The longest unplayable level. This is far more than any playable level takes, and still fits in a link
/// when every byte is escaped.
const LONGEST_DRAFT_BYTES: usize = 16 * 1024;

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedText {
    pub text: String,
    /// The checksum of the level's file when the typing began, if the text began as that file.
    pub base: Option<u32>,
}

pub struct TypedText {
    pub saved: SavedText,
    pub fault: Option<LevelError>,
    /// The level that the text describes, playable or not.
    pub level: Option<Level>,
}

/// Reads text as a level that can be edited, playable or not.
pub fn draft(text: &str) -> Result<Level, LevelError> {
    let level = Level::draft(text)?;
    if level.to_string().len() > LONGEST_DRAFT_BYTES { text.parse() } else { Ok(level) }
}

impl TypedText {
    pub fn new(SavedText { text, base }: SavedText) -> Self {
        Self { fault: text.parse::<Level>().err(), level: draft(&text).ok(), saved: SavedText { text, base } }
    }

    /// Whether the level with this file may have changes that the text lacks.
    pub fn is_older_than(&self, file: &str) -> bool {
        self.saved.base != Some(checksum(file))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_too_large_for_a_link_is_refused_with_its_fault() {
        let fault = draft(&format!("...\n{}", "raider a1\n".repeat(5000))).unwrap_err();
        assert_eq!((fault.line, fault.column), (3, 8));
    }
}
