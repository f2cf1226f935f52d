//! What is built from whole matches: the cup, the rivals, and whose a match is.

mod cup;
mod cups;
pub mod honours;
mod involvement;
mod rival;
pub mod upgrade;

pub use cup::{Cup, Round, Tie};
pub use cups::{Cups, SavedCup};
pub use involvement::Involvement;
pub use rival::Rival;
