//! Reviews a game position by position, to find its mistakes.

use super::history::{History, best};
use super::{MoveValue, Verdict};
use crate::games::shogi::rules::{Action, Move, Position, Shogi};
use crate::games::shogi::tablebase::{Chunk, Query, Tablebase, Value};
use crate::play::Game;

/// [`Review::files`] looks only this many plies ahead, which keeps it quick however long the game is.
const PLIES_FORESEEN: usize = 200;

/// What a review found out about one position of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewedPosition {
    pub position: Position,
    /// The position's value for the side to move. A resignation does not change it.
    pub verdict: Verdict,
    /// The move that was played from here. The last position has none.
    pub played: Option<MoveValue>,
    pub mistake: Option<Mistake>,
}

/// The move played threw away a win or a draw. If the position's verdict is not exact, the win that was
/// thrown away was not certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub better: MoveValue,
}

/// A review in progress: run [`Review::next_query`], [`Review::push`] its answer, and repeat.
pub struct Review {
    /// The game as it stands at the first position that has not been reviewed yet.
    game: Shogi,
    moves: Vec<Move>,
    reviewed: Vec<ReviewedPosition>,
}

impl Review {
    /// The actions must be legal, as a record's are.
    pub fn new(start: Position, actions: &[Action]) -> Self {
        let moves = actions.iter().filter_map(|action| match action {
            Action::Move(played) => Some(*played),
            Action::Resign(_) => None,
        });
        Self { game: Shogi::new(start), moves: moves.collect(), reviewed: Vec::new() }
    }

    /// The positions reviewed so far. The one at index N is the position after N moves.
    pub fn reviewed(&self) -> &[ReviewedPosition] {
        &self.reviewed
    }

    /// How many moves came before the one by which a side that was already lost shortened its defence the
    /// most, if any move shortened it.
    pub fn worst_defence(&self) -> Option<usize> {
        let shortenings = self.reviewed.iter().enumerate().filter_map(|(index, entry)| {
            let Value::Loss(longest) = entry.verdict.value else { return None };
            Some((longest.saturating_sub(entry.played?.verdict.value.plies()), index))
        });
        shortenings.filter(|&(plies, _)| plies > 0).max().map(|(_, index)| index)
    }

    /// How many positions the finished review will have, which is one more than there are moves.
    pub fn total(&self) -> usize {
        self.moves.len() + 1
    }

    /// The missing files of the positions still to review, so that they can be fetched together. Finding
    /// the better move after a mistake may need a few more.
    pub fn files(&self, tablebase: &Tablebase) -> Vec<Chunk> {
        let mut positions = vec![*self.game.position()];
        for &played in self.moves.iter().skip(self.reviewed.len()).take(PLIES_FORESEEN) {
            positions.push(positions[positions.len() - 1].after(played));
        }
        tablebase.files_for(&positions)
    }

    /// The query that reviews the next position, or `None` once all are done.
    pub fn next_query(&self, tablebase: &Tablebase) -> Option<Query<ReviewedPosition>> {
        if self.reviewed.len() == self.total() {
            return None;
        }
        let (position, ending) = (*self.game.position(), self.game.ending());
        let (next, mut history) = (self.moves.get(self.reviewed.len()).copied(), History::of(&self.game));
        Some(Query::new(tablebase, &position, move |lookup| {
            if let Some(ending) = ending {
                let verdict = Verdict::exact(Value::of_ending(ending, position.turn()));
                return Some(ReviewedPosition { position, verdict, played: None, mistake: None });
            }
            let played = history.moves(lookup, &position, next.as_slice());
            let (verdict, played) = (history.verdict(lookup, &position)?, played?.pop());
            let mut mistake = None;
            if played.is_some_and(|played| played.verdict.value.outcome() < verdict.value.outcome()) {
                mistake =
                    Some(Mistake { better: best(&history.moves(lookup, &position, &position.moves())?) });
            }
            Some(ReviewedPosition { position, verdict, played, mistake })
        }))
    }

    /// Takes the answer to [`Review::next_query`].
    pub fn push(&mut self, entry: ReviewedPosition) {
        if let Some(&played) = self.moves.get(self.reviewed.len()) {
            self.game.apply(&Action::Move(played)).expect("a recorded move is legal");
        }
        self.reviewed.push(entry);
    }
}
