//! The links by which the screens reach each other. No screen imports another.

use super::aids::Aids;
use super::words;
use crate::games::shogi::rules::{Opponent, Position, Setup, Shogi};
pub use crate::games::shogi::study::{EDIT_KEY, REVIEW_KEY, editor_link as editor};
use crate::games::shogi::study::{PuzzleId, PuzzleProgress};
use crate::play::{Link, Record};
use crate::ui::{Button, Icon, Request};

/// A new game with no moves.
pub fn game(setup: Setup, aids: Aids) -> Link {
    aids.written_in(Record::<Shogi>::new(setup).link())
}

pub fn by_post() -> Link {
    game(Setup { opponent: Opponent::ByPost, ..Setup::default() }, Aids::default())
}

/// A button that opens the editor on a position.
pub fn editor_button<C>(position: &Position) -> Button<C> {
    Button::new::<Request>(Request::Visit(editor(&position.into())), words::EDITOR).icon(Icon::Pencil)
}

/// The review of a game's whole line, undone moves included, at the position after `shown` moves. The
/// review passes the `aids` on to the games that are started from it.
pub fn review(record: &Record<Shogi>, shown: usize, aids: Aids) -> Link {
    aids.written_in(record.link_to(record.line().len())).with(REVIEW_KEY, shown)
}

pub fn puzzle(id: PuzzleId) -> Link {
    Record::<PuzzleProgress>::new(id).link()
}
