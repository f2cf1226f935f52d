//! The links by which the screens reach each other. No screen imports another.

use super::words;
use crate::games::shogi::rules::{Position, Setup, Shogi};
pub use crate::games::shogi::study::{EDIT_KEY, REVIEW_KEY, editor_link as editor};
use crate::games::shogi::study::{PuzzleId, PuzzleProgress};
use crate::play::{Link, LinkError, Record};
use crate::ui::{Button, Icon, Request};

/// The key that switches the coach on when its value is 1.
const COACH_KEY: &str = "coach";

/// The same link, which switches the coach on if `has_coach` is set.
pub fn with_coach(mut link: Link, has_coach: bool) -> Link {
    if has_coach {
        link.set(COACH_KEY, 1);
    }
    link
}

pub fn has_coach(link: &Link) -> Result<bool, LinkError> {
    Ok(link.number(COACH_KEY, 0..=1)? == Some(1))
}

/// A new game with no moves.
pub fn game(setup: Setup, has_coach: bool) -> Link {
    with_coach(Record::<Shogi>::new(setup).link(), has_coach)
}

/// A button that opens the editor on a position.
pub fn editor_button<C>(position: &Position) -> Button<C> {
    Button::new::<Request>(Request::Visit(editor(&position.into())), words::EDITOR).icon(Icon::Pencil)
}

/// The review of a game's whole line, undone moves included, at the position after `shown` moves. The
/// review passes `has_coach` on to the games that are started from it.
pub fn review(record: &Record<Shogi>, shown: usize, has_coach: bool) -> Link {
    let mut link = with_coach(record.link_to(record.line().len()), has_coach);
    link.set(REVIEW_KEY, shown);
    link
}

pub fn puzzle(id: PuzzleId) -> Link {
    Record::<PuzzleProgress>::new(id).link()
}
