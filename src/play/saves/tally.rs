//! Games won, lost and drawn. Each is entered under its id, so that it counts once on any number of devices.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::envelope::checksum;
use super::{Merge, Store};

/// What a tally's key ends in.
pub(super) const TALLY: &str = ".tally";
/// What the key of format version 1's counts ends in.
pub(super) const COUNTS: &str = ".results";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
}

impl Outcome {
    /// How a game that has ended went for the side `own`. With no winner it was drawn.
    pub fn for_side<S: PartialEq>(own: S, winner: Option<S>) -> Self {
        match winner {
            Some(winner) if winner == own => Self::Won,
            Some(_) => Self::Lost,
            None => Self::Drawn,
        }
    }
}

/// For each level, the weakest first: the games won, lost and drawn.
type Counts = Vec<[u32; 3]>;

/// When a game first ended, in seconds since 1970, and its level and outcome if it was against the computer.
type Ending = (u64, Option<(usize, Outcome)>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    games: BTreeMap<String, Ending>,
    /// Format version 1 kept bare counts. Each device's are here under their hash, and add up.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    earlier: BTreeMap<String, Counts>,
    /// The highest bare counts in any backup of version 1. Those may be an older copy of `earlier`,
    /// so the greater of the two stands.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    imported: Counts,
}

impl Tally {
    /// `name` is a game's, or something like `soccer.cups`.
    pub fn load(store: &mut Store, name: &str) -> Self {
        Self::upgrade(store, name, false)
    }

    /// Loads a tally, and moves into it any bare counts of that name.
    pub(super) fn upgrade(store: &mut Store, name: &str, is_backup: bool) -> Self {
        let (key, counts_key) = (format!("{name}{TALLY}"), format!("{name}{COUNTS}"));
        let mut tally: Self = store.load(&key).unwrap_or_default();
        if let Some(counts) = store.load::<Counts>(&counts_key) {
            match is_backup {
                true => tally.imported = greater(tally.imported, counts),
                false => {
                    _ = tally.earlier.insert(format!("{:08x}", checksum(&format!("{counts:?}"))), counts)
                }
            }
            store.save(&key, &tally);
            store.retire(&counts_key);
        }
        tally
    }

    /// Enters a game's ending, unless it has one already. Returns whether it was new.
    pub fn enter(store: &mut Store, name: &str, origin: &str, result: Option<(usize, Outcome)>) -> bool {
        let mut tally = Self::load(store, name);
        let is_new = !tally.has(origin);
        if is_new {
            tally.games.insert(origin.to_owned(), (store.now() / 1000, result));
            store.save(&format!("{name}{TALLY}"), &tally);
        }
        is_new
    }

    pub fn has(&self, origin: &str) -> bool {
        self.games.contains_key(origin)
    }

    /// How many games have been lost against a level since the last that was not.
    pub fn losses_running(&self, level: usize) -> usize {
        let endings = || {
            self.games.values().filter_map(|&(at, result)| Some((at, result.filter(|it| it.0 == level)?.1)))
        };
        let broken = endings().filter(|&(_, outcome)| outcome != Outcome::Lost).map(|(at, _)| at).max();
        endings().filter(|&(at, _)| Some(at) > broken).count()
    }

    /// The games won, lost and drawn against the level at an index.
    pub fn against(&self, level: usize) -> [u32; 3] {
        [Outcome::Won, Outcome::Lost, Outcome::Drawn].map(|outcome| {
            let count = |counts: &Counts| counts.get(level).map_or(0, |row| row[outcome as usize]);
            let earlier = self.earlier.values().map(count).fold(0, u32::saturating_add);
            let entered = self.games.values().filter(|(_, result)| *result == Some((level, outcome))).count();
            earlier.max(count(&self.imported)).saturating_add(entered as u32)
        })
    }
}

fn greater(mut ours: Counts, theirs: Counts) -> Counts {
    ours.resize(ours.len().max(theirs.len()), [0; 3]);
    for (ours, theirs) in ours.iter_mut().flatten().zip(theirs.into_iter().flatten()) {
        *ours = theirs.max(*ours);
    }
    ours
}

impl Merge for Tally {
    /// Of a game that was finished on both devices, the earlier ending counts.
    fn merge(mut self, other: Self) -> Self {
        for (origin, ending) in other.games {
            self.games.entry(origin).and_modify(|ours| *ours = ending.min(*ours)).or_insert(ending);
        }
        for (hash, counts) in other.earlier {
            let ours = self.earlier.remove(&hash).unwrap_or_default();
            self.earlier.insert(hash, greater(ours, counts));
        }
        Self { imported: greater(self.imported, other.imported), ..self }
    }
}
