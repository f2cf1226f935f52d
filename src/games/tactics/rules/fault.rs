//! What is wrong with a text, and where.

use std::fmt;

use super::Square;
use crate::play::text::texts;
use crate::play::{MAX_TEXT_BYTES, Text};

texts! {
    AT: "Line {0}, column {1}: {2}", "{0}行目の{1}文字目：{2}";
    TOO_LONG: "The text is too long: the limit is {0} KB.", "テキストが長すぎます。上限は{0}KBです。";
}

/// A fault in a level or map. Lines and columns count characters from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub column: usize,
    /// The cause, without the place.
    pub message: Text,
    /// The square to point at, if the fault has one.
    pub square: Option<Square>,
}

impl Fault {
    pub(super) fn new(line: usize, column: usize, message: Text) -> Self {
        Self { line, column, message, square: None }
    }

    /// The place and the cause.
    pub fn text(&self) -> Text {
        AT.with(&[&self.line, &self.column, &self.message])
    }
}

impl From<Fault> for Text {
    fn from(fault: Fault) -> Self {
        fault.text()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

/// The lines that are not blank, with their numbers, less the marks that no editor shows.
pub(super) fn lines(text: &str) -> Result<Vec<(usize, String)>, Fault> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::new(1, 1, TOO_LONG.with(&[&(MAX_TEXT_BYTES / 1024)])));
    }
    let text = text.replace("\r\n", "\n").replace(['\u{feff}', '\u{200b}'], "");
    let numbered = (1..).zip(text.split(['\n', '\r']));
    Ok(numbered.filter(|(_, line)| !line.trim().is_empty()).map(|(at, line)| (at, line.into())).collect())
}
