//! The games. Each is one folder, and none imports another.

pub mod chains;
#[cfg(feature = "cli")]
pub mod commands;
pub mod concentration;
pub mod shogi;
