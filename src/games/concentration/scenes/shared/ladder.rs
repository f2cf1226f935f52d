//! The rivals, from the weakest.

use super::links;
use crate::games::concentration::rules::{Concentration, Rival};
use crate::games::concentration::study::ladder;
use crate::play::saves::{LadderStars, Tally};
use crate::play::text::texts;
use crate::play::{Game, Store, Text};
use crate::ui::ladder::Rung;

texts! {
    LAST_TWO: "Remembers only the last two cards.", "さいごの2枚しか覚えていません。";
    SHORT_MEMORY: "Sleepy, and soon forgets a card.", "ねむくて、すぐに忘れます。";
    EXCITABLE: "Forgets everything after taking a pair.", "ペアを取ると、うれしくて全部忘れます。";
    SECOND_LOOK: "Must see a card twice to remember it.", "2回見ないと覚えません。";
    OWN_CARDS: "Never looks at the cards that you turn.", "自分でめくったカードしか見ていません。";
    FAIR_MEMORY: "Remembers a card for a few turns.", "少し前まで覚えています。";
    EDGES: "Remembers only the cards round the edge.", "ふちのカードだけ覚えています。";
    MUDDLER: "Often muddles a card with its neighbour.", "となりのカードとよく間違えます。";
    LONG_MEMORY: "Remembers most cards.", "たいていのカードを覚えています。";
    LAST_FORTY: "Remembers the last forty cards.", "さいごの40枚を覚えています。";
    PERFECT: "Forgets nothing.", "何も忘れません。";
}

pub fn habit(rival: Rival) -> Text {
    match rival {
        Rival::LastTwo => LAST_TWO,
        Rival::ShortMemory => SHORT_MEMORY,
        Rival::Excitable => EXCITABLE,
        Rival::SecondLook => SECOND_LOOK,
        Rival::OwnCards => OWN_CARDS,
        Rival::FairMemory => FAIR_MEMORY,
        Rival::Edges => EDGES,
        Rival::Muddler => MUDDLER,
        Rival::LongMemory => LONG_MEMORY,
        Rival::LastForty => LAST_FORTY,
        Rival::Perfect => PERFECT,
    }
}

/// One for each of [`Rival::ALL`].
pub fn rungs(store: &mut Store) -> Vec<Rung> {
    let (stars, tally) =
        (LadderStars::load(store, Concentration::NAME), Tally::load(store, Concentration::NAME));
    let rung = |rival: Rival| {
        let stars = Rung::stars_against(&stars, rival.key(), &tally, rival.tally_index());
        Rung::rival(rival.animal(), habit(rival), links::fresh(&ladder::rung(rival, 0)), stars)
    };
    Rival::ALL.into_iter().map(rung).collect()
}
