//! The most stars won on each rung of a game's ladder.

use serde::{Deserialize, Serialize};

use super::daily::Stars;
use super::{Merge, Store};

/// What the key ends in, after the game's name.
pub(super) const LADDER: &str = ".ladder";

/// By each rung's key, such as `rival3`.
#[derive(Default, Serialize, Deserialize)]
pub struct LadderStars(Stars);

impl LadderStars {
    pub fn load(store: &mut Store, game: &str) -> Self {
        store.load(&format!("{game}{LADDER}")).unwrap_or_default()
    }

    pub fn of(&self, rung: &str) -> u8 {
        self.0.of(rung)
    }

    pub fn enter(store: &mut Store, game: &str, rung: &str, stars: u8) {
        let mut won = Self::load(store, game);
        if stars > won.of(rung) {
            won.0.set(rung, stars);
            store.save(&format!("{game}{LADDER}"), &won);
        }
    }
}

impl Merge for LadderStars {
    fn merge(self, other: Self) -> Self {
        Self(self.0.merge(other.0))
    }
}
