//! The ladder's rivals: each is the captain of a team, who plays at one difficulty.

use serde::{Deserialize, Serialize};

use crate::games::soccer::rules::{Difficulty, Entrant, Fixture, Match, Side, Team};
use crate::play::{Animal, Link, LinkError};

/// From the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rival {
    Hares,
    Frogs,
    Bees,
    Boars,
    Foxes,
    Whales,
    Cranes,
    Owls,
    Champion,
}

impl Rival {
    pub const KEY: &str = "rival";

    pub const ALL: [Self; 9] = {
        use Rival::*;
        [Hares, Frogs, Bees, Boars, Foxes, Whales, Cranes, Owls, Champion]
    };

    pub fn named_in(link: &Link) -> Result<Option<Self>, LinkError> {
        Ok(link.number(Self::KEY, 1..=Self::ALL.len() as u64)?.map(|number| Self::ALL[number as usize - 1]))
    }

    pub fn index(self) -> usize {
        self as usize
    }

    /// The champion is none of the eight.
    fn team(self) -> Option<Team> {
        use Team::*;
        [Hares, Frogs, Bees, Boars, Foxes, Whales, Cranes, Owls].get(self.index()).copied()
    }

    pub fn animal(self) -> Animal {
        self.team().map_or(Animal::Dragon, Team::animal)
    }

    /// The key under which its stars are saved.
    pub fn key(self) -> &'static str {
        self.team().map_or("champion", Team::key)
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
        Link::new(Fixture::NAME).with(Self::KEY, self.index() + 1)
    }

    /// The player is at home, with their own animal's team if it has one. A draw goes on until the next goal.
    pub fn fixture(self, seed: u64, player: Animal) -> Fixture {
        let free = || Team::ALL.into_iter().filter(|&team| Some(team) != self.team());
        let home =
            free().find(|team| team.animal() == player).or(free().next()).expect("seven teams are free");
        let away = self.team().map_or(Entrant::Champion, Entrant::Team);
        Fixture { knockout: true, ..Fixture::new(seed, Entrant::Team(home), away) }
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
