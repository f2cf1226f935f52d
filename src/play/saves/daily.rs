//! The stars won in each day's challenges, and the streaks that they make.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Merge, Store};
use crate::play::Day;

pub const MOST_STARS: u8 = 3;

/// Each day has a key of its own, which is this and the date.
pub const PREFIX: &str = "daily.";

/// The stars of one day, by game. A ladder keeps its rungs' stars in the same form.
#[derive(Default, Serialize, Deserialize)]
pub struct Stars(BTreeMap<String, u64>);

impl Stars {
    pub fn load(store: &mut Store, day: Day) -> Self {
        store.load(&format!("{PREFIX}{day}")).unwrap_or_default()
    }

    pub fn of(&self, game: &str) -> u8 {
        self.0.get(game).map_or(0, |&stars| stars.min(MOST_STARS.into()) as u8)
    }

    pub(super) fn set(&mut self, game: &str, stars: u8) {
        self.0.insert(game.to_owned(), stars.into());
    }

    /// The first win stands, since a second try knows the answer.
    pub fn enter(store: &mut Store, day: Day, game: &str, stars: u8) {
        let mut won = Self::load(store, day);
        if won.of(game) == 0 {
            won.set(game, stars);
            store.save(&format!("{PREFIX}{day}"), &won);
        }
    }
}

impl Merge for Stars {
    fn merge(mut self, other: Self) -> Self {
        for (game, stars) in other.0 {
            self.0.entry(game).and_modify(|ours| *ours = stars.max(*ours)).or_insert(stars);
        }
        self
    }
}

/// The days on which any challenge was won, in order. Streaks are worked out from these each time,
/// so no change of clock or time zone can spoil one for good.
#[derive(Default)]
pub struct DaysWon(pub Vec<Day>);

impl DaysWon {
    pub fn load(store: &mut Store) -> Self {
        Self::among(&store.keys(PREFIX))
    }

    pub fn among(keys: &[String]) -> Self {
        let mut days: Vec<Day> = keys.iter().filter_map(|key| Day::read(key.strip_prefix(PREFIX)?)).collect();
        days.sort();
        Self(days)
    }

    fn runs(&self) -> impl Iterator<Item = &[Day]> {
        self.0.chunk_by(|day, next| day.0 + 1 == next.0)
    }

    /// The run of days that takes in today or yesterday. After a flight west it may take in tomorrow.
    pub fn streak(&self, today: Day) -> usize {
        self.runs().find(|run| run[0] <= today && today.before(1) <= run[run.len() - 1]).map_or(0, <[_]>::len)
    }

    pub fn longest(&self) -> usize {
        self.runs().map(<[_]>::len).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::saves::Memory;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed_wherever_the_clock_is_put() {
        let mut store = Store::new(Memory::default(), 1);
        for day in [105, 100, 101, 102, 106] {
            Stars::enter(&mut store, Day(day), "g", 1);
        }
        let log = DaysWon::load(&mut store);
        assert_eq!(
            (99..=108).map(|day| log.streak(Day(day))).collect::<Vec<_>>(),
            [0, 3, 3, 3, 3, 0, 2, 2, 2, 0]
        );
        assert_eq!(log.longest(), 3);
    }

    #[test]
    fn the_first_win_stands_and_two_tabs_keep_both_games() {
        let memory = Memory::default();
        let (mut first, mut second) = (Store::new(memory.clone(), 1), Store::new(memory, 2));
        Stars::enter(&mut first, Day(9), "a", 1);
        Stars::enter(&mut second, Day(9), "b", 2);
        Stars::enter(&mut first, Day(9), "a", 3);
        let stars = Stars::load(&mut second, Day(9));
        assert_eq!(["a", "b", "c"].map(|game| stars.of(game)), [1, 2, 0]);
    }
}
