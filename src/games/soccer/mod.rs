//! Soccer: five-a-side between boards, to watch or to join.

mod ai;
#[cfg(feature = "cli")]
pub(super) mod commands;
pub mod rules;
#[cfg(feature = "gui")]
pub(crate) mod scene;
