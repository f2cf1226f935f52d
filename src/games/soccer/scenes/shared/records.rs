//! Soccer's records.

use crate::games::soccer::rules::{Difficulty, Fixture, Match, Side};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::Store;
use crate::ui::feats::{Feats, Figure, Figures, Outcome, Results};

texts! {
    CUPS_WON: "Cups won", "カップ戦の優勝";
}

pub const FEATS: Feats = Feats { records, ..Feats::NONE };

const CUPS_KEY: &str = "soccer.cups-won";

/// Counts a match at its final whistle, for the person who then has `side` against the computer.
pub fn count_result(store: &mut Store, game: &Match, side: Side, decides_cup: bool) {
    let outcome = match game.leader() {
        Some(winner) if winner == side => Outcome::Won,
        Some(_) => Outcome::Lost,
        None => Outcome::Drawn,
    };
    Results::enter(store, Fixture::NAME, game.difficulty() as usize, outcome);
    if decides_cup && matches!(outcome, Outcome::Won) {
        let cups = cups(store).saturating_add(1);
        store.save(CUPS_KEY, &cups);
    }
}

fn cups(store: &mut Store) -> usize {
    store.load(CUPS_KEY).unwrap_or(0)
}

fn records(store: &mut Store) -> Vec<Figures> {
    vec![
        Figures(Text::default(), vec![Figure::count(CUPS_WON, cups(store))]),
        Results::load(store, Fixture::NAME).figures(Difficulty::ALL.map(Difficulty::name).into()),
    ]
}
