//! Loads the tablebase's files as they are needed. Nothing is fetched until a scene asks.
//!
//! There is one loader, which outlives the scenes. `web.rs` and `native.rs` each define a `Source` of
//! files with the same methods.

mod files;
mod problem;
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod source;
mod task;

pub use files::{
    DownloadState, doubt_stored_files, download_state, fetch_ahead, set_downloading, tablebase, update,
};
pub use problem::LoadProblem;
pub use source::{CAN_STOP, GET_ALL, GET_ALL_MEANS};
pub use task::{LoadingTask, QueryTask, TaskState};
