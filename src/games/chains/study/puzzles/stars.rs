//! The stars that a puzzle made from a seed earns, and the day's puzzle.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::play::saves::Merge;
use crate::play::saves::daily::MOST_STARS;
use crate::play::{Day, Rng, Store};

/// The seed of a day's puzzle.
pub fn daily_seed(Day(day): Day) -> u64 {
    Rng::new(day.into()).next_u32().into()
}

/// The stars that solving a puzzle would earn from here. An attempt saves them as its notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stars(u8);

impl Default for Stars {
    fn default() -> Self {
        Self(MOST_STARS)
    }
}

impl Stars {
    pub const AFTER_UNDO: Self = Self(2);
    pub const AFTER_HINT: Self = Self(1);

    pub fn count(self) -> u8 {
        self.0.clamp(1, MOST_STARS)
    }
}

/// The stars left in each puzzle that has lost any, by seed. They outlast the attempt, so that a hint is not
/// shed by deleting the attempt or by beginning another.
#[derive(Default, Serialize, Deserialize)]
pub struct StarsLeft(BTreeMap<u64, Stars>);

impl Merge for StarsLeft {
    fn merge(mut self, other: Self) -> Self {
        for (seed, stars) in other.0 {
            self.0.entry(seed).and_modify(|ours| *ours = stars.min(*ours)).or_insert(stars);
        }
        self
    }
}

impl StarsLeft {
    pub const KEY: &str = "chains.stars-left";

    /// Leaves a puzzle with at `most` so many stars, and returns how many it has.
    pub fn limit(store: &mut Store, seed: u64, most: Stars) -> Stars {
        let mut all: Self = store.load(Self::KEY).unwrap_or_default();
        let left = all.0.get(&seed).copied().unwrap_or_default();
        if most < left {
            all.0.insert(seed, most);
            store.save(Self::KEY, &all);
        }
        left.min(most)
    }
}
