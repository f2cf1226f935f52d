//! The enemies' choices, and the solver behind hints, skirmishes and `goraku tactics check`.

mod beam;
mod enemy;
mod plain;
mod play;
mod solver;
mod worth;

pub use enemy::end_turn;
pub(super) use enemy::{advance, take_aim};
pub use plain::{brawl, pass};
pub use solver::{Budget, Solution, Solver};
