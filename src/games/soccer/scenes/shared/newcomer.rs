//! Whether the drill is still to be offered.

use super::ladder;
use crate::play::Store;

const OFFERED_KEY: &str = "cache.soccer.drill";

/// Somebody who has finished or skipped the drill, or beaten a rival, is no newcomer.
pub fn is_newcomer(store: &mut Store) -> bool {
    store.load::<bool>(OFFERED_KEY).is_none() && ladder::rungs(store).iter().all(|rung| rung.stars == 0)
}

pub fn note_drill_seen(store: &mut Store) {
    store.save(OFFERED_KEY, &true);
}
