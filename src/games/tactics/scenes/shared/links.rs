//! The links between the screens of Tactics.

pub use crate::games::tactics::study::editor_link as edit;
use crate::games::tactics::study::{Difficulty, Mode, Tactics};
use crate::play::{Day, Game, Link, Rng};
use crate::ui::Request;

pub const LADDER: Request = Request::Ladder(Tactics::NAME);

/// Its value is the number of the battle that a page of the story follows.
pub const STORY: &str = "story";

/// Seeds are short enough to say aloud.
const SEEDS: usize = 1_000_000;

pub fn trail() -> Link {
    Link::new(Tactics::NAME)
}

fn with(key: &str, value: impl std::fmt::Display) -> Link {
    trail().with(key, value)
}

pub fn level(number: usize) -> Link {
    with("level", number)
}

pub fn story(after: usize) -> Link {
    with(STORY, after)
}

/// The choice of a squad for an expedition.
pub fn expedition() -> Link {
    Mode::Expedition.link()
}

/// Move range, on the map that was last worked on.
pub fn training() -> Link {
    Mode::Training.link()
}

/// The editor, on the level that was last worked on.
pub fn editor() -> Link {
    Mode::Editor.link()
}

fn skirmish(seed: u64, difficulty: Difficulty) -> Link {
    with("seed", seed).with("difficulty", difficulty.word())
}

pub fn new_seed(rng: &mut Rng) -> u64 {
    rng.below(SEEDS) as u64
}

pub fn new_skirmish(difficulty: Difficulty, rng: &mut Rng) -> Link {
    skirmish(new_seed(rng), difficulty)
}

/// The seed and difficulty of a day's challenge.
pub fn daily_keys(day: Day) -> (u64, Difficulty) {
    (new_seed(&mut Rng::new(day.0.into())), Difficulty::Normal)
}

pub fn daily(day: Day) -> Link {
    let (seed, difficulty) = daily_keys(day);
    skirmish(seed, difficulty)
}
