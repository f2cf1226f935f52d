//! Chains: four blobs of a colour pop, what is above falls, and that may pop again.

pub mod ai;
#[cfg(feature = "gui")]
mod art;
#[cfg(feature = "cli")]
pub(super) mod commands;
pub mod rules;
#[cfg(feature = "gui")]
pub(super) mod scenes;
pub mod study;

#[cfg(feature = "gui")]
pub(super) use art::{sounds::EFFECTS, tune::TUNE};

pub use rules::Chains;
pub(super) use study::READER;

use crate::play::{Game, Link, Record, Text};

pub(super) fn replay(link: &Link) -> Result<serde_json::Value, Text> {
    if study::StudyLink::claims(link) {
        return Ok(study::StudyLink::read(link)?.report());
    }
    let record = Record::<Chains>::from_link(link)?;
    let mut report = record.state().report();
    if let Some(ghost) = study::ghost::Ghost::in_link(link, record.setup())? {
        report["ghost_score"] = ghost.score().into();
    }
    Ok(report)
}
