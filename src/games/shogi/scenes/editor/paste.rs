//! The position that the editor takes from a pasted text.

use crate::games::shogi::rules::{Draft, Shogi};
use crate::games::shogi::scenes::shared::links::{EDIT_KEY, REVIEW_KEY};
use crate::games::shogi::study::PuzzleId;
use crate::play::{Game, Link, MAX_ACTIONS, Record, Text, find_links};

/// The position that a link shows, if the text was that position or a Goraku link to a game.
pub fn position(link: &Link, pasted: &str) -> Result<Option<Draft>, Text> {
    if link.game() != Shogi::NAME || !link.has_keys() || PuzzleId::is_named_in(link) {
        return Ok(None);
    } else if let Some(text) = link.get(EDIT_KEY) {
        return Ok(Some(text.parse()?));
    }
    let shown = link.number(REVIEW_KEY, 0..=MAX_ACTIONS as u64)?;
    if shown.is_some() && find_links(pasted).is_empty() {
        return Ok(None);
    }
    let mut record = Record::<Shogi>::from_link(link)?;
    record.seek(shown.map_or(usize::MAX, |count| count as usize));
    Ok(Some(record.state().position().into()))
}
