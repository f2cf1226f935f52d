//! Animal Shogi. `docs/shogi-engine.md` describes its rules, its engine and its tablebase.

pub mod ai;
#[cfg(feature = "gui")]
mod art;
#[cfg(feature = "cli")]
pub(crate) mod commands;
pub mod rules;
#[cfg(feature = "gui")]
pub(crate) mod scenes;
#[cfg(not(target_arch = "wasm32"))]
pub mod solver;
pub mod study;
pub mod tablebase;

#[cfg(feature = "gui")]
pub(super) use art::{sounds::EFFECTS, tune::TUNE};

pub(super) use study::{READER, report as replay};
