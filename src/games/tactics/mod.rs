//! Tactics: short battles with no dice and nothing hidden, where terrain decides how far you move.

pub mod ai;
pub mod campaign;
pub mod rules;
pub mod skirmish;

pub use rules::Battle;
