//! Concentration: turn two cards, and keep them if they are a pair.

pub mod ai;
#[cfg(feature = "cli")]
pub mod commands;
pub mod rules;
#[cfg(feature = "gui")]
pub mod scene;

pub use rules::Concentration;
