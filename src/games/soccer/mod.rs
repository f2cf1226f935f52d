//! Soccer: five-a-side between boards, to watch or to join.

pub mod ai;
#[cfg(feature = "gui")]
mod art;
#[cfg(feature = "cli")]
pub(super) mod commands;
pub mod rules;
#[cfg(feature = "gui")]
pub(crate) mod scenes;
pub mod study;

use crate::play::{Link, Text};

pub(super) fn replay(link: &Link) -> Result<serde_json::Value, Text> {
    let game = rules::Match::new(rules::Fixture::from_link(link)?);
    Ok(study::statistics::report(&ai::play_out(game)))
}
