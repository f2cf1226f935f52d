//! Merging two devices' saves so that nothing of either is lost. The order of the two does not
//! matter, and merging the same saves again changes nothing.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::envelope::{self, ASIDE, checksum};
use super::{Memory, SavedGame, Store, games, to_value};

/// Every key with its text, just as it is stored.
pub type Saves = BTreeMap<String, String>;

/// Something earned, of which two copies make one that has the best of both.
///
/// `a.merge(b)` must equal `b.merge(a)`, and merging `b` into that again must change nothing.
pub trait Merge: Serialize + DeserializeOwned {
    #[must_use]
    fn merge(self, other: Self) -> Self;
}

impl<T: Ord + Serialize + DeserializeOwned> Merge for BTreeSet<T> {
    fn merge(mut self, other: Self) -> Self {
        self.extend(other);
        self
    }
}

/// How the saves under some keys merge. A key with no rule holds a choice, and the later one stands.
#[derive(Clone, Copy)]
pub struct MergeRule {
    keys: &'static str,
    /// Gives nothing if either is not of the rule's type.
    merge: fn(&Value, &Value) -> Option<Value>,
}

impl MergeRule {
    /// `keys` is one key, or a prefix that ends in a dot, or a suffix that starts with one.
    pub const fn of<T: Merge>(keys: &'static str) -> Self {
        Self { keys, merge: |a, b| Some(to_value(&T::deserialize(a).ok()?.merge(T::deserialize(b).ok()?))) }
    }

    fn covers(&self, key: &str) -> bool {
        let keys = self.keys;
        key == keys
            || keys.ends_with('.') && key.starts_with(keys)
            || keys.starts_with('.') && key.ends_with(keys)
    }
}

pub fn merge(ours: Saves, theirs: Saves, rules: &[MergeRule]) -> Saves {
    let ((mut all_games, mut merged), (their_games, theirs)) = (take_games(ours), take_games(theirs));
    for (key, text) in theirs {
        match merged.remove(&key) {
            Some(our_text) if our_text != text => merged.extend(merge_one(&key, [our_text, text], rules)),
            _ => _ = merged.insert(key, text),
        }
    }
    all_games.extend(their_games);
    let memory = Memory::holding(merged);
    let mut store = Store::new(memory.clone(), 0);
    for mut saved in distinct_lines(all_games) {
        // Two lines of one game may have had the same id on their devices.
        while store.read(&games::key(saved.link.game(), &saved.id)).is_some() {
            saved.id = games::sibling_id(&saved.id, checksum(&format!("{}{}", saved.id, saved.link)));
        }
        games::write_whole(&mut store, &saved);
    }
    memory.texts()
}

/// The saved games, and all the other saves.
fn take_games(saves: Saves) -> (Vec<SavedGame>, Saves) {
    let memory = Memory::holding(saves);
    let (mut store, mut taken) = (Store::new(memory.clone(), 0), Vec::new());
    for key in store.keys("") {
        if let Some((game, id)) = games::split_key(&key) {
            taken.extend(games::load(&mut store, game, id));
            games::remove(&mut store, game, id);
        }
    }
    (taken, memory.texts())
}

/// The games that no other includes, in an order that does not depend on the one they came in.
fn distinct_lines(mut all: Vec<SavedGame>) -> Vec<SavedGame> {
    all.sort_by_cached_key(|saved| {
        let details = &saved.details;
        let merit = (details.deleted.is_none(), saved.link.actions().count(), details.touched);
        // A game keeps the id that it was born with if it can, so that history entries still find it.
        let ties = (details.summary.is_some(), saved.id == details.origin, to_value(saved).to_string());
        (saved.link.game().to_owned(), details.origin.clone(), std::cmp::Reverse((merit, ties)))
    });
    let is_one_game = |a: &SavedGame, b: &SavedGame| {
        (a.link.game(), &a.details.origin) == (b.link.game(), &b.details.origin)
    };
    let mut kept = Vec::new();
    for lines in all.chunk_by(is_one_game) {
        let first = kept.len();
        for line in lines {
            if !kept[first..].iter().any(|better: &SavedGame| better.includes(line)) {
                kept.push(line.clone());
            }
        }
    }
    kept
}

/// What becomes of two different texts under one key. One that cannot be read is set aside.
fn merge_one(key: &str, mut texts: [String; 2], rules: &[MergeRule]) -> Vec<(String, String)> {
    let data = |text: &str| envelope::open(text).ok().map(|envelope| envelope.data);
    let rule = rules.iter().find(|rule| rule.covers(key) && !key.starts_with(ASIDE));
    let merged = |a: &str, b: &str| (rule?.merge)(&data(a)?, &data(b)?);
    if let Some(both) = merged(&texts[0], &texts[1]) {
        return vec![(key.to_owned(), envelope::wrap(both, None))];
    }
    texts.sort_by_cached_key(|text| {
        (
            merged(text, text).is_some(),
            envelope::open(text).ok().and_then(|envelope| envelope.chosen),
            text.clone(),
        )
    });
    let [worse, better] = texts;
    let aside = rule.map(|_| (envelope::aside_key(key, &worse), worse));
    aside.into_iter().chain([(key.to_owned(), better)]).collect()
}
