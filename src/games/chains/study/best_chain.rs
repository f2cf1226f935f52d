//! The longest chain that the player has made, alone or against the computer.

use serde::{Deserialize, Serialize};

use super::HighScores;
use crate::games::chains::rules::Chains;
use crate::play::saves::{Kind, Merge, Progress, games};
use crate::play::{Game, Record, Store};

/// The first release kept the results against the computer under this key.
const OLD_RESULTS_KEY: &str = "chains.results";

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BestChain(pub u32);

impl Merge for BestChain {
    fn merge(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}

impl BestChain {
    pub const KEY: &str = "chains.best-chain";

    pub fn load(store: &mut Store) -> Self {
        store.load(Self::KEY).unwrap_or_default()
    }

    /// The longest chain of a game's only person.
    pub fn of(game: &Chains) -> Self {
        Self(game.setup().only_person().map_or(0, |seat| game.board(seat).best_chain().length))
    }

    /// Merges it with what is stored just now, which another tab may have written.
    pub fn enter(self, store: &mut Store) {
        let best = Self::load(store).merge(self);
        store.save(Self::KEY, &best);
    }

    /// The first release had no such key. This works it out, once, from that release's high scores and from
    /// the player's own matches that are still saved.
    pub fn upgrade(store: &mut Store) {
        let mut has = |key| store.read(key).is_some();
        if has(Self::KEY) || !(has(HighScores::KEY) || has(OLD_RESULTS_KEY)) {
            return;
        }
        let mut saved = games::family(store, Chains::NAME, "");
        saved.retain(|saved| {
            let details = &saved.details;
            let is_own = details.kind == Kind::Game && details.borrowed_from.is_none();
            is_own && details.progress == Progress::Finished && saved.link.get("players").is_some()
        });
        let matches = saved.iter().filter_map(|saved| Record::<Chains>::from_link(&saved.link).ok());
        let solo = Self(HighScores::load(store).longest_chain());
        matches.map(|record| Self::of(record.state())).fold(solo, Self::merge).enter(store);
    }
}
