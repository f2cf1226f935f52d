//! A puzzle being played. As a [`Game`] it gets undo and links from its record.

use serde_json::{Value, json};

use super::{KEY, Puzzle, RANDOM, all, random, random_link, solve};
use crate::games::chains::rules::field::{Field, Pop};
use crate::games::chains::rules::{Chains, Pair, Placement, is_lost, place, placements};
use crate::games::chains::study::{Move, NotationError, write_pairs};
use crate::play::{Game, Link, LinkError, errors};

errors! {
    pub enum PuzzleError from [Link(LinkError), Notation(NotationError)] {
        Over: "The puzzle is over.", "この問題はもう終わっています。";
        OutOfReach: "The pair cannot get there.", "そこには置けません。";
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub puzzle: &'static Puzzle,
    /// The field after every chain so far has run to its end.
    pub field: Field,
    /// The pairs not yet placed.
    pub pairs: &'static [Pair],
    /// The longest chain so far.
    pub best: u32,
}

impl Attempt {
    pub fn is_solved(&self) -> bool {
        self.best >= self.puzzle.goal
    }

    /// Whether no more pairs can be placed, because the puzzle is solved or the attempt has failed.
    pub fn has_ended(&self) -> bool {
        self.is_solved() || self.pairs.is_empty() || is_lost(&self.field)
    }

    /// Where to put the pair in hand, if the puzzle can still be solved.
    pub fn hint(&self) -> Option<Placement> {
        Some(solve(&self.field, self.pairs, self.puzzle.goal).neatest()?.placements[0])
    }
}

impl Game for Attempt {
    const NAME: &'static str = Chains::NAME;
    const VERSION: u32 = Chains::VERSION;

    type Setup = &'static Puzzle;
    type Action = Move;
    type Event = Pop;
    type Error = PuzzleError;

    fn read_setup(link: &Link) -> Result<Self::Setup, PuzzleError> {
        if link.get(KEY).is_some_and(|which| which.eq_ignore_ascii_case(RANDOM)) {
            return Ok(random(link.number("seed", 0..=u64::MAX)?.unwrap_or(0)));
        }
        Ok(&all()[link.number(KEY, 1..=all().len() as u64)?.map_or(0, |number| number as usize - 1)])
    }

    fn write_setup(puzzle: &Self::Setup, link: &mut Link) {
        match puzzle.seed {
            Some(seed) => *link = random_link(seed),
            None => link.set(KEY, puzzle.number),
        }
    }

    fn start(&puzzle: &Self::Setup) -> Self {
        Self { puzzle, field: puzzle.field, pairs: &puzzle.pairs, best: 0 }
    }

    fn read_action(&self, text: &str) -> Result<Move, PuzzleError> {
        Ok(text.parse()?)
    }

    fn apply(&mut self, &Move(placement): &Move) -> Result<Vec<Pop>, PuzzleError> {
        let (&pair, rest) =
            self.pairs.split_first().filter(|_| !self.has_ended()).ok_or(PuzzleError::Over)?;
        if !placements(&self.field).contains(placement) {
            return Err(PuzzleError::OutOfReach);
        }
        (self.field, self.pairs) = (place(&self.field, pair, placement), rest);
        let pops = self.field.pops().collect();
        self.best = self.best.max(self.field.resolve().length);
        Ok(pops)
    }

    /// A failed attempt is still unfinished, since the player carries on by undoing a pair.
    fn is_over(&self) -> bool {
        self.is_solved()
    }

    fn report(&self) -> Value {
        json!({
            "puzzle": self.puzzle.number,
            "goal": self.puzzle.goal,
            "field": self.field.to_string(),
            "pairs": write_pairs(self.pairs),
            "best_chain": self.best,
            "solved": self.is_solved(),
        })
    }
}
