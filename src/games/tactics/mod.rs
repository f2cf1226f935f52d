//! Tactics: short battles with no dice and nothing hidden, where terrain decides how far you move.

pub mod ai;
#[cfg(feature = "gui")]
pub mod art;
pub mod campaign;
#[cfg(feature = "cli")]
pub mod commands;
#[cfg(feature = "gui")]
pub mod editor;
pub mod rules;
#[cfg(feature = "gui")]
pub mod scene;
pub mod skirmish;

pub use rules::Battle;
