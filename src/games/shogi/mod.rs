//! Animal Shogi.

pub mod ai;
#[cfg(feature = "cli")]
pub(crate) mod commands;
pub mod rules;
#[cfg(feature = "gui")]
pub(crate) mod scene;
#[cfg(not(target_arch = "wasm32"))]
pub mod solver;
pub mod study;
pub mod tablebase;
