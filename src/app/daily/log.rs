//! The stars won each day, and the streaks that they make.

use serde_json::{Map, Value};

use crate::play::Day;
use crate::ui::Store;
use crate::ui::feats::MOST_STARS;

/// Each day has a key of its own, so an imported backup adds its days to those here.
const PREFIX: &str = "daily.";

/// The stars of one day, by game.
pub struct Stars(Map<String, Value>);

impl Stars {
    pub fn load(store: &mut Store, day: Day) -> Self {
        Self(store.load(&format!("{PREFIX}{day}")).unwrap_or_default())
    }

    pub fn of(&self, game: &str) -> u8 {
        self.0.get(game).and_then(Value::as_u64).map_or(0, |stars| stars.min(MOST_STARS.into()) as u8)
    }

    /// The first win stands, since a second try knows the answer.
    pub fn enter(store: &mut Store, day: Day, game: &str, stars: u8) {
        let mut won = Self::load(store, day);
        if won.of(game) == 0 {
            won.0.insert(game.to_owned(), stars.into());
            store.save(&format!("{PREFIX}{day}"), &won.0);
        }
    }
}

/// The days on which any challenge was won, in order. Streaks are worked out from these each time,
/// so no change of clock or time zone can spoil one for good.
pub struct Log(pub Vec<Day>);

impl Log {
    pub fn load(store: &mut Store) -> Self {
        let mut days: Vec<Day> =
            store.keys(PREFIX).iter().filter_map(|key| Day::read(&key[PREFIX.len()..])).collect();
        crate::play::sort_by_key(&mut days, |day| day.0);
        Self(days)
    }

    fn runs(&self) -> impl Iterator<Item = &[Day]> {
        self.0.chunk_by(|day, next| day.0 + 1 == next.0)
    }

    /// The run of days that takes in today or yesterday. After a flight west it may take in tomorrow.
    pub fn streak(&self, today: Day) -> usize {
        self.runs().find(|run| run.contains(&today) || run.contains(&today.before(1))).map_or(0, <[_]>::len)
    }

    pub fn longest(&self) -> usize {
        self.runs().map(<[_]>::len).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Memory;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed_wherever_the_clock_is_put() {
        let mut store = Store::new(Memory::default());
        for day in [105, 100, 101, 102, 106] {
            Stars::enter(&mut store, Day(day), "g", 1);
        }
        let log = Log::load(&mut store);
        assert_eq!(
            (99..=108).map(|day| log.streak(Day(day))).collect::<Vec<_>>(),
            [0, 3, 3, 3, 3, 0, 2, 2, 2, 0]
        );
        assert_eq!(log.longest(), 3);
    }

    #[test]
    fn the_first_win_stands_and_two_tabs_keep_both_games() {
        let memory = Memory::default();
        let (mut first, mut second) = (Store::new(memory.clone()), Store::new(memory));
        Stars::enter(&mut first, Day(9), "a", 1);
        Stars::enter(&mut second, Day(9), "b", 2);
        Stars::enter(&mut first, Day(9), "a", 3);
        let stars = Stars::load(&mut second, Day(9));
        assert_eq!(["a", "b", "c"].map(|game| stars.of(game)), [1, 2, 0]);
    }
}
