//! Animal Shogi.

pub mod ai;
#[cfg(feature = "cli")]
pub mod commands;
pub mod rules;
#[cfg(feature = "gui")]
pub mod scene;
