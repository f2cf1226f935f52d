//! What is built from whole matches: the cup, the rivals, training, and whose a match is.

pub mod coaching;
mod cup;
mod cups;
pub mod honours;
mod involvement;
mod likeness;
mod rival;
#[cfg(feature = "cli")]
pub mod training;
pub mod upgrade;

pub use cup::{Cup, Round, Tie};
pub use cups::{Cups, SavedCup};
pub use involvement::Involvement;
pub use likeness::Likeness;
pub use rival::Rival;
