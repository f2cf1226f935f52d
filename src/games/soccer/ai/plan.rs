//! What one side decides on one tick.

use crate::games::soccer::rules::{Order, PassOption};

#[derive(Clone, Copy, Debug, Default)]
pub struct Plan {
    pub orders: [Order; 5],
    /// The best pass to each player by slot, if the carrier has just looked.
    pub considered: Option<[Option<PassOption>; 5]>,
}
