//! The value of every move.

use std::cmp::Reverse;

use super::MoveValue;
use super::history::History;
use crate::games::shogi::rules::Shogi;
use crate::games::shogi::tablebase::{Query, Tablebase};

/// Every legal move with its value, the best first. A finished game has none.
pub fn move_values(tablebase: &Tablebase, game: &Shogi) -> Query<Vec<MoveValue>> {
    let (position, moves, mut history) = (*game.position(), game.legal_moves(), History::of(game));
    Query::new(tablebase, game.position(), move |lookup| {
        let mut sorted: Vec<MoveValue> = Vec::new();
        for each in history.moves(lookup, &position, &moves)? {
            let merit = Reverse(each.verdict.merit());
            sorted.insert(sorted.partition_point(|other| Reverse(other.verdict.merit()) <= merit), each);
        }
        Some(sorted)
    })
}
