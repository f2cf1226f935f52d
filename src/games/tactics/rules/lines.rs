//! Splits the text of a level or a map into numbered lines.

use super::{LevelError, LevelProblem};
use crate::play::MAX_TEXT_BYTES;

/// The lines that are not blank, with their numbers, less the marks that no editor shows.
pub(super) fn lines(text: &str) -> Result<Vec<(usize, String)>, LevelError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(LevelError::new(1, 1, LevelProblem::TextTooLong { kilobytes: MAX_TEXT_BYTES / 1024 }));
    }
    let text = text.replace("\r\n", "\n").replace(['\u{feff}', '\u{200b}'], "");
    let numbered = (1..).zip(text.split(['\n', '\r']));
    Ok(numbered.filter(|(_, line)| !line.trim().is_empty()).map(|(at, line)| (at, line.into())).collect())
}
