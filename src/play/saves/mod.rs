//! What is kept between visits, and in what form. `docs/links-and-saves.md` lists the keys.

pub mod backup;
pub mod daily;
pub mod envelope;
mod eviction;
pub mod games;
mod ladder;
mod merge;
pub mod rooms;
mod saved_game;
mod storage;
mod store;
mod tally;
mod upgrade;

pub use eviction::Evictor;
pub use ladder::LadderStars;
pub use merge::{Merge, MergeRule, Saves, merge};
pub use saved_game::{Details, Kind, Progress, SavedGame, Summary};
pub use storage::{Memory, Storage, Unavailable};
pub use store::Store;
pub(super) use store::to_value;
pub use tally::{Outcome, Tally};
pub use upgrade::{Formats, describe, export, import, merge_other_tabs, recover_long_games};
