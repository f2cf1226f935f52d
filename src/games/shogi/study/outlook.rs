//! What a beginner is told about a move: whether it is winning, safe or in danger, and the move that shows why.
//! It looks only a few plies ahead, so it needs no files and works with any number of pieces.

use std::cmp::Reverse;

use crate::games::shogi::ai::Threats;
use crate::games::shogi::rules::{Kind, Move, Position, Shogi};
use crate::games::shogi::tablebase::Value;

/// The plies that are searched after a move. They show a win in three moves, or a loss in two.
const HORIZON: u8 = 4;

/// The variants are ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Outlook {
    /// The other side can force a quick win.
    Danger,
    /// Neither side can.
    Safe,
    Winning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveOutlook {
    pub played: Move,
    /// The move's value, in which a draw stands for any result beyond the horizon.
    value: Value,
    /// The other side's winning reply, or the winning follow-up after its best defence, with the position
    /// before that move. A safe move has none, and nor has one that ends the game.
    pub reason: Option<(Position, Move)>,
}

impl MoveOutlook {
    /// The outlook of a legal move.
    pub fn of(game: &Shogi, played: Move) -> Self {
        let after = game.position().after(played);
        let value = value(game, &after, HORIZON);
        let reason = match value {
            Value::Win(plies @ 1..) => best_move(game, &after, plies).map(|reply| (after, reply)),
            Value::Loss(plies @ 1..) => best_move(game, &after, plies).and_then(|defence| {
                let defended = after.after(defence);
                Some((defended, best_move(game, &defended, plies - 1)?))
            }),
            _ => None,
        };
        Self { played, value: value.before(), reason }
    }

    /// Every legal move's outlook, with the best first.
    pub fn all(game: &Shogi) -> Vec<Self> {
        let mut all: Vec<Self> = game.legal_moves().into_iter().map(|legal| Self::of(game, legal)).collect();
        all.sort_by_key(|each| Reverse(each.value));
        all
    }

    pub fn outlook(&self) -> Outlook {
        match self.value {
            Value::Win(_) => Outlook::Winning,
            Value::Draw => Outlook::Safe,
            Value::Loss(_) => Outlook::Danger,
        }
    }
}

/// Whether a legal move loses on the spot or lets the other side win with its reply.
pub fn is_fatal(game: &Shogi, played: Move) -> bool {
    matches!(value(game, &game.position().after(played), 1), Value::Win(_))
}

/// The value of a position that lies ahead in the game, or a draw if nobody wins within so many plies.
fn value(game: &Shogi, position: &Position, plies: u8) -> Value {
    match position.ending() {
        Some(ending) => Value::of_ending(ending, position.turn()),
        None => {
            (1..=plies).find(|&plies| ends_in(game, position, plies)).map_or(Value::Draw, Value::from_plies)
        }
    }
}

/// Whether the side to move wins within an odd number of plies, or loses within an even one. Unlike the
/// tablebase's search, this knows that a position which has arisen twice in the game is a draw.
fn ends_in(game: &Shogi, position: &Position, plies: u8) -> bool {
    if game.seen_twice().contains(position) {
        return false;
    }
    let (is_for_win, can_win) = (plies % 2 == 1, Threats::of(position).can_win(position));
    if can_win || plies == 1 {
        return can_win && is_for_win;
    }
    let mut moves = position.moves().into_iter();
    let ends = |legal| ends_in(game, &position.after(legal), plies - 1);
    if is_for_win { moves.any(ends) } else { moves.all(ends) }
}

/// The best move within so many plies. Of equal moves it takes one that leaves the lion where it stands, so
/// that an arrow at a trapped lion points at the square on which the player sees it.
fn best_move(game: &Shogi, position: &Position, plies: u8) -> Option<Move> {
    position.moves().into_iter().max_by_key(|&legal| {
        (value(game, &position.after(legal), plies - 1).before(), position.mover(legal).kind != Kind::Lion)
    })
}
