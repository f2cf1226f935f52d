//! Splits the text of a level or a map into numbered lines.

use super::{LevelError, LevelProblem};
use crate::play::{MAX_TEXT_BYTES, plain};

/// In characters, with any indent.
const LONGEST_KEYWORD: usize = 24;

/// The lines that are not blank, with their numbers, in their plain form.
pub(super) fn lines(text: &str) -> Result<Vec<(usize, String)>, LevelError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(LevelError::new(1, 1, LevelProblem::TextTooLong { kilobytes: MAX_TEXT_BYTES / 1024 }));
    }
    let text = text.replace("\r\n", "\n");
    let numbered = (1..).zip(text.split(['\n', '\r']));
    Ok(numbered
        .map(|(at, line)| (at, plain_line(line)))
        .filter(|(_, line)| !line.trim().is_empty())
        .collect())
}

/// A name or a tip is its author's own words, so in its line only the first word is made plain.
fn plain_line(line: &str) -> String {
    let is_keyword = |start: &str| {
        let word = start.trim_start().strip_suffix([' ', '\t', ':']);
        word.is_some_and(|word| ["name", "tip"].iter().any(|keyword| keyword.eq_ignore_ascii_case(word)))
    };
    let mut starts =
        line.char_indices().take(LONGEST_KEYWORD).map(|(at, _)| (plain(&line[..at]), &line[at..]));
    starts.find(|(start, _)| is_keyword(start)).map_or_else(|| plain(line), |(start, words)| start + words)
}
