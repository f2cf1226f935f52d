//! Finding the player's latest game of some kind.

use super::expedition::session::is_run;
use crate::games::tactics::study::Tactics;
use crate::games::tactics::study::campaign::mission_of;
use crate::play::saves::{Details, Progress, SavedGame, games};
use crate::play::{Game, Intent, Link, Opening, Record, Store};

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

fn is_own(details: &Details) -> bool {
    details.deleted.is_none() && details.borrowed_from.is_none() && details.progress != Progress::Fresh
}

/// The player's own expedition that was played last.
pub fn last_run(store: &mut Store) -> Option<SavedGame> {
    latest(store, is_own, is_run)
}

/// The id of that run, unless it is over. No other is offered then, such as a line that a second tab left behind.
pub fn run_under_way(store: &mut Store) -> Option<String> {
    last_run(store).filter(|run| run.details.can_continue()).map(|run| run.id)
}

/// For a link that only names a campaign battle: the last attempt at any edition of its level, if that is unfinished.
pub fn attempt_named_by(opening: &Opening, store: &mut Store) -> Option<SavedGame> {
    let link = &opening.link;
    let is_bare = link.has("level") && !link.has("map") && !link.has(Link::ACTIONS);
    if !is_bare || opening.saved.is_some() || opening.intent != Intent::Visit {
        return None;
    }
    let editions = mission_of(&Tactics::read_setup(link).ok()?)?.editions().into_iter();
    let attempts =
        editions.flat_map(|setup| games::starting_at(store, &Record::<Tactics>::new(setup).link()));
    let last = attempts.filter(|saved| is_own(&saved.details)).max_by_key(|saved| saved.details.touched);
    last.filter(|saved| saved.details.can_continue())
}
