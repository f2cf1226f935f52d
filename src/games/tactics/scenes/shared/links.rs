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
    let mut link = trail();
    link.set(key, value);
    link
}

pub fn level(number: usize) -> Link {
    with("level", number)
}

pub fn story(after: usize) -> Link {
    with(STORY, after)
}

/// The expedition that is under way, or else the choice of a squad.
pub fn expedition() -> Link {
    with("mode", "expedition")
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
    let mut link = with("seed", seed);
    link.set("difficulty", difficulty.word());
    link
}

pub fn new_skirmish(difficulty: Difficulty, rng: &mut Rng) -> Link {
    skirmish(rng.below(SEEDS) as u64, difficulty)
}

/// The seed and difficulty of a day's challenge.
pub fn daily_keys(day: Day) -> (u64, Difficulty) {
    (Rng::new(day.0.into()).below(SEEDS) as u64, Difficulty::Normal)
}

pub fn daily(day: Day) -> Link {
    let (seed, difficulty) = daily_keys(day);
    skirmish(seed, difficulty)
}
