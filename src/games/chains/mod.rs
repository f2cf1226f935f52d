//! Chains: four blobs of a colour pop, what is above falls, and that may pop again.

pub mod ai;
#[cfg(feature = "gui")]
mod art;
#[cfg(feature = "cli")]
pub(super) mod commands;
pub mod field;
pub mod import;
#[cfg(feature = "gui")]
mod lab;
pub mod puzzles;
pub mod rules;
#[cfg(feature = "gui")]
pub(crate) mod scene;
pub mod study;

pub use rules::Chains;
