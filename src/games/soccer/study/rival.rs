//! The ladder's rivals: each is the captain of a team, who plays at one difficulty.

use serde::{Deserialize, Serialize};

use crate::games::soccer::rules::{Difficulty, Entrant, Fixture, Match, Side, Team};
use crate::play::{Animal, Link, LinkError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival(pub Team);

impl Rival {
    pub const KEY: &str = "rival";

    /// From the weakest.
    pub const ALL: [Self; 8] = {
        use Team::*;
        [
            Self(Hares),
            Self(Frogs),
            Self(Bees),
            Self(Boars),
            Self(Foxes),
            Self(Whales),
            Self(Cranes),
            Self(Owls),
        ]
    };

    pub fn named_in(link: &Link) -> Result<Option<Self>, LinkError> {
        Ok(link.number(Self::KEY, 1..=Self::ALL.len() as u64)?.map(|number| Self::ALL[number as usize - 1]))
    }

    pub fn index(self) -> usize {
        Self::ALL.iter().take_while(|&&rival| rival != self).count()
    }

    pub fn difficulty(self) -> Difficulty {
        Difficulty::ALL[self.index() / 3]
    }

    /// Its place in the tally, after the difficulties of other matches.
    pub fn level(self) -> usize {
        Difficulty::ALL.len() + self.index()
    }

    /// It starts a new match each time.
    pub fn link(self) -> Link {
        let mut link = Link::new(Fixture::NAME);
        link.set(Self::KEY, self.index() + 1);
        link
    }

    /// The player is at home, with their own animal's team if it has one. A draw goes on until the next goal.
    pub fn fixture(self, seed: u64, player: Animal) -> Fixture {
        let free = || Team::ALL.into_iter().filter(|&team| team != self.0);
        let home =
            free().find(|team| team.animal() == player).or(free().next()).expect("seven teams are free");
        Fixture { knockout: true, ..Fixture::new(seed, Entrant::Team(home), Entrant::Team(self.0)) }
    }

    /// One for a win at home, a second for a margin of two goals, and a third for letting none in as well.
    pub fn stars(game: &Match) -> u8 {
        match game.score() {
            _ if game.leader() != Some(Side::Home) => 0,
            [home, 0] if home >= 2 => 3,
            [home, away] if home >= away + 2 => 2,
            _ => 1,
        }
    }
}
