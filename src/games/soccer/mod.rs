//! Soccer: five-a-side between boards, to watch or to join.

mod ai;
#[cfg(feature = "cli")]
pub mod commands;
pub mod rules;
#[cfg(feature = "gui")]
pub mod scene;
