//! The eight captains and the champion as a ladder.

use crate::games::soccer::rules::Fixture;
use crate::games::soccer::study::Rival;
use crate::play::Store;
use crate::play::saves::{LadderStars, Tally};
use crate::play::text::texts;
use crate::ui::ladder::Rung;

texts! {
    HARES: "Hangs back, then dashes. Kicks wide.", "引いて守り、走り出す。シュートは外れがち。";
    FROGS: "Waits for a slip, then leaps ahead.", "ミスを待って、一気に前へ。";
    BEES: "Swarms the ball. Pass early!", "ボールに集まる。早めにパスを！";
    BOARS: "Charges at you, and leaves gaps.", "まっすぐ来るので、うしろが空く。";
    FOXES: "Good at everything. Find the free player.", "何でもとくい。空いた味方をさがそう。";
    WHALES: "Steady at both ends. Shoot from close.", "せめも守りもかたい。近くから打とう。";
    CRANES: "Keeps the ball. Cut off the passes.", "ボールをはなさない。パスを止めよう。";
    OWLS: "Passes until you tire. Stay patient.", "パスをつなぎ続ける。あせらずに。";
    DRAGONS: "The champions, who taught themselves.", "自分たちで強くなった、チャンピオン。";
}

pub fn rungs(store: &mut Store) -> Vec<Rung> {
    let (stars, tally) = (LadderStars::load(store, Fixture::NAME), Tally::load(store, Fixture::NAME));
    let rung = |(rival, habit): (Rival, _)| {
        // The first captain at each difficulty is beaten by any win at that difficulty.
        let is_first =
            Rival::ALL.into_iter().find(|other| other.difficulty() == rival.difficulty()) == Some(rival);
        let level = if is_first { rival.difficulty() as usize } else { rival.level() };
        Rung::rival(
            rival.animal(),
            habit,
            rival.link(),
            Rung::stars_against(&stars, rival.key(), &tally, level),
        )
    };
    Rival::ALL
        .into_iter()
        .zip([HARES, FROGS, BEES, BOARS, FOXES, WHALES, CRANES, OWLS, DRAGONS])
        .map(rung)
        .collect()
}
