//! The daily challenge: a few short games that the date makes, the same for everyone.

use super::words::{DONE, STREAK};
use crate::games::ENTRIES;
use crate::play::saves::daily::{DaysWon, Stars};
use crate::play::{Day, Store, Text};
use crate::ui::{Challenge, Entry, words};

pub fn challenges() -> impl Iterator<Item = (&'static Entry, &'static Challenge)> {
    ENTRIES.iter().filter_map(|entry| Some((entry, entry.challenge.as_ref()?)))
}

/// What the player has won on a day, and on the days before.
#[derive(Default)]
pub struct DailyProgress {
    pub day: Day,
    pub days_won: DaysWon,
    /// For each of the [`challenges`].
    pub stars: Vec<u8>,
}

impl DailyProgress {
    pub fn load(store: &mut Store, day: Day, days_won: DaysWon) -> Self {
        let won = Stars::load(store, day);
        Self { day, days_won, stars: challenges().map(|(entry, _)| won.of(entry.name)).collect() }
    }

    pub fn done(&self) -> usize {
        self.stars.iter().filter(|&&stars| stars > 0).count()
    }

    pub fn streak(&self) -> usize {
        self.days_won.streak(self.day)
    }

    pub fn summary(&self) -> Text {
        let (done, streak) = (DONE.with(&[&self.done(), &self.stars.len()]), self.streak());
        if streak == 0 { done } else { words::list([done, STREAK.with(&[&streak])]) }
    }
}
