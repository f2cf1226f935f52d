//! Soccer's card on the records page.

use crate::games::soccer::rules::{Difficulty, Fixture};
use crate::games::soccer::study::Cups;
use crate::play::saves::Tally;
use crate::play::text::texts;
use crate::play::{Store, Text};
use crate::ui::records::{Figure, Figures};

texts! {
    CUPS: "Cups won", "カップ戦の優勝";
}

pub fn figures(store: &mut Store) -> Vec<Figures> {
    let [cups, ..] = Tally::load(store, Cups::WON).against(0);
    vec![
        Figures(Text::default(), vec![Figure::count(CUPS, cups as usize)]),
        Figures::results(
            store,
            Fixture::NAME,
            Difficulty::ALL.map(Difficulty::name).into_iter().enumerate().collect(),
        ),
    ]
}
