//! Values in a game with a past.
//!
//! The table knows no history. In a game, reaching a position that has arisen twice is a draw, and
//! that can slow or spoil a win but never make one. One that has arisen once changes nothing,
//! because a winner who keeps shortening the distance comes to no position twice.

use crate::games::shogi::rules::{Kind, Move, Position, Shogi, Side};
use crate::games::shogi::tablebase::{Lookup, Outcome, Value};

/// A repetition that is at most this many plies away is searched for.
const HORIZON_PLIES: u8 = 4;

/// A value, with the repetitions of the game so far taken into account.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub value: Value,
    /// If not, a repetition too far ahead to search may be in the winner's way: the win takes at
    /// least this long, and may be only a draw. A draw is always exact.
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

    /// Greater is better for the mover. A winner wants certainty, and a loser doubt.
    pub(super) fn merit(self) -> (Value, bool) {
        (self.value, self.is_exact == (self.value.outcome() == Outcome::Win))
    }
}

/// The positions of a game whose next occurrence draws.
pub struct History {
    seen_twice: Vec<Position>,
    /// Those of them that the table calls won, with the winner and the plies.
    obstacles: Option<Vec<(Position, Side, u8)>>,
}

impl History {
    pub fn of(game: &Shogi) -> Self {
        Self { seen_twice: game.seen_twice().iter().copied().collect(), obstacles: None }
    }

    /// The verdict on the game's present position.
    pub fn verdict(&mut self, lookup: &mut Lookup, position: &Position) -> Option<Verdict> {
        self.find_obstacles(lookup);
        self.standing(lookup, position, HORIZON_PLIES + 1)
    }

    /// The verdicts on these moves from the game's present position.
    pub fn moves(&mut self, lookup: &mut Lookup, from: &Position, moves: &[Move]) -> Option<Vec<MoveValue>> {
        self.find_obstacles(lookup);
        self.each(lookup, from, moves, HORIZON_PLIES)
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

    fn each(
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
                Err(_) => self.standing(lookup, &next, horizon),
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

    fn standing(&self, lookup: &mut Lookup, position: &Position, horizon: u8) -> Option<Verdict> {
        let value = lookup.value(position)?;
        // The distance falls with every ply of the winner's best line, which rules most obstacles out.
        let in_the_way = self.obstacles.as_ref()?.iter().filter_map(|&(seen, winner, plies)| {
            let slack =
                value.plies().checked_sub(plies).filter(|_| value.winner(position.turn()) == Some(winner))?;
            Some(fewest_plies(position, &seen)).filter(|&fewest| fewest <= slack)
        });
        match in_the_way.min() {
            None => Some(Verdict::exact(value)),
            Some(nearest) if nearest > horizon => Some(Verdict { value, is_exact: false }),
            Some(_) => {
                let moves = self.each(lookup, position, &position.moves(), horizon - 1)?;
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
    *moves.iter().max_by_key(|each| each.verdict.merit()).expect("a game that is not over has a move")
}

/// No line of play from one position to the other is shorter than this, which is at least 1.
/// A move brings one piece to one square, or one step nearer if it is the lion.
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
