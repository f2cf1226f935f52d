//! A model of the moves that a casual player makes, with no search. It guides the puzzle miner and the
//! fetching of files ahead of need.

use super::Threats;
use crate::games::shogi::rules::{Kind, Origin, Position, Squares};

// These weights say how often each kind of move is picked, relative to the others.
const FREE_CAPTURE: usize = 40;
const EXCHANGE: usize = 12;
const SAFE_MOVE: usize = 4;
const GIFT: usize = 1;

/// Visits the position after each move that does not lose at once, with the move's weight. It visits none
/// if the side to move can win at once.
pub fn casual_moves(position: &Position, mut visit: impl FnMut(Position, usize)) {
    let (threats, far_rank) = (Threats::of(position), Squares::far_rank(position.turn()));
    if threats.can_win(position) {
        return;
    }
    position.each_move(!threats.theirs, threats.safe_targets(position), |legal| {
        let (to, next) = (legal.to(), position.after(legal));
        let replies = Threats::of(&next);
        if replies.can_win(&next) || legal.origin() == Origin::Hand(Kind::Chick) && far_rank.contains(to) {
            return;
        }
        let weight = match (position.occupied().contains(to), replies.ours.contains(to)) {
            (true, false) => FREE_CAPTURE,
            (true, true) => EXCHANGE,
            (false, true) if !replies.theirs.contains(to) => GIFT,
            (false, _) => SAFE_MOVE,
        };
        visit(next, weight);
    });
}
