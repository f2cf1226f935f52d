//! The browser, reached through the calls in `web/host.js`.

pub(super) mod calls;
mod host;
mod network;
mod storage;

pub use host::{NAVIGATES_FOCUS, Window, report_miscompiled};
pub use storage::Disk;
