//! The skirmishes that have been won, and the figures of Tactics in the album.

use std::collections::BTreeSet;

use super::expedition::progress::{self, Progress};
use super::medals;
use crate::games::tactics::study::Difficulty;
use crate::play::Store;
use crate::play::saves::MergeRule;
use crate::play::text::texts;
use crate::ui::Icon;
use crate::ui::records::{Figure, Figures};

texts! {
    SKIRMISHES_WON: "Skirmishes won", "おまかせ戦の勝利";
}

/// A list such as `["easy:7"]`.
const SKIRMISHES_KEY: &str = "tactics.skirmishes";

pub const MERGES: &[MergeRule] = &[
    MergeRule::of::<BTreeSet<String>>(medals::KEY),
    MergeRule::of::<BTreeSet<String>>(SKIRMISHES_KEY),
    MergeRule::of::<BTreeSet<String>>(progress::KEY),
];

fn skirmishes_won(store: &mut Store) -> BTreeSet<String> {
    store.load(SKIRMISHES_KEY).unwrap_or_default()
}

/// Winning the same skirmish again, after an undo or in another tab, adds nothing.
pub fn count_skirmish(store: &mut Store, seed: u64, difficulty: Difficulty) {
    let mut won = skirmishes_won(store);
    if won.insert(format!("{}:{seed}", difficulty.word())) {
        store.save(SKIRMISHES_KEY, &won);
    }
}

pub fn figures(store: &mut Store) -> Vec<Figures> {
    let (mut rows, won) = (medals::records(store), skirmishes_won(store));
    let wins = Difficulty::ALL.map(|level| {
        Figure::count(level.name(), won.iter().filter(|entry| entry.starts_with(level.word())).count())
    });
    rows[0].1.push(Figure::count(SKIRMISHES_WON, won.len()).sticker(Icon::Flag));
    rows.push(Figures(SKIRMISHES_WON, wins.into()));
    Progress::load(store).add_figures(&mut rows);
    rows
}
