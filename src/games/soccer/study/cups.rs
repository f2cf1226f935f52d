//! Every cup that the player has begun. A new draw is shown in an old one's place, but erases nothing.

use serde::{Deserialize, Serialize};

use super::Cup;
use super::furthest::furthest;
use crate::games::soccer::rules::{Fixture, Match, Side, Team};
use crate::play::Store;
use crate::play::saves::Merge;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedCup {
    pub cup: Cup,
    /// When it was last played, in milliseconds since 1970.
    touched: u64,
    /// The ticks for which a person has steered each of [`Team::ALL`] in its finished ties.
    steered: [u32; 8],
}

impl SavedCup {
    /// The side of the team that the person has played for more in this cup, which is home if neither.
    pub fn favoured_side(&self, fixture: &Fixture) -> Side {
        let is_away = |[home, away]: [Team; 2]| self.steered[away as usize] > self.steered[home as usize];
        if fixture.teams().is_some_and(is_away) { Side::Away } else { Side::Home }
    }
}

/// The cup that was played last comes first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cups(Vec<SavedCup>);

impl Cups {
    pub const KEY: &str = "soccer.brackets";
    /// The name of the tally of cups won.
    pub const WON: &str = "soccer.cups";

    pub fn load(store: &mut Store) -> Self {
        store.load(Self::KEY).unwrap_or_default()
    }

    pub fn latest(&self) -> Option<&SavedCup> {
        self.0.first()
    }

    /// The cup in which this fixture is the next to be played.
    pub fn awaiting(&self, fixture: &Fixture) -> Option<&SavedCup> {
        self.0.iter().find(|saved| saved.cup.next_fixture().as_ref() == Some(fixture))
    }

    /// The cup in which this fixture has been played or is next.
    pub fn holding(&self, fixture: &Fixture) -> Option<&SavedCup> {
        self.0.iter().find(|saved| saved.cup.has_fixture(fixture))
    }

    /// Makes a cup the latest. Returns it as far as it has been played, which in another tab may be further.
    pub fn take_up(store: &mut Store, cup: Cup) -> Cup {
        let cups = Self::load(store);
        let saved = cups.0.iter().find(|saved| saved.cup.extends(&cup)).cloned();
        cups.save(store, saved.unwrap_or(SavedCup { cup, touched: 0, steered: [0; 8] }))
    }

    /// Enters a finished tie in the cup that awaits it, and returns that cup. `steered` is by side.
    pub fn enter_result(store: &mut Store, game: &Match, steered: [u32; 2]) -> Option<Cup> {
        let cups = Self::load(store);
        let mut saved = cups.awaiting(game.fixture())?.clone();
        for (team, ticks) in game.fixture().teams()?.into_iter().zip(steered) {
            saved.steered[team as usize] = saved.steered[team as usize].saturating_add(ticks);
        }
        saved.cup.enter_result(game).then(|| cups.save(store, saved))
    }

    fn save(self, store: &mut Store, mut latest: SavedCup) -> Cup {
        latest.touched = store.now().max(self.latest().map_or(0, |saved| saved.touched.saturating_add(1)));
        let cup = latest.cup.clone();
        store.save(Self::KEY, &self.merge(Self(vec![latest])));
        cup
    }
}

impl Merge for Cups {
    fn merge(self, other: Self) -> Self {
        let absorb = |kept: SavedCup, saved: &SavedCup| SavedCup {
            touched: kept.touched.max(saved.touched),
            steered: std::array::from_fn(|team| kept.steered[team].max(saved.steered[team])),
            ..kept
        };
        let mut kept = furthest(&[self.0, other.0].concat(), |a, b| a.cup.extends(&b.cup), absorb);
        kept.sort_by_cached_key(|saved| (std::cmp::Reverse(saved.touched), format!("{:?}", saved.cup)));
        kept.dedup();
        Self(kept)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::soccer::ai;
    use crate::play::saves::Memory;

    /// A device on which these cups were begun, and then so many ties of the last were played.
    fn device(seeds: &[u64], ties: usize) -> Cups {
        let mut store = Store::new(Memory::default(), 1);
        let mut cup = seeds.iter().map(|&seed| Cups::take_up(&mut store, Cup::new(seed))).last().unwrap();
        for _ in 0..ties {
            let game = ai::play_out(Match::new(cup.next_fixture().unwrap()));
            cup = Cups::enter_result(&mut store, &game, [0, 100]).unwrap();
            assert_eq!(Cups::enter_result(&mut store, &game, [0, 100]), None);
        }
        Cups::load(&mut store)
    }

    #[test]
    fn merging_keeps_every_cup_at_its_furthest_in_either_order_and_repeats_harmlessly() {
        let (ours, theirs) = (device(&[1, 2], 1), device(&[2, 3], 0));
        let both = ours.clone().merge(theirs.clone());
        let mut played: Vec<_> = both.0.iter().map(|saved| saved.cup.played()).collect();
        played.sort();
        assert_eq!(played, [0, 0, 1]);
        assert_eq!(theirs.clone().merge(ours.clone()), both);
        assert_eq!(both.clone().merge(theirs).merge(ours), both);
    }
}
