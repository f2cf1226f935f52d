//! What the editor does with a pasted text.

use crate::games::shogi::rules::{Draft, Shogi};
use crate::games::shogi::scenes::shared::links::{EDIT_KEY, REVIEW_KEY};
use crate::games::shogi::study::PuzzleId;
use crate::play::{Game, Link, MAX_ACTIONS, Record, Text, find_links};
use crate::ui::Context;

/// What was typed or pasted into the text sheet. The text is kept after a problem, so that it can be
/// corrected.
#[derive(Default)]
pub struct Pasted {
    pub text: String,
    pub problem: Option<Text>,
}

impl Pasted {
    /// Gives the position that the text holds. Anything else, such as a game record, opens on its own screen.
    pub fn load(&mut self, cx: &mut Context) -> Option<Draft> {
        let read = cx.read_text(&self.text, Some(Shogi::NAME));
        match read.and_then(|found| Ok((self.position(&found.link)?, found))) {
            Ok((Some(draft), found)) => {
                cx.remark_on(&found);
                return Some(draft);
            }
            Ok((None, found)) => cx.open_found(found),
            Err(problem) => self.problem = Some(problem),
        }
        None
    }

    /// The position that a link shows, if the text was that position or a Goraku link to a game.
    fn position(&self, link: &Link) -> Result<Option<Draft>, Text> {
        if link.game() != Shogi::NAME || !link.has_keys() || PuzzleId::is_named_in(link) {
            return Ok(None);
        } else if let Some(text) = link.get(EDIT_KEY) {
            return Ok(Some(text.parse()?));
        }
        let shown = link.number(REVIEW_KEY, 0..=MAX_ACTIONS as u64)?;
        if shown.is_some() && find_links(&self.text).is_empty() {
            return Ok(None);
        }
        let mut record = Record::<Shogi>::from_link(link)?;
        record.seek(shown.map_or(usize::MAX, |count| count as usize));
        Ok(Some(record.state().position().into()))
    }
}
