//! The coach and the perfect player.

use std::cmp::Reverse;

use super::MoveValue;
use super::history::{History, best};
use crate::games::shogi::rules::{Position, Shogi};
use crate::games::shogi::tablebase::{Lookup, Outcome, Query, Tablebase};
use crate::play::{Game, Rng};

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

/// The fastest win, or else a draw, or else the longest defence that leaves the fewest winning
/// replies. The seed chooses among equals. Panics if the game is over.
pub fn perfect_move(tablebase: &Tablebase, game: &Shogi, seed: u64) -> Query<MoveValue> {
    assert!(!game.is_over(), "a finished game has no move to find");
    let mut player = Player::new(game, seed);
    Query::new(tablebase, game.position(), move |lookup| player.choose(lookup))
}

pub(super) struct Player {
    position: Position,
    history: History,
    rng: Rng,
}

impl Player {
    pub fn new(game: &Shogi, seed: u64) -> Self {
        let position = *game.position();
        Self {
            position,
            history: History::of(game),
            rng: Rng::stream(seed, position.key() ^ u64::from(game.plies())),
        }
    }

    pub fn choose(&mut self, lookup: &mut Lookup) -> Option<MoveValue> {
        let mut moves = self.history.moves(lookup, &self.position, &self.position.moves())?;
        let verdict = best(&moves).verdict;
        moves.retain(|each| each.verdict == verdict);
        if verdict.value.outcome() == Outcome::Loss && moves.len() > 1 {
            let replies: Vec<_> =
                moves.iter().map(|each| winning_moves(lookup, &self.position.after(each.played))).collect();
            // An unknown count is the least of all.
            let fewest = Some((*replies.iter().min()?)?);
            let mut replies = replies.into_iter();
            moves.retain(|_| replies.next() == Some(fewest));
        }
        self.rng.pick(&moves).copied()
    }
}

/// How many moves win, by the table alone.
pub(super) fn winning_moves(lookup: &mut Lookup, position: &Position) -> Option<usize> {
    let mut count = Some(0);
    for legal in position.moves() {
        let value = lookup.value(&position.after(legal));
        count = count.zip(value).map(|(count, value)| count + usize::from(value.outcome() == Outcome::Loss));
    }
    count
}
