//! The squares that one attack covers.

use super::{Direction, Kind, Square, Squares};

/// The squares that an attack covers on a given board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    pub kind: Kind,
    pub from: Square,
    pub direction: Direction,
    /// Where the attack lands: the middle of a sweep, a bomber's or spinner's own square, or the square that stops a stone
    /// or a charge. A stone or charge that meets nothing ends on the last square of the map. This is always
    /// on the map, so it equals `from` for an attack that points straight off the edge.
    pub to: Square,
    pub(super) hits: [Square; 8],
    pub(super) count: u8,
}

impl Strike {
    /// The squares that it strikes, whether or not anything is there.
    #[inline(always)]
    pub fn hits(&self) -> &[Square] {
        &self.hits[..self.count.into()]
    }

    /// The squares that a stone or charge crosses on its way, where a unit would be hit instead.
    #[inline]
    pub fn lane(&self) -> impl Iterator<Item = Square> + use<> {
        let Self { from, direction, .. } = *self;
        let length = if self.kind.has_lane() { from.distance(self.to) } else { 0 };
        (1..length as u8).map(move |distance| from.ahead(direction, distance))
    }

    /// Adds the squares that the attack hits or crosses to a set.
    pub fn mark(&self, squares: &mut Squares) {
        self.hits().iter().copied().chain(self.lane()).for_each(|square| squares.insert(square));
    }
}
