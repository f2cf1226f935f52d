//! The links between the screens of Tactics.

use crate::games::tactics::rules::Level;
use crate::games::tactics::study::{Difficulty, Tactics};
use crate::play::{Game, Link, Rng};

/// Seeds are short enough to say aloud.
const SEEDS: usize = 1_000_000;

pub fn trail() -> Link {
    Link::new(Tactics::NAME)
}

fn with(key: &str, value: impl std::fmt::Display) -> Link {
    let mut link = trail();
    link.set(key, value);
    link
}

pub fn level(number: usize) -> Link {
    with("level", number)
}

pub fn training() -> Link {
    with("mode", "training")
}

/// The editor, on the level that was last worked on.
pub fn editor() -> Link {
    with("mode", "editor")
}

pub fn edit(level: &Level) -> Link {
    let mut link = editor();
    level.write(&mut link);
    link
}

pub fn skirmish(difficulty: Difficulty, rng: &mut Rng) -> Link {
    let mut link = with("seed", rng.below(SEEDS));
    link.set("difficulty", difficulty.word());
    link
}
