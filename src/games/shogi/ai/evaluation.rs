//! A guess at a quiet position's worth.

use super::Score;
use super::threats::Threats;
use crate::games::shogi::rules::{Kind, Position};

/// Points for each of [`Kind::ALL`].
const WORTH: [i32; 5] = [0, 300, 250, 100, 300];
const POINTS_PER_ATTACKED_SQUARE: i32 = 30;

pub fn evaluate(position: &Position, threats: Threats) -> Score {
    let material = |side| -> i32 {
        let standing = position.pieces(side).into_iter().filter_map(|square| position.piece_at(square));
        let held = Kind::HELD.map(|kind| i32::from(position.hand(side, kind)) * WORTH[kind.index()]);
        standing.map(|piece| WORTH[piece.kind.index()]).chain(held).sum()
    };
    let room = threats.ours.count() as i32 - threats.theirs.count() as i32;
    Score::estimate(
        material(position.turn()) - material(position.turn().other()) + POINTS_PER_ATTACKED_SQUARE * room,
    )
}
