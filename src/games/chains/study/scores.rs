//! The best endless games, each with the link to its replay.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::chains::rules::{Chains, Seat, Setup};
use crate::play::saves::Merge;
use crate::play::{Record, Store};

/// How many high scores are kept for each choice of colours and rows.
const KEPT: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    colours: usize,
    rows: u8,
    pub points: u64,
    pub chain: u32,
    pub link: String,
}

impl Score {
    fn of(record: &Record<Chains>) -> Self {
        let (setup, board) = (record.setup(), record.state().board(Seat::FIRST));
        Self {
            colours: setup.colours.count(),
            rows: setup.rows.visible(),
            points: board.score(),
            chain: board.best_chain().length,
            link: record.link().to_string(),
        }
    }

    fn is_for(&self, setup: &Setup) -> bool {
        (self.colours, self.rows) == (setup.colours.count(), setup.rows.visible())
    }
}

/// The high scores of every kind of endless game, the highest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HighScores(Vec<Score>);

impl Merge for HighScores {
    fn merge(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self.0.sort_by(|a, b| (Reverse(a.points), a).cmp(&(Reverse(b.points), b)));
        self.0.dedup();
        self.keep_the_best();
        self
    }
}

impl HighScores {
    pub const KEY: &str = "chains.scores";

    pub fn load(store: &mut Store) -> Self {
        store.load(Self::KEY).unwrap_or_default()
    }

    /// The high scores for a setup's colours and rows, the highest first.
    pub fn ranking(&self, setup: Setup) -> impl Iterator<Item = &Score> {
        self.0.iter().filter(move |score| score.is_for(&setup))
    }

    pub fn best(&self, setup: &Setup) -> u64 {
        self.ranking(*setup).next().map_or(0, |score| score.points)
    }

    /// The highest score with any colours and rows.
    pub fn highest(&self) -> Option<u64> {
        self.0.first().map(|score| score.points)
    }

    pub(super) fn longest_chain(&self) -> u32 {
        self.0.iter().map(|score| score.chain).max().unwrap_or(0)
    }

    /// Adds a finished endless game to what is stored now, which another tab may have changed. Returns its
    /// place, from 1, if it is a high score.
    pub fn enter(store: &mut Store, record: &Record<Chains>) -> Option<usize> {
        let (mut all, score) = (Self::load(store), Score::of(record));
        let place = all.ranking(*record.setup()).filter(|other| other.points >= score.points).count() + 1;
        if place > KEPT || score.points == 0 || all.0.contains(&score) {
            return None;
        }
        all.0.insert(all.0.partition_point(|other| other.points >= score.points), score);
        all.keep_the_best();
        store.save(Self::KEY, &all);
        Some(place)
    }

    fn keep_the_best(&mut self) {
        let mut seen = BTreeMap::new();
        self.0.retain(|score| {
            *seen.entry((score.colours, score.rows)).and_modify(|count| *count += 1).or_insert(1) <= KEPT
        });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::chains::rules::field::Rows;
    use crate::games::chains::rules::{Button, Input, LiveGame};
    use crate::play::saves::Memory;
    use crate::play::{Game, seeded};

    /// A game in which the player soft-drops after so many ticks and never steers.
    fn finished(setup: Setup, idle: u32) -> Record<Chains> {
        let (mut live, mut record) = (LiveGame::new(Chains::start(&setup)), Record::new(setup));
        while !live.state().is_over() {
            let is_late = live.state().tick() > idle;
            let input = if is_late { Input::default().holding(Button::Drop) } else { Input::default() };
            live.tick([input; 2]).actions.into_iter().for_each(|action| _ = record.play(action).unwrap());
        }
        record
    }

    #[test]
    fn the_best_five_of_each_kind_are_kept_in_order_and_none_twice() {
        let mut store = Store::new(Memory::default(), 1);
        let (usual, compact) = (Setup::solo(1), Setup { rows: Rows::Ten, ..Setup::solo(1) });
        let games: Vec<_> = (0..8).map(|game| finished(usual, 100 + game * 5 % 8 * 20)).collect();
        assert_eq!(HighScores::enter(&mut store, &finished(compact, 0)), Some(1));
        games.iter().chain(&games).for_each(|game| _ = HighScores::enter(&mut store, game));

        let mut points: Vec<_> = games.iter().map(|game| game.state().board(Seat::FIRST).score()).collect();
        points.sort_by_key(|&points| Reverse(points));
        let scores = HighScores::load(&mut store);
        assert_eq!(scores.ranking(usual).map(|score| score.points).collect::<Vec<_>>(), points[..KEPT]);
        assert_eq!(scores.ranking(compact).count(), 1);
    }

    fn any_scores() -> impl Strategy<Value = HighScores> {
        let score = (3..5_usize, 1..5_u64, "[ab]").prop_map(|(colours, points, link)| Score {
            colours,
            rows: 12,
            points,
            chain: 1,
            link,
        });
        prop::collection::vec(score, 0..12).prop_map(HighScores)
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn merging_is_commutative_and_repeats_harmlessly(ours in any_scores(), theirs in any_scores()) {
            let both = ours.clone().merge(theirs.clone());
            prop_assert_eq!(&both, &theirs.clone().merge(ours));
            prop_assert_eq!(&both, &both.clone().merge(theirs));
        }
    }
}
