//! Where the players stand for a kick-off.

use super::{PlayerId, Point, Side, point};

/// Each slot's place, as its own side sees the pitch.
const HOMES: [Point; 5] =
    [point(18.0, 150.0), point(130.0, 150.0), point(215.0, 70.0), point(215.0, 230.0), point(245.0, 150.0)];
const TAKER_HOME: Point = point(292.0, 150.0);

/// Who takes a side's kick-offs.
pub(super) fn taker(side: Side) -> PlayerId {
    side.players()[4]
}

/// Where a player stands when `kicking` kicks off.
pub(super) fn home(id: PlayerId, kicking: Side) -> Point {
    id.side().place(if id == taker(kicking) { TAKER_HOME } else { HOMES[id.slot()] })
}
