//! Finding the player's latest game of some kind.

use crate::games::tactics::study::Tactics;
use crate::play::saves::{Details, SavedGame, games};
use crate::play::{Game, Link, Store};

/// The saved game that was touched last, of those whose details and link are wanted.
pub fn latest(
    store: &mut Store,
    details: fn(&Details) -> bool,
    link: fn(&Link) -> bool,
) -> Option<SavedGame> {
    let keys = store.keys(&format!("{}.", Tactics::NAME));
    let mut all: Vec<_> = keys.iter().filter_map(|key| games::listed(store, key)).collect();
    all.retain(|listed| details(&listed.details));
    all.sort_by_key(|listed| std::cmp::Reverse(listed.details.touched));
    all.iter()
        .filter_map(|listed| games::load(store, &listed.game, &listed.id))
        .find(|saved| link(&saved.link))
}
