//! The most stars won on each rung of a game's ladder.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::daily::MOST_STARS;
use super::{Merge, Store};

/// What the key ends in, after the game's name.
pub(super) const LADDER: &str = ".ladder";

/// By each rung's key, such as `rival3`.
#[derive(Default, Serialize, Deserialize)]
pub struct LadderStars(BTreeMap<String, u64>);

impl LadderStars {
    pub fn load(store: &mut Store, game: &str) -> Self {
        store.load(&format!("{game}{LADDER}")).unwrap_or_default()
    }

    pub fn of(&self, rung: &str) -> u8 {
        self.0.get(rung).map_or(0, |&stars| stars.min(MOST_STARS.into()) as u8)
    }

    pub fn enter(store: &mut Store, game: &str, rung: &str, stars: u8) {
        let mut won = Self::load(store, game);
        if stars > won.of(rung) {
            won.0.insert(rung.to_owned(), stars.into());
            store.save(&format!("{game}{LADDER}"), &won);
        }
    }
}

impl Merge for LadderStars {
    fn merge(mut self, other: Self) -> Self {
        for (rung, stars) in other.0 {
            self.0.entry(rung).and_modify(|ours| *ours = stars.max(*ours)).or_insert(stars);
        }
        self
    }
}
