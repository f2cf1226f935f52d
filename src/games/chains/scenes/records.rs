//! The figures of Chains in the album.

use super::shared::words::{self, N_CHAIN};
use super::shared::{ladder, school};
use crate::games::chains::rules::{Chains, Rival};
use crate::games::chains::study::puzzles::{self, Solved};
use crate::games::chains::study::{BestChain, HighScores};
use crate::play::text::texts;
use crate::play::{Game, Store, Text};
use crate::ui::Icon;
use crate::ui::records::{Figure, Figures};

texts! {
    HIGH_SCORE: "High score", "ハイスコア";
    LESSONS: "Lessons passed", "合格したレッスン";
    BEST_CHAIN: "Best chain", "最大連鎖";
}

pub fn figures(store: &mut Store) -> Vec<Figures> {
    let BestChain(chain) = BestChain::load(store);
    let lessons = school::rungs(store);
    let passed = lessons.iter().filter(|lesson| lesson.stars > 0).count();
    let bests = vec![
        Figure::best(HIGH_SCORE, HighScores::load(store).highest().map(words::figure)).sticker(Icon::Trophy),
        Figure::best(BEST_CHAIN, (chain > 0).then(|| N_CHAIN.with(&[&chain]))).sticker(Icon::Link),
        Figure::out_of(LESSONS, passed, lessons.len()).sticker(Icon::Hint),
        Figure::puzzles(Solved::load(store).count(), puzzles::all().len()),
    ];
    vec![
        Figures(Text::default(), bests),
        Figures::results(
            store,
            Chains::NAME,
            Rival::ALL.map(|rival| (ladder::tally_index(rival), ladder::animal(rival).name())).into(),
        ),
    ]
}
