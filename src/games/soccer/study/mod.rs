//! What is built from whole matches: the cup, and whose a match is.

mod cup;
mod cups;
mod involvement;
pub mod upgrade;

pub use cup::{Cup, Round, Tie};
pub use cups::{Cups, SavedCup};
pub use involvement::Involvement;
