//! The links between the screens of Tactics.

use crate::games::tactics::rules::{Battle, Level};
use crate::games::tactics::skirmish::Difficulty;
use crate::play::{Game, Link, Rng};

/// Seeds are short enough to say aloud.
const SEEDS: usize = 1_000_000;

pub fn trail() -> Link {
    Link::new(Battle::NAME)
}

fn with(key: &str, value: impl std::fmt::Display) -> Link {
    let mut link = trail();
    link.set(key, value);
    link
}

pub fn level(number: usize) -> Link {
    with("level", number)
}

/// The training ground or the editor.
pub fn mode(mode: &str) -> Link {
    with("mode", mode)
}

pub fn edit(level: &Level) -> Link {
    let mut link = mode("editor");
    level.write(&mut link);
    link
}

pub fn skirmish(difficulty: Difficulty, rng: &mut Rng) -> Link {
    let mut link = with("seed", rng.below(SEEDS));
    link.set("difficulty", difficulty.word());
    link
}
