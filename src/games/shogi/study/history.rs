//! Corrects the tablebase's values for the repetitions of a game in progress.
//!
//! The tablebase knows no history. In a game, reaching a position that has arisen twice is a draw, which
//! can slow or spoil a win but never create one. A position that has arisen once changes nothing, because a
//! winner who keeps shortening the distance never visits a position twice.

use crate::games::shogi::rules::{Kind, Move, Position, Shogi, Side};
use crate::games::shogi::tablebase::{Lookup, Outcome, Value};

/// A repetition that is at most this many plies away is settled by a search.
const HORIZON_PLIES: u8 = 4;

/// A value, with the repetitions of the game so far taken into account.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub value: Value,
    /// If this is false, a repetition too far ahead to search may be in the winner's way. The win then
    /// takes at least this long, and may be only a draw. A draw is always exact.
    pub is_exact: bool,
}

/// A legal move and what it is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveValue {
    pub played: Move,
    pub verdict: Verdict,
}

impl Verdict {
    pub(super) const fn exact(value: Value) -> Self {
        Self { value, is_exact: true }
    }

    /// A sort key that is greater for the verdict that the mover prefers. Between equal values, a winner
    /// prefers the exact one and a loser the inexact one.
    pub(super) fn preference(self) -> (Value, bool) {
        (self.value, self.is_exact == (self.value.outcome() == Outcome::Win))
    }
}

/// The positions that a game has seen twice. Reaching one of them again draws the game.
pub struct History {
    seen_twice: Vec<Position>,
    /// The twice-seen positions that the tablebase calls won, each with its winner and its distance in
    /// plies. This is `None` until all their values have been read.
    obstacles: Option<Vec<(Position, Side, u8)>>,
}

impl History {
    pub fn of(game: &Shogi) -> Self {
        Self { seen_twice: game.seen_twice().iter().copied().collect(), obstacles: None }
    }

    /// The verdict on the game's present position.
    pub fn verdict(&mut self, lookup: &mut Lookup, position: &Position) -> Option<Verdict> {
        self.find_obstacles(lookup);
        self.verdict_within(lookup, position, HORIZON_PLIES + 1)
    }

    /// The verdicts on these moves from the game's present position.
    pub fn moves(&mut self, lookup: &mut Lookup, from: &Position, moves: &[Move]) -> Option<Vec<MoveValue>> {
        self.find_obstacles(lookup);
        self.move_verdicts(lookup, from, moves, HORIZON_PLIES)
    }

    fn find_obstacles(&mut self, lookup: &mut Lookup) {
        if self.obstacles.is_some() {
            return;
        }
        let (mut obstacles, mut is_known) = (Vec::new(), true);
        for seen in &self.seen_twice {
            match lookup.value(seen) {
                Some(value) => {
                    obstacles.extend(value.winner(seen.turn()).map(|side| (*seen, side, value.plies())))
                }
                None => is_known = false,
            }
        }
        self.obstacles = is_known.then_some(obstacles);
    }

    fn move_verdicts(
        &self,
        lookup: &mut Lookup,
        from: &Position,
        moves: &[Move],
        horizon: u8,
    ) -> Option<Vec<MoveValue>> {
        let mut values = Vec::new();
        for &played in moves {
            let next = from.after(played);
            let verdict = match self.seen_twice.binary_search(&next) {
                Ok(_) => Some(Verdict::exact(Value::Draw)),
                Err(_) => self.verdict_within(lookup, &next, horizon),
            };
            if let Some(verdict) = verdict {
                values.push(MoveValue {
                    played,
                    verdict: Verdict { value: verdict.value.before(), ..verdict },
                });
            }
        }
        (values.len() == moves.len()).then_some(values)
    }

    fn verdict_within(&self, lookup: &mut Lookup, position: &Position, horizon: u8) -> Option<Verdict> {
        let value = lookup.value(position)?;
        // The distance falls with every ply of the winner's best line. An obstacle can lie on that line
        // only if its own distance is shorter by at least the plies needed to get there.
        let in_the_way = self.obstacles.as_ref()?.iter().filter_map(|&(seen, winner, plies)| {
            let slack =
                value.plies().checked_sub(plies).filter(|_| value.winner(position.turn()) == Some(winner))?;
            Some(fewest_plies(position, &seen)).filter(|&fewest| fewest <= slack)
        });
        match in_the_way.min() {
            None => Some(Verdict::exact(value)),
            Some(nearest) if nearest > horizon => Some(Verdict { value, is_exact: false }),
            Some(_) => {
                let moves = self.move_verdicts(lookup, position, &position.moves(), horizon - 1)?;
                let best = best(&moves).verdict;
                let is_lost = best.value.outcome() == Outcome::Loss;
                let is_exact =
                    if is_lost { moves.iter().all(|each| each.verdict.is_exact) } else { best.is_exact };
                Some(Verdict { is_exact, ..best })
            }
        }
    }
}

/// One of the best of some moves.
pub fn best(moves: &[MoveValue]) -> MoveValue {
    *moves.iter().max_by_key(|each| each.verdict.preference()).expect("a game that is not over has a move")
}

/// A lower bound, of at least 1, on the plies that lead from one position to the other. A move can bring
/// only one piece to its square, or the lion one step nearer to its square.
fn fewest_plies(from: &Position, to: &Position) -> u8 {
    let moves = |side| -> u8 {
        let arrivals =
            to.pieces(side).into_iter().map(|square| match (to.piece_at(square), from.lion(side)) {
                (Some(piece), Some(lion)) if piece.kind == Kind::Lion => {
                    lion.file().abs_diff(square.file()).max(lion.rank().abs_diff(square.rank()))
                }
                (piece, _) => u8::from(piece != from.piece_at(square)),
            });
        arrivals.sum()
    };
    let (first, second) = (moves(from.turn()), moves(from.turn().other()));
    if from.turn() == to.turn() { 2 * first.max(second).max(1) } else { 2 * first.max(second + 1) - 1 }
}
