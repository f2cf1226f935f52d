//! Battles made from a seed. Only one that the solver has won is offered.

use super::ai::{Solver, advance};
use super::rules::{Battle, Goal, Kind, Level, Map, Origin, Placement, Setup, Square, Terrain};
use crate::play::text::texts;
use crate::play::{Game, Link, Rng, Step, Text, Thinker, quote};

texts! {
    EASY: "Easy", "やさしい";
    NORMAL: "Normal", "ふつう";
    HARD: "Hard", "むずかしい";
    UNKNOWN: "In the link, difficulty must be easy, normal or hard, not {0}.",
        "リンクの difficulty は easy、normal、hard のどれかです。{0}は使えません。";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> Text {
        [EASY, NORMAL, HARD][self as usize].clone()
    }

    /// As links spell it.
    pub fn word(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

/// Makes the battle of a seed.
pub struct Skirmish {
    origin: Origin,
    rng: Rng,
    enemies: u8,
}

impl Skirmish {
    pub fn new(seed: u64, difficulty: Difficulty) -> Self {
        Self {
            origin: Origin::Skirmish { seed, difficulty },
            rng: Rng::new(seed),
            enemies: 4 + difficulty as u8,
        }
    }

    /// The skirmish that a link asks for without carrying its level, such as `#/tactics?seed=7`. When it
    /// is made, `Setup::level().write(&mut link)` gives a link that opens at once, with any `moves`.
    pub fn asked_by(link: &Link) -> Result<Option<Self>, Text> {
        let keys = Self::keys(link)?.filter(|_| link.get("map").is_none() && link.get("level").is_none());
        Ok(keys.map(|(seed, difficulty)| Self::new(seed, difficulty)))
    }

    pub(super) fn keys(link: &Link) -> Result<Option<(u64, Difficulty)>, Text> {
        let read = |word: &str| {
            let found = Difficulty::ALL.into_iter().find(|it| it.word().eq_ignore_ascii_case(word));
            found.ok_or_else(|| UNKNOWN.with(&[&quote(word)]))
        };
        let (seed, difficulty) =
            (link.number("seed", 0..=u64::MAX)?, link.get("difficulty").map(read).transpose()?);
        Ok((seed.is_some() || difficulty.is_some())
            .then(|| (seed.unwrap_or(0), difficulty.unwrap_or_default())))
    }
}

impl Thinker for Skirmish {
    type Answer = Setup;

    fn step(&mut self, _: u32) -> Step<Setup> {
        let mut level = Level { goal: Some(Goal::Rout), ..Level::new(Map::new(9, 9)) };
        for square in level.map.squares().filter(|square| (2..7).contains(&square.y)) {
            level.map.set(square, Terrain::ALL.get(self.rng.below(14)).copied().unwrap_or_default());
        }
        level.units.extend((2..).zip(Kind::OURS).map(|(x, kind)| Placement::new(kind, Square::new(x, 7))));
        for x in 0..self.enemies {
            level.units.push(Placement::new(Kind::THEIRS[self.rng.below(6)], Square::new(x + 1, 1)));
        }
        let orders = advance(&mut Battle::new(&level));
        level.units[4..].iter_mut().zip(orders).for_each(|(unit, order)| unit.square = order.to);
        let solution = Solver::hint(&Battle::start(&Setup::of_valid(level.clone(), self.origin))).finish();
        level.par = Some(solution.turn as u8);
        if solution.medals.won { Step::Done(Setup::of_valid(level, self.origin)) } else { Step::Working }
    }
}
