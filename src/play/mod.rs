//! What every game shares, in plain Rust: no clock, no disk, no drawing.

mod animal;
mod body;
mod day;
mod difficulty;
mod error;
mod game;
mod link;
pub(crate) mod plain;
mod reader;
mod record;
mod rng;
pub mod saves;
mod session;
pub(crate) mod text;
mod thinker;

pub use animal::Animal;
pub use body::{fenced, read_block};
pub use day::Day;
pub use difficulty::Difficulty;
pub(crate) use error::errors;
pub use game::Game;
pub use link::{Link, LinkError, find_address, find_links, with_dots_to_fit, without_closing_marks};
pub use plain::plain;
pub use reader::{Found, Reader};
pub use record::{Record, RecordError};
pub use rng::Rng;
pub use saves::{Outcome, Store, Summary};
pub use session::{Content, Document, Intent, Opening, Playable, Saving, Seat, Session, Stake, Standing};
pub use text::{Language, Say, Text, quote, tidy};
pub use thinker::{Step, Thinker};

/// The longest link, level or pasted text, in bytes.
pub const MAX_TEXT_BYTES: usize = 256 * 1024;

/// The longest link, in bytes, if all that takes it past [`MAX_TEXT_BYTES`] is the moves of a game
/// that Goraku wrote down. It has room for [`MAX_ACTIONS`].
pub const MAX_RECORD_BYTES: usize = 2000 * 1024;

/// The most actions in one record.
pub const MAX_ACTIONS: usize = 100_000;

/// Settings for a property test that runs the same cases every time.
#[cfg(test)]
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}
