//! The records of Tactics, and its daily skirmish.

use super::{links, medals};

use crate::games::tactics::study::Difficulty;
use crate::games::tactics::study::{Origin, Tactics};
use crate::play::text::texts;
use crate::play::{Link, Record, Rng};
use crate::ui::feats::{Challenge, Feats, Figure, Figures};
use crate::ui::{Save, Store};

texts! {
    TASK: "Win fast, and lose nobody.", "全員無事に、はやく勝とう。";
    SKIRMISHES: "Skirmishes won", "おまかせ戦の勝利";
}

pub const FEATS: Feats = Feats { records, challenge: Some(Challenge { task: TASK, link, stars }) };

const KEY: &str = "tactics.skirmishes";

fn link(day: u32) -> Link {
    links::skirmish(Difficulty::Normal, &mut Rng::new(day.into()))
}

/// A star for each medal.
fn stars(save: &Save) -> u8 {
    let medals = Record::<Tactics>::from_link(&save.link).map(|record| record.state().medals());
    medals::each(medals.unwrap_or_default()).iter().map(|&(_, earned)| u8::from(earned)).sum()
}

fn won(store: &mut Store) -> Vec<String> {
    store.load(KEY).unwrap_or_default()
}

/// Notes a skirmish that has been won. Winning one again, as after an undo, adds nothing.
pub fn count_skirmish(store: &mut Store, record: &Record<Tactics>) {
    if let Origin::Skirmish { seed, difficulty } = record.setup().origin()
        && record.state().medals().won
    {
        let (mut won, entry) = (won(store), format!("{}:{seed}", difficulty.word()));
        if !won.contains(&entry) {
            won.push(entry);
            store.save(KEY, &won);
        }
    }
}

fn records(store: &mut Store) -> Vec<Figures> {
    let (mut rows, won) = (medals::records(store), won(store));
    let wins = Difficulty::ALL.map(|level| {
        Figure::count(level.name(), won.iter().filter(|entry| entry.starts_with(level.word())).count())
    });
    rows.push(Figures(SKIRMISHES, wins.into()));
    rows
}
