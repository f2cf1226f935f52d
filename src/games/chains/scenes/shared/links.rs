//! The links by which the screens reach each other.

use crate::games::chains::rules::{Chains, Setup};
use crate::games::chains::study::LabPosition;
use crate::games::chains::study::puzzles::{self, Attempt, Puzzle};
use crate::play::{Game, Link, Record};
use crate::ui::Context;

pub const OPTIONS_KEY: &str = "options";

/// A game with these options and a new seed.
pub fn new_game(setup: Setup, cx: &mut Context) -> Link {
    Record::<Chains>::new(Setup { seed: cx.rng.next_u32().into(), ..setup }).link()
}

/// The lab with the field that was last worked on, or else its opening field.
pub fn lab() -> Link {
    with_key("lab", "1")
}

/// The lab with a puzzle's field and pairs.
pub fn puzzle_in_lab(puzzle: &Puzzle) -> Link {
    let mut position = LabPosition::new(puzzle.field, 0);
    position.pairs.iter_mut().zip(&puzzle.pairs).for_each(|(slot, &pair)| *slot = pair);
    position.link()
}

/// The sheet on which any kind of game can be chosen.
pub fn options() -> Link {
    with_key(OPTIONS_KEY, "1")
}

pub fn puzzle_list() -> Link {
    with_key(puzzles::KEY, puzzles::ALL)
}

pub fn puzzle(puzzle: &'static Puzzle) -> Link {
    Record::<Attempt>::new(puzzle).link()
}

pub fn with_key(key: &str, value: &str) -> Link {
    Link::new(Chains::NAME).with(key, value)
}

/// An attempt at a puzzle as it is shared: only its start, once it has been solved. What stands after an undo is
/// still the beginning of the answer, so the whole line is looked at.
pub fn without_answer<G: Game>(record: &Record<G>, is_solved: fn(&G) -> bool) -> Link {
    let mut whole = record.clone();
    whole.seek(usize::MAX);
    if is_solved(whole.state()) { record.link_to(0) } else { record.link() }
}
