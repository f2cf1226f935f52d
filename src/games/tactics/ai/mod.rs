//! The enemies' choices, and the solver behind hints, skirmishes and `goraku tactics check`.

mod baseline;
mod beam;
mod enemy;
mod evaluation;
mod planner;
mod play;
mod solver;

pub use baseline::{attack_nearest, pass};
pub use enemy::{end_turn, read_action};
pub(super) use enemy::{move_enemies, take_aim};
pub use planner::Planner;
pub use solver::{Budget, Solution, Solver};
