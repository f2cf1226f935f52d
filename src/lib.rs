//! Goraku: small games behind one link.
//!
//! The product is the `goraku` binary and the site. The modules here are visible only so that the
//! binary, tests and benchmarks can reach them: none of them is a stable interface.

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod net;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod play;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod ui;
