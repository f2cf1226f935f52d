//! The battles that have been won on expeditions, which unlock animals.
//!
//! They are saved as a list such as `["normal:7:abc:2:1"]`: the difficulty, the seed, the squad's letters in order, the
//! lane of the stop and the battle's number. Two lists therefore merge by union, and winning the same battle twice adds nothing.

use std::collections::BTreeSet;

use crate::games::tactics::rules::Kind;
use crate::games::tactics::study::Difficulty;
use crate::games::tactics::study::expedition::{Expedition, Route};
use crate::play::Store;
use crate::play::text::texts;
use crate::ui::Icon;
use crate::ui::records::{Figure, Figures};

texts! {
    RUNS_WON: "Expeditions won", "たんけんの成功";
    BATTLES_WON: "Expedition battles won", "たんけんでの勝利";
}

pub const KEY: &str = "tactics.expeditions";

pub struct Progress(BTreeSet<String>);

impl Progress {
    pub fn load(store: &mut Store) -> Self {
        Self(store.load(KEY).unwrap_or_default())
    }

    pub fn battles_won(&self) -> u32 {
        self.0.len() as u32
    }

    pub fn runs_won(&self, difficulty: Difficulty) -> usize {
        let last = format!(":{}", Route::ROWS);
        self.0.iter().filter(|entry| entry.starts_with(difficulty.word()) && entry.ends_with(&last)).count()
    }

    pub fn has_won_with(&self, kind: Kind) -> bool {
        self.0.iter().filter_map(|entry| entry.split(':').nth(2)).any(|squad| squad.contains(kind.letter()))
    }

    /// Adds its figures to the album's: the totals to the first row, and a row of its own.
    pub fn add_figures(&self, rows: &mut Vec<Figures>) {
        let total = Difficulty::ALL.into_iter().map(|difficulty| self.runs_won(difficulty)).sum();
        rows[0].1.push(Figure::count(BATTLES_WON, self.0.len()));
        rows[0].1.push(Figure::count(RUNS_WON, total).sticker(Icon::Trophy));
        let wins =
            Difficulty::ALL.map(|difficulty| Figure::count(difficulty.name(), self.runs_won(difficulty)));
        rows.push(Figures(RUNS_WON, wins.into()));
    }
}

/// Adds a run's wins to the save. It reads the save afresh, so that it keeps what another tab has won.
pub fn enter(store: &mut Store, run: &Expedition) {
    let (Progress(mut won), plan) = (Progress::load(store), run.plan());
    let mut letters = plan.squad.map(|kind| kind.letter());
    letters.sort_unstable();
    let (before, squad) = (won.len(), String::from_iter(letters));
    for (row, lane) in run.path().iter().enumerate().take(run.battles_won()) {
        won.insert(format!("{}:{}:{squad}:{}:{}", plan.difficulty.word(), plan.seed, lane + 1, row + 1));
    }
    if won.len() > before {
        store.save(KEY, &won);
    }
}
