//! The records of Chains, and its daily puzzle.

use super::shared::links;
use super::shared::scores::Scores;
use super::shared::solved::Solved;
use super::shared::stars::stars;
use super::shared::words::{self, N_CHAIN};
use crate::games::chains::rules::Level;
use crate::games::chains::study::puzzles;
use crate::play::text::texts;
use crate::play::{Link, Rng, Text};
use crate::ui::Store;
use crate::ui::feats::{Challenge, Feats, Figure, Figures, Results};

texts! {
    TASK: "Mend the chain and fire it.", "連鎖をつくろう。";
    HIGH_SCORE: "High score", "ハイスコア";
    ITS_CHAIN: "Best chain", "最大連鎖";
}

pub const FEATS: Feats = Feats { records, challenge: Some(Challenge { task: TASK, link, stars }) };

fn link(day: u32) -> Link {
    links::random_puzzle(Rng::new(day.into()).next_u32().into())
}

fn records(store: &mut Store) -> Vec<Figures> {
    let Scores { endless, versus } = Scores::load(store);
    let chain = endless.iter().map(|score| score.chain).max().filter(|&chain| chain > 0);
    let figures = vec![
        Figure::best(HIGH_SCORE, endless.first().map(|score| words::figure(score.points))),
        Figure::best(ITS_CHAIN, chain.map(|chain| N_CHAIN.with(&[&chain]))),
        Figure::puzzles(Solved::load(store).count(), puzzles::all().len()),
    ];

    vec![Figures(Text::default(), figures), versus.figures(Results::numbered(Level::ALL.len()))]
}
