//! Concentration: turn two cards, and keep them if they are a pair.

pub mod ai;
#[cfg(feature = "cli")]
pub(super) mod commands;
pub mod rules;
#[cfg(feature = "gui")]
pub(crate) mod scene;

pub use rules::Concentration;
