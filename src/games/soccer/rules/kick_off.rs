//! Where the players stand for a kick-off.

use super::{Club, PlayerId, Point, Side, point};

const TAKER_HOME: Point = point(292.0, 150.0);

/// Who takes a side's kick-offs.
pub(super) fn taker(side: Side) -> PlayerId {
    side.players()[4]
}

/// Where each player stands when `kicking` kicks off, by [`PlayerId::index`].
pub(super) fn homes(clubs: &[Club; 2], kicking: Side) -> [Point; 10] {
    let mut homes = [Point::ZERO; 10];
    for id in PlayerId::all() {
        let place = clubs[id.side().index()].formation.place(id.slot());
        homes[id.index()] = id.side().place(if id == taker(kicking) { TAKER_HOME } else { place });
    }
    homes
}
