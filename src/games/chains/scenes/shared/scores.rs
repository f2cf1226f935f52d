//! The best endless games, each with its replay, and the tally against each level.

use serde::{Deserialize, Serialize};

use crate::games::chains::rules::{Chains, Player, Seat, Setup};
use crate::play::{Game, Record};
use crate::ui::Store;
use crate::ui::feats::{Outcome, Results};

const KEY: &str = "chains.scores";
/// How many high scores are kept for each choice of colours and rows.
const KEPT: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    colours: usize,
    rows: u8,
    pub points: u64,
    pub chain: u32,
    pub link: String,
}

impl Score {
    fn is_for(&self, setup: &Setup) -> bool {
        (self.colours, self.rows) == (setup.colours.count(), setup.rows.visible())
    }
}

pub struct Scores {
    /// The high scores of every kind of endless game, the highest first.
    pub endless: Vec<Score>,
    pub versus: Results,
}

impl Scores {
    pub fn load(store: &mut Store) -> Self {
        Self { endless: store.load(KEY).unwrap_or_default(), versus: Results::load(store, Chains::NAME) }
    }

    /// The high scores for a setup's colours and rows, the highest first.
    pub fn ranking(&self, setup: Setup) -> impl Iterator<Item = &Score> {
        self.endless.iter().filter(move |score| score.is_for(&setup))
    }

    pub fn best(&self, setup: &Setup) -> u64 {
        self.ranking(*setup).next().map_or(0, |score| score.points)
    }

    /// Adds a finished game to what is stored now, which another tab may have changed. Returns its
    /// place, from 1, if it is a high score.
    pub fn enter(store: &mut Store, record: &Record<Chains>) -> Option<usize> {
        let setup = record.setup();
        let person = setup.people().next()?;
        match setup.player(person.other()) {
            Some(Player::Human) => None,
            Some(Player::Computer(level)) => {
                let outcome =
                    if record.state().winner() == Some(person) { Outcome::Won } else { Outcome::Lost };
                Results::enter(store, Chains::NAME, usize::from(level.number() - 1), outcome);
                None
            }
            None => {
                let mut scores = Self::load(store);
                let place = scores.rank(record)?;
                store.save(KEY, &scores.endless);
                Some(place)
            }
        }
    }

    fn rank(&mut self, record: &Record<Chains>) -> Option<usize> {
        let (setup, board) = (record.setup(), record.state().board(Seat::FIRST));
        let score = Score {
            colours: setup.colours.count(),
            rows: setup.rows.visible(),
            points: board.score(),
            chain: board.best_chain().length,
            link: record.link().to_string(),
        };
        let place = self.ranking(*setup).filter(|other| other.points >= score.points).count() + 1;
        if place > KEPT || score.points == 0 || self.endless.contains(&score) {
            return None;
        }
        self.endless.insert(self.endless.partition_point(|other| other.points >= score.points), score);
        let mut seen = 0;
        self.endless.retain(|score| {
            seen += usize::from(score.is_for(setup));
            !score.is_for(setup) || seen <= KEPT
        });
        Some(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chains::rules::field::Rows;
    use crate::games::chains::rules::{Button, Input, Level, LiveGame};
    use crate::ui::Memory;

    /// A game in which the first player soft-drops after so many ticks and never steers.
    fn finished(setup: Setup, idle: u32) -> Record<Chains> {
        let mut live = LiveGame::new(Record::new(setup));
        while !live.state().is_over() {
            let late = live.state().tick() > idle;
            live.tick([
                if late { Input::default().holding(Button::Drop) } else { Input::default() },
                Input::default(),
            ]);
        }
        live.record().clone()
    }

    #[test]
    fn the_best_five_of_each_kind_are_kept_in_order_and_none_twice() {
        let mut store = Store::new(Memory::default());
        let (usual, compact) = (Setup::solo(1), Setup { rows: Rows::Ten, ..Setup::solo(1) });
        let games: Vec<_> = (0..8).map(|game| finished(usual, 100 + game * 5 % 8 * 20)).collect();
        assert_eq!(Scores::enter(&mut store, &finished(compact, 0)), Some(1));
        games.iter().chain(&games).for_each(|game| _ = Scores::enter(&mut store, game));

        let mut points: Vec<_> = games.iter().map(|game| game.state().board(Seat::FIRST).score()).collect();
        points.sort_by_key(|&points| std::cmp::Reverse(points));
        let scores = Scores::load(&mut store);
        assert_eq!(scores.ranking(usual).map(|score| score.points).collect::<Vec<_>>(), points[..KEPT]);
        assert_eq!(scores.ranking(compact).count(), 1);
    }

    #[test]
    fn only_a_match_against_the_computer_is_tallied() {
        let mut store = Store::new(Memory::default());
        for rival in [Player::Computer(Level::Two), Player::Human] {
            assert_eq!(
                Scores::enter(&mut store, &finished(Setup::versus(1, [Player::Human, rival], 1), 0)),
                None
            );
        }
        assert_eq!(Scores::load(&mut store).versus.0, [[0, 0, 0], [0, 1, 0]]);
    }
}
