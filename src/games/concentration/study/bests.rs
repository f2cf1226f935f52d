//! Personal bests, for each deck and size.

use serde::{Deserialize, Serialize};

use crate::games::concentration::rules::Setup;
use crate::play::Store;
use crate::play::saves::Merge;

/// The fewest turns and the shortest time, which may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub turns: usize,
    pub seconds: u64,
}

fn key(setup: &Setup) -> String {
    format!("{}{}.{}", Best::KEYS, setup.deck(), setup.cards())
}

impl Merge for Best {
    fn merge(self, other: Self) -> Self {
        Self { turns: self.turns.min(other.turns), seconds: self.seconds.min(other.seconds) }
    }
}

impl Best {
    /// What its keys start with. The deck and the size follow.
    pub const KEYS: &str = "concentration.best.";

    pub fn load(store: &mut Store, setup: &Setup) -> Option<Self> {
        store.load(&key(setup))
    }

    /// Merges a result with what is stored just now, which another tab may have written. Returns
    /// whether it improved on that.
    pub fn enter(self, store: &mut Store, setup: &Setup) -> bool {
        let before = Self::load(store, setup);
        let merged = before.map_or(self, |best| best.merge(self));
        store.save(&key(setup), &merged);
        before != Some(merged)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::concentration::rules::{Deck, Player};
    use crate::play::saves::Memory;

    #[test]
    fn two_tabs_keep_the_better_of_each_figure() {
        let memory = Memory::default();
        let (mut first, mut second) = (Store::new(memory.clone(), 1), Store::new(memory, 2));
        let [standard, pictures] = Deck::ALL.map(|deck| Setup::new(1, deck, 12, &[Player::Human]).unwrap());
        assert!(Best { turns: 8, seconds: 40 }.enter(&mut first, &standard));
        assert!(Best { turns: 11, seconds: 25 }.enter(&mut second, &standard));
        assert!(!Best { turns: 8, seconds: 30 }.enter(&mut first, &standard));
        assert_eq!(Best::load(&mut first, &standard), Some(Best { turns: 8, seconds: 25 }));
        assert_eq!(Best::load(&mut first, &pictures), None);
    }
}
