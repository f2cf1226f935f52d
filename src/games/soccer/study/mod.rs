//! What is built from whole matches: cups, seasons, the rivals, the drill, training, and whose a match is.

pub mod coaching;
mod cup;
mod cups;
pub mod drill;
mod furthest;
pub mod honours;
mod involvement;
mod likeness;
mod rival;
pub mod seasons;
#[cfg(feature = "cli")]
pub mod training;
pub mod upgrade;

pub use cup::{Cup, Round, Tie};
pub use cups::{Cups, SavedCup};
pub use involvement::Involvement;
pub use likeness::Likeness;
pub use rival::Rival;
