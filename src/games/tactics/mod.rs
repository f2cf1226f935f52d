//! Tactics: short battles with no dice and nothing hidden, where terrain decides how far you move.

pub mod ai;
#[cfg(feature = "gui")]
mod art;
#[cfg(feature = "cli")]
pub(crate) mod commands;
pub mod rules;
#[cfg(feature = "gui")]
pub(crate) mod scenes;
pub mod study;

#[cfg(feature = "gui")]
pub(super) use art::{sounds::EFFECTS, tune::TUNE};

pub(super) use study::READER;

use crate::play::{Game, Link, Record, Text};

pub(super) fn replay(link: &Link) -> Result<serde_json::Value, Text> {
    if let Some(mode) = study::Mode::of(link)? {
        return mode.report(link);
    }
    Ok(Record::<study::Tactics>::from_link(link)?.state().report())
}
