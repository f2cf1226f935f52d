//! What is saved of the player's teams, their tests and their stars.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::rivals;
use super::tally::{Tally, Verdict};
use crate::games::soccer::rules::{Club, Entrant, Side, Talent};
use crate::play::saves::Merge;
use crate::play::{Animal, Store};

const UNDO_STEPS: usize = 50;
/// The last two versions are enough to compare either with the other.
const TESTS_KEPT: usize = 2;

/// One team, with the versions that Undo and Redo lead to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Kept {
    changed: u64,
    club: Club,
    undo: Vec<Club>,
    redo: Vec<Club>,
}

/// A version of the team, and how it did against one rival.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tested {
    at: u64,
    pub club: Club,
    pub tally: Tally,
}

impl Tested {
    /// A team that plays as this version did, under its own name and in its own kit.
    pub fn restored(&self, club: Club) -> Club {
        Club { name: club.name, kit: club.kit, ..self.club }
    }

    fn plays_as(&self, club: Club) -> bool {
        let talents = |club: Club| Side::Home.players().map(|id| Talent::of(club.animal, id));
        (self.club.formation, self.club.mind, talents(self.club))
            == (club.formation, club.mind, talents(club))
    }
}

/// Whether an edit is a step of its own for Undo, or goes on with the last, as in a drag or a word.
#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    New,
    Continued,
}

/// Its lists run from the earliest to the latest, and the latest team is the player's present one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MyTeam {
    teams: Vec<Kept>,
    /// Rivals go by their keys, or by their codes.
    beaten: BTreeSet<String>,
    tests: BTreeMap<String, Vec<Tested>>,
}

/// A time that is later than the last, even if the clock has been set back.
fn after(last: Option<u64>, now: u64) -> u64 {
    last.map_or(now, |last| now.max(last.saturating_add(1)))
}

impl MyTeam {
    pub const KEY: &str = "soccer.team";

    /// The player's team as it stands, if they have made one.
    pub fn current(store: &mut Store) -> Option<Club> {
        Self::load(store).club()
    }

    /// The team that a player starts from.
    pub fn starter(animal: Animal) -> Club {
        let Club { formation, mind, .. } = rivals::FIRST.club();
        Club { animal, formation, mind, ..Club::default() }
    }

    pub fn load(store: &mut Store) -> Self {
        store.load(Self::KEY).unwrap_or_default()
    }

    /// Changes what is in the store just now, so that nothing from another tab is written over. `change` also
    /// gets the time.
    pub fn update(store: &mut Store, change: impl FnOnce(&mut Self, u64)) -> Self {
        let mut saved = Self::load(store);
        change(&mut saved, store.now());
        store.save(Self::KEY, &saved);
        saved
    }

    pub fn club(&self) -> Option<Club> {
        self.teams.last().map(|kept| kept.club)
    }

    /// The other teams that the player has had, the latest first.
    pub fn earlier(&self) -> Vec<Club> {
        let mut clubs = Vec::new();
        for kept in self.teams.iter().rev() {
            if !clubs.contains(&kept.club) {
                clubs.push(kept.club);
            }
        }
        clubs.into_iter().skip(1).collect()
    }

    /// Makes a team the present one. Whatever team was that until now becomes an earlier one.
    pub fn adopt(&mut self, club: Club, now: u64) {
        self.bring_forward(club, now);
    }

    fn bring_forward(&mut self, club: Club, now: u64) -> &mut Kept {
        let changed = after(self.teams.last().map(|kept| kept.changed), now);
        let kept = match self.teams.iter().rposition(|kept| kept.club == club) {
            Some(index) => Kept { changed, ..self.teams.remove(index) },
            None => Kept { changed, club, undo: Vec::new(), redo: Vec::new() },
        };
        self.teams.push(kept);
        self.teams.last_mut().expect("a team has just been added")
    }

    /// Changes the team that was on screen. If another tab has changed that since, both results are kept.
    pub fn edit(&mut self, from: Club, to: Club, stroke: Stroke, now: u64) {
        let kept = self.bring_forward(from, now);
        if stroke == Stroke::New || kept.undo.is_empty() {
            kept.undo.push(from);
            kept.undo.drain(..kept.undo.len().saturating_sub(UNDO_STEPS));
        }
        kept.redo.clear();
        kept.club = to;
    }

    pub fn can_undo(&self) -> bool {
        self.teams.last().is_some_and(|kept| !kept.undo.is_empty())
    }

    pub fn can_redo(&self) -> bool {
        self.teams.last().is_some_and(|kept| !kept.redo.is_empty())
    }

    pub fn undo(&mut self, now: u64) {
        if let Some(Kept { club, undo, redo, .. }) = self.club().map(|club| self.bring_forward(club, now)) {
            redo.extend(undo.pop().map(|earlier| std::mem::replace(club, earlier)));
        }
    }

    pub fn redo(&mut self, now: u64) {
        if let Some(Kept { club, undo, redo, .. }) = self.club().map(|club| self.bring_forward(club, now)) {
            undo.extend(redo.pop().map(|later| std::mem::replace(club, later)));
        }
    }

    pub fn has_beaten(&self, rival: Entrant) -> bool {
        self.beaten.contains(&rival.to_string())
    }

    /// The first of the rivals who has not been beaten.
    pub fn next_rival(&self) -> Option<Entrant> {
        rivals::all().find(|&rival| !self.has_beaten(rival))
    }

    pub fn has_tested(&self) -> bool {
        !self.tests.is_empty()
    }

    /// The last version tested against a rival that plays differently from this one.
    pub fn tested_before(&self, club: Club, rival: Entrant) -> Option<Tested> {
        self.tests.get(&rival.to_string())?.iter().rfind(|test| !test.plays_as(club)).copied()
    }

    /// Notes the result of a test, and the star that it may earn.
    pub fn record(&mut self, club: Club, rival: Entrant, tally: Tally, now: u64) {
        if tally.verdict() == Verdict::Better && rivals::includes(rival) {
            self.beaten.insert(rival.to_string());
        }
        let tests = self.tests.entry(rival.to_string()).or_default();
        let at = after(tests.last().map(|test| test.at), now);
        tests.push(Tested { at, club, tally });
        *tests = latest_versions(tests);
    }
}

/// The latest test of each of the last versions, in order of time.
fn latest_versions(tests: &[Tested]) -> Vec<Tested> {
    let mut kept: Vec<Tested> = Vec::new();
    for &test in tests.iter().rev() {
        if kept.len() < TESTS_KEPT && !kept.iter().any(|later| later.plays_as(test.club)) {
            kept.insert(0, test);
        }
    }
    kept
}

/// All that is in either list, in order of time. What is written settles a tie the same way on every device.
fn union<T: Serialize>(ours: Vec<T>, theirs: Vec<T>, time: fn(&T) -> u64) -> Vec<T> {
    let key = |item: &T| (time(item), serde_json::to_value(item).unwrap_or_default().to_string());
    let mut all = Vec::new();
    for item in ours.into_iter().chain(theirs) {
        if let Err(index) = all.binary_search_by_key(&key(&item), key) {
            all.insert(index, item);
        }
    }
    all
}

impl Merge for MyTeam {
    fn merge(mut self, other: Self) -> Self {
        for (rival, theirs) in other.tests {
            let ours = self.tests.entry(rival).or_default();
            *ours = latest_versions(&union(std::mem::take(ours), theirs, |test| test.at));
        }
        self.teams = union(self.teams, other.teams, |kept| kept.changed);
        self.beaten.extend(other.beaten);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clubs() -> [Club; 4] {
        [Animal::Dog, Animal::Cat, Animal::Owl, Animal::Bee].map(MyTeam::starter)
    }

    fn wins() -> Tally {
        let mut tally = Tally::default();
        (0..100).for_each(|_| tally.add(2, 0));
        tally
    }

    #[test]
    fn a_merge_keeps_every_team_and_star_in_either_order_and_only_once() {
        let [dog, cat, owl, _] = clubs();
        // The second pair of devices made their edits in the same millisecond.
        for times in [[5, 9], [5, 5]] {
            let (mut phone, mut laptop) = (MyTeam::default(), MyTeam::default());
            phone.edit(dog, cat, Stroke::New, times[0]);
            phone.record(cat, rivals::FIRST, wins(), times[0]);
            laptop.edit(dog, owl, Stroke::New, times[1]);
            laptop.record(owl, rivals::FIRST, Tally::default(), times[1]);
            laptop.record(owl, Entrant::Champion, wins(), times[1]);
            let both = phone.clone().merge(laptop.clone());
            assert_eq!(both, laptop.clone().merge(phone.clone()));
            assert_eq!(both, both.clone().merge(laptop).merge(phone));
            assert_eq!((both.club(), both.earlier()), (Some(owl), vec![cat]));
            assert!(both.has_beaten(rivals::FIRST) && both.has_beaten(Entrant::Champion));
        }
    }

    #[test]
    fn an_edit_that_passes_through_an_earlier_team_leaves_that_team_alone() {
        let ([dog, cat, owl, _], mut saved) = (clubs(), MyTeam::default());
        saved.adopt(dog, 9);
        saved.adopt(cat, 1);
        saved.edit(cat, dog, Stroke::New, 1);
        saved.edit(dog, owl, Stroke::New, 1);
        assert_eq!((saved.club(), saved.earlier()), (Some(owl), vec![dog]));
    }

    #[test]
    fn neither_a_backup_nor_a_new_look_pushes_out_the_last_version() {
        let ([dog, cat, ..], mut saved) = (clubs(), MyTeam::default());
        [cat, dog].into_iter().for_each(|club| saved.record(club, rivals::FIRST, wins(), 1));
        let (backup, fox) = (saved.clone(), MyTeam::starter(Animal::Fox));
        saved.record(fox, rivals::FIRST, wins(), 1);
        assert_eq!(saved.merge(backup).tested_before(fox, rivals::FIRST).map(|test| test.club), Some(cat));
    }

    #[test]
    fn a_version_is_compared_with_the_last_one_that_played_differently() {
        let ([dog, cat, owl, bee], mut saved) = (clubs(), MyTeam::default());
        for club in [dog, cat, owl, owl] {
            saved.record(club, rivals::FIRST, wins(), 1);
        }
        let before = |club, rival| saved.tested_before(club, rival).map(|test| test.club);
        assert_eq!([before(owl, rivals::FIRST), before(bee, rivals::FIRST)], [Some(cat), Some(owl)]);
        assert_eq!(before(owl, Entrant::Champion), None);
    }
}
