//! Soccer: five-a-side between boards, to watch or to join.

mod ai;
#[cfg(feature = "cli")]
pub(super) mod commands;
pub mod rules;
#[cfg(feature = "gui")]
pub(crate) mod scenes;

use crate::play::{Link, Text};

pub(super) fn replay(link: &Link) -> Result<serde_json::Value, Text> {
    Ok(rules::Match::new(rules::Fixture::from_link(link)?).played_out().report())
}
