//! Games and positions in other programs' notations. `docs/shogi-notation.md` describes each.
//!
//! A text is first read as a [`Transcript`], which holds its moves as they are written. Playing those out
//! against the rules settles what each one leaves unsaid. Every reader here expects [`crate::play::plain`]
//! text, and relies on line breaks as little as it can, because links and text fields lose them.

mod clausecker;
mod error;
mod fen;
mod japanese;
mod kif;
mod list;
mod pgn;
mod recognise;
mod results;
mod scan;
mod sites;
mod spelling;
mod tanaka;
mod transcript;
mod written;

pub(super) use error::NotationError;
pub use japanese::book_move;
pub use kif::write as write_kif;
pub(super) use list::Style;
pub use pgn::write as write_pgn;
pub(super) use recognise::recognise;
pub use sites::lishogi_address;
pub(super) use transcript::Transcript;
