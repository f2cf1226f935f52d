//! Solving the game and keeping the result on disk. It is native only.

mod fit;
mod folder;
mod pack;
mod placement;
mod retrograde;
mod threads;
mod verify;

pub use folder::{Folder, Solving};
pub use verify::Statistics;

/// A callback that receives the share of the work that is done, from 0 to 1. Any thread may call it.
pub type Progress<'a> = &'a (dyn Fn(f32) + Sync);
