//! The tablebase, which holds the value of every position, and how to query it. `docs/shogi-engine.md`
//! gives the format of its files.
//!
//! Nothing here touches a disk or a network. The caller keeps a [`Tablebase`], makes a [`Query`]
//! with a function of [`super::study`], and runs it like any thinker. The [`Answer`] is the result
//! or a list of [`Chunk`]s, which are files or single blocks. Once those are inserted, the same query goes on
//! from where it stopped.
//!
//! ```no_run
//! use goraku::games::shogi::rules::{Position, Shogi};
//! use goraku::games::shogi::{study, tablebase::{Answer, Chunk, NAME, Tablebase}};
//! use goraku::play::Thinker;
//! # fn fetch(_: String) -> Vec<u8> { Vec::new() }
//! let tablebase = Tablebase::default();
//! let query = study::perfect_move(&tablebase, &Shogi::new(Position::start()), 7);
//! loop {
//!     match query.clone().finish() {
//!         Answer::Ready(choice) => break println!("{}", choice.played),
//!         Answer::Needs(chunks) => chunks.into_iter().map(Chunk::file).for_each(|file| {
//!             tablebase.insert(file, fetch(format!("tablebase/{NAME}/{}", file.name()))).unwrap();
//!         }),
//!         Answer::NotCovered => break,
//!     }
//! }
//! ```
//!
//! | To get | Call |
//! |---|---|
//! | The perfect move | `study::perfect_move` |
//! | The value of every legal move | `study::move_values` |
//! | A review | `study::Review` |
//! | A puzzle, and the verdict on a move in it | `study::mine_puzzle`, `study::judge` |
//! | The puzzles that need no files | `study::BundledPuzzle` |
//! | What to fetch while the person thinks | [`Tablebase::chunks_ahead`] |
//! | Everything, for use offline | [`FileId::all`] |
//! | The files natively | `solver::Folder::in_cache`, then `read`, or `solve_in_background` if that fails |
//!
//! The files are in `tablebase/NAME/` on the site and `<user cache>/goraku/NAME/` natively.

pub(super) mod block;
mod catalogue;
mod chunk;
pub(super) mod coder;
pub(super) mod context;
pub(super) mod file;
pub(super) mod index;
mod loaded;
pub(super) mod model;
mod neighbours;
mod query;
pub(super) mod tactics;
mod value;
pub(super) mod walk;

pub use catalogue::Catalogue;
pub use chunk::Chunk;
pub use file::{DamagedFile, FileId};
pub use index::{Block, covers};
pub use loaded::Tablebase;
pub use query::{Answer, Query};
pub(super) use query::{Lookup, SHORT_PLIES};
pub use value::{Outcome, Value};

/// The name of the folder. It changes whenever a byte of any file does, so files may be kept for ever.
pub const NAME: &str = "shogi-2";
