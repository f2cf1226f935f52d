//! Who sits at the table.

use serde::Serialize;

crate::play::levels!(One, Two, Three, Four);

/// A player's position in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Seat(usize);

impl Seat {
    /// The most seats at one table.
    pub const MOST: usize = 4;

    /// The seat with this index. Seat 0 starts.
    pub fn new(index: usize) -> Self {
        Self(index)
    }

    pub fn index(self) -> usize {
        self.0
    }
}
