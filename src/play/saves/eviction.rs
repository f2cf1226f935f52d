//! Making room when storage is full. Only deleted and finished games are removed, the oldest first.

use super::games::{self, Listed};
use super::{Details, Kind, Progress, Store, rooms};

/// Listing every game is slow, so after finding too little to remove it waits this many milliseconds.
const PAUSE: u64 = 20_000;

#[derive(Default)]
pub struct Evictor {
    /// The games that may go, each with its size in bytes. The last goes first.
    candidates: Vec<(Listed, usize)>,
    listed_at: Option<u64>,
}

/// Games with a lower rank are removed first. A game with none is never removed.
fn eviction_rank(details: &Details) -> Option<(bool, u64)> {
    let is_finished = details.progress == Progress::Finished && details.kind != Kind::Document;
    let is_unwanted = details.deleted.is_some() || details.progress == Progress::Fresh;
    (is_unwanted || is_finished).then_some((!is_unwanted, details.date()))
}

impl Evictor {
    /// Removes games until storage takes what it has refused, sparing the one with the id `open`.
    /// If that could not be enough, it removes none. Returns how many finished games went.
    pub fn make_room(&mut self, store: &mut Store, open: Option<&str>) -> usize {
        let shortfall = store.shortfall();
        if shortfall == 0 {
            return 0;
        }
        let spare = |evictor: &Self| -> usize {
            evictor
                .candidates
                .iter()
                .filter(|(game, _)| Some(game.id.as_str()) != open)
                .map(|(_, size)| size)
                .sum()
        };
        let is_stale = self.listed_at.is_none_or(|at| store.now().abs_diff(at) >= PAUSE);
        if is_stale {
            self.list(store);
        }
        let mut removed = 0;
        if spare(self) < shortfall {
            return removed;
        }
        // Another tab may have made room already.
        store.offer_again();
        while store.shortfall() > 0
            && let Some((Listed { game, id, details }, _)) = self.candidates.pop()
        {
            let is_as_listed = games::details(store, &game, &id).is_some_and(|now| now == details);
            if Some(id.as_str()) != open && is_as_listed && store.can_rewrite(&games::key(&game, &id)) {
                games::remove(store, &game, &id);
                removed += usize::from(details.deleted.is_none() && details.progress == Progress::Finished);
            }
        }
        removed
    }

    /// Has the next call look at the games afresh, as it must whenever the player may have deleted one.
    pub fn forget(&mut self) {
        self.listed_at = None;
    }

    fn list(&mut self, store: &mut Store) {
        let mut all = games::list(store);
        // A room holds the only key to its seat, even between games.
        all.retain(|game| {
            eviction_rank(&game.details).is_some()
                && (!rooms::is_room(game) || game.details.deleted.is_some())
        });
        all.sort_by_key(|game| std::cmp::Reverse(eviction_rank(&game.details)));
        let sized = |game: Listed| {
            let keys = games::all_keys(store, &game.game, &game.id);
            (game, keys.iter().filter_map(|key| store.read(key)).map(|text| text.len()).sum())
        };
        self.candidates = all.into_iter().map(sized).collect();
        self.listed_at = Some(store.now());
    }
}
