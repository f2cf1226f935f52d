//! What is fixed before an expedition sets out, and its keys in a link.

use super::{Route, RunError};
use crate::games::tactics::rules::{Kind, Side};
use crate::games::tactics::study::Difficulty;
use crate::games::tactics::study::setup::read_difficulty;
use crate::play::{Day, Link, Rng, quote};

pub const SQUAD_SIZE: usize = 3;
const USUAL_SQUAD: [Kind; SQUAD_SIZE] = [Kind::Soldier, Kind::Archer, Kind::Rider];
/// Weekly seeds are short enough to say aloud.
const WEEKLY_SEEDS: usize = 1_000_000;

/// The seed that everyone shares from Monday to Sunday.
pub fn weekly_seed(day: Day) -> u64 {
    // Day 0 was a Thursday.
    Rng::stream((u64::from(day.0) + 3) / 7, 7).below(WEEKLY_SEEDS) as u64
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub seed: u64,
    pub difficulty: Difficulty,
    /// Three different animals.
    pub squad: [Kind; SQUAD_SIZE],
    /// It comes from the seed, but a link spells it out so that tuning changes no link.
    pub route: Route,
}

impl Plan {
    pub fn new(seed: u64, difficulty: Difficulty, squad: [Kind; SQUAD_SIZE]) -> Self {
        Self { seed, difficulty, squad, route: Route::new(seed) }
    }

    pub(super) fn read(link: &Link) -> Result<Self, RunError> {
        let seed = link.number("seed", 0..=u64::MAX)?.unwrap_or(0);
        let squad = link.get("squad").map_or(Ok(USUAL_SQUAD), |text| {
            read_squad(text).ok_or_else(|| RunError::BadSquad { text: quote(text) })
        })?;
        let route = link
            .get("route")
            .map_or_else(|| Some(Route::new(seed)), Route::read)
            .ok_or(RunError::BadRoute)?;
        Ok(Self { seed, difficulty: read_difficulty(link)?.unwrap_or_default(), squad, route })
    }

    pub(super) fn write(&self, link: &mut Link) {
        link.set("mode", "expedition");
        link.set("seed", self.seed);
        link.set("difficulty", self.difficulty.word());
        link.set("squad", self.squad.map(|kind| kind.name().to_string()).join("-"));
        link.set("route", &self.route);
    }
}

fn read_squad(text: &str) -> Option<[Kind; SQUAD_SIZE]> {
    let text = text.to_ascii_lowercase();
    let words = text.split(['-', ',', ' ', '+']).filter(|word| !word.is_empty());
    let animals = words.map(|word| Kind::named(word).filter(|kind| kind.side() == Side::Ours));
    let [first, second, third] = animals.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    (first != second && first != third && second != third).then_some([first, second, third])
}
