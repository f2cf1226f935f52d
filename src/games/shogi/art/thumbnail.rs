//! A position in miniature, for lists of saved games.

use super::board::small_board;
use super::tile::{self, Pose};
use crate::games::shogi::rules::{Draft, Piece, Side, Square};
use crate::ui::{Canvas, Cut, Rect, Vec2, vec2};

/// The size of a piece in a hand, as a share of a square.
const HELD: f32 = 0.62;

/// The side that is at the bottom, a space, and the position's FEN.
pub fn picture(draft: &Draft, near: Side) -> String {
    format!("{} {draft}", near.key())
}

fn read(picture: &str) -> Option<(Draft, Side)> {
    let (near, fen) = picture.split_once(' ')?;
    Some((fen.parse().ok()?, Side::from_key(near)?))
}

pub fn draw(canvas: &mut Canvas, rect: Rect, picture: &str) -> bool {
    let Some((draft, near)) = read(picture) else { return false };
    let at = small_board(canvas, rect.inset(-1.0), Square::FILES.into(), Square::RANKS.into());
    let cell = at(0, 0).w;
    // Places are given as the first player sees them, and are turned about the middle for the second.
    let mut put = |piece: Piece, centre: Vec2, size: f32| {
        let centre = if near == Side::First { centre } else { 2.0 * rect.center() - centre };
        tile::draw(canvas, piece, Pose::resting(centre, size, piece.side == near));
    };
    for (square, piece) in draft.standing() {
        put(piece, at(square.file().into(), (Square::RANKS - 1 - square.rank()).into()).center(), cell);
    }
    for (side, way) in [(Side::First, 1.0), (Side::Second, -1.0)] {
        for (index, &piece) in draft.held.iter().filter(|piece| piece.side == side).enumerate() {
            put(piece, rect.center() + way * cell * vec2(1.95, 1.6 - HELD * index as f32), cell * HELD);
        }
    }
    true
}
