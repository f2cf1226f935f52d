//! The text in an editor's box for pasting.

use super::Context;
use crate::play::{Link, Text};

/// The text is kept after a problem, so that it can be corrected.
#[derive(Default)]
pub struct Pasted {
    pub text: String,
    pub problem: Option<Text>,
}

impl Pasted {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), problem: None }
    }

    /// Reads the text as one of `game`'s, and gives what `take` makes of its link and the text itself. Whatever
    /// `take` has no use for, such as a game record, opens on its own screen.
    pub fn load<T>(
        &mut self,
        game: &str,
        take: impl FnOnce(&Link, &str) -> Result<Option<T>, Text>,
        cx: &mut Context,
    ) -> Option<T> {
        let read = cx.read_text(&self.text, Some(game));
        match read.and_then(|found| Ok((take(&found.link, &self.text)?, found))) {
            Ok((Some(taken), found)) => {
                cx.remark_on(&found);
                return Some(taken);
            }
            Ok((None, found)) => cx.open_found(found),
            Err(problem) => self.problem = Some(problem),
        }
        None
    }
}
