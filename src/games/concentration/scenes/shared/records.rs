//! Concentration's card on the records page.

use super::words;
use crate::games::concentration::rules::{Concentration, Deck, Rival};
use crate::games::concentration::study::{Best, solo};
use crate::play::text::texts;
use crate::play::{Game, Store};
use crate::ui::Icon;
use crate::ui::records::{Figure, Figures};
use crate::ui::words::NAMED;

texts! {
    BESTS: "fewest turns, best time", "ベスト";
    CARDS: "{0} cards", "{0}枚";
    PICTURES: "{0} pictures", "絵あわせ{0}枚";
    BEST: "{0} turns\n{1} s", "{0}ターン\n{1}秒";
}

pub fn figures(store: &mut Store) -> Vec<Figures> {
    let mut rows = Vec::new();
    for deck in Deck::ALL {
        let figure = |&cards: &usize| {
            let best = Best::load(store, &solo(0, deck, cards));
            Figure::best(
                if deck == Deck::Standard { CARDS } else { PICTURES }.with(&[&cards]),
                best.map(|best| BEST.with(&[&best.turns, &best.seconds])),
            )
            .sticker(Icon::Trophy)
        };
        rows.push(Figures(
            NAMED.with(&[&words::deck(deck), &BESTS]),
            deck.sizes().iter().map(figure).collect(),
        ));
    }
    let rivals = Rival::ALL.map(|rival| (rival.tally_index(), rival.animal().name()));
    rows.push(Figures::results(store, Concentration::NAME, rivals.into()));
    rows
}
