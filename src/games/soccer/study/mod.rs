//! What is built from whole matches: cups, seasons, the rivals, the drill, training, and whose a match is.

pub mod coaching;
mod cup;
mod cups;
pub mod drill;
mod furthest;
pub mod honours;
mod involvement;
mod realism;
mod rival;
pub mod seasons;
#[cfg(feature = "cli")]
pub mod training;
pub mod upgrade;

pub use cup::{Cup, Round, Tie};
pub use cups::Cups;
pub use involvement::Involvement;
pub use realism::Realism;
pub use rival::Rival;
