//! The value of every move.

use std::cmp::Reverse;

use super::MoveValue;
use super::history::History;
use crate::games::shogi::rules::Shogi;
use crate::games::shogi::tablebase::{Query, Tablebase};

/// Every legal move with its value, with the best first. A finished game has no moves.
pub fn move_values(tablebase: &Tablebase, game: &Shogi) -> Query<Vec<MoveValue>> {
    let (position, moves, mut history) = (*game.position(), game.legal_moves(), History::of(game));
    Query::new(tablebase, game.position(), move |lookup| {
        let mut values = history.moves(lookup, &position, &moves)?;
        values.sort_by_key(|each| Reverse(each.verdict.preference()));
        Some(values)
    })
}
