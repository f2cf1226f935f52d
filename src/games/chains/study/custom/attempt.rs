//! A custom puzzle being played, or a match record being stepped through.

use serde_json::{Value, json};

use super::position::Position;
use super::{CustomError, CustomPuzzle, Turn};
use crate::games::chains::rules::field::{Chain, Field, Pop};
use crate::games::chains::rules::{Chains, Pair, Placement, is_lost, place, placements};
use crate::games::chains::study::{Move, write_pairs};
use crate::play::{Game, Link, Record};

#[derive(Clone, Debug)]
pub struct CustomAttempt {
    pub puzzle: CustomPuzzle,
    pub(super) position: Position,
    /// The longest chain so far.
    pub best: u32,
    pub score: u32,
    /// The chain that the last pair set off.
    last_chain: Chain,
    is_solved: bool,
    /// Whether a pair has gone anywhere but where the link's author put it.
    has_strayed: bool,
}

impl CustomAttempt {
    /// The record with the author's moves played, as far as they go without a gap.
    pub fn as_recorded(puzzle: CustomPuzzle) -> Record<Self> {
        let mut record = Record::<Self>::new(puzzle);
        while record.state().recorded_move().is_some_and(|at| record.play(Move(at)).is_ok()) {}
        record
    }

    /// The field after every chain and fall of garbage so far.
    pub fn field(&self) -> Field {
        self.position.field
    }

    /// The turns still to come. The first is always a pair, unless the puzzle is solved.
    pub fn turns(&self) -> &[Turn] {
        &self.puzzle.turns[self.position.turn..]
    }

    /// The pairs not yet placed.
    pub fn pairs(&self) -> Vec<Pair> {
        self.turns().iter().filter_map(Turn::pair).collect()
    }

    /// The count so far, for a goal that adds up over the attempt.
    pub fn total(&self) -> Option<u32> {
        self.position.total(self.puzzle.goal?)
    }

    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// Where the link's author put the pair in hand, if play has followed the author so far.
    pub fn recorded_move(&self) -> Option<Placement> {
        match self.turns().first() {
            Some(&Turn::Pair(_, at)) if !self.has_strayed && !self.is_solved => at,
            _ => None,
        }
    }

    /// Whether the rest of the author's moves would solve the puzzle. They may pass over walls, as no search does.
    pub fn is_solved_as_recorded(&self) -> bool {
        let mut end = self.clone();
        while end.recorded_move().is_some_and(|at| end.apply(&Move(at)).is_ok()) {}
        end.is_solved
    }

    /// Whether the player has no pair to steer.
    pub fn has_ended(&self) -> bool {
        self.is_solved || self.turns().is_empty() || is_lost(&self.position.field)
    }
}

impl Game for CustomAttempt {
    const NAME: &'static str = Chains::NAME;
    const VERSION: u32 = Chains::VERSION;

    type Setup = CustomPuzzle;
    type Action = Move;
    type Event = Pop;
    type Error = CustomError;

    fn read_setup(link: &Link) -> Result<CustomPuzzle, CustomError> {
        CustomPuzzle::read(link)
    }

    fn write_setup(puzzle: &CustomPuzzle, link: &mut Link) {
        puzzle.write(link);
    }

    fn start(puzzle: &CustomPuzzle) -> Self {
        let mut position = Position { field: puzzle.field, turn: 0, tally: 0 };
        position.field.settle();
        position.take_garbage(&puzzle.turns);
        let (puzzle, last_chain) = (puzzle.clone(), Chain::default());
        Self { puzzle, position, best: 0, score: 0, last_chain, is_solved: false, has_strayed: false }
    }

    fn read_action(&self, text: &str) -> Result<Move, CustomError> {
        Ok(text.parse()?)
    }

    fn apply(&mut self, &Move(placement): &Move) -> Result<Vec<Pop>, CustomError> {
        // The simulators let a pair pass over any wall, so a recorded move needs no route.
        let is_recorded = self.recorded_move() == Some(placement);
        let pair = self.turns().first().and_then(Turn::pair).filter(|_| is_recorded || !self.has_ended());
        let pair = pair.ok_or(CustomError::Over)?;
        if !is_recorded && !placements(&self.position.field).contains(placement) {
            return Err(CustomError::OutOfReach);
        }
        let placed = place(&self.position.field, pair, placement);
        self.position.field = placed;
        self.is_solved = self.puzzle.goal.is_some_and(|goal| self.position.fire(goal).is_met);
        self.position.field = placed;
        self.last_chain = self.position.field.resolve();
        self.best = self.best.max(self.last_chain.length);
        self.score += self.last_chain.score;
        self.has_strayed |= !is_recorded;
        self.position.turn += 1;
        if !self.is_solved {
            self.position.take_garbage(&self.puzzle.turns);
        }
        Ok(placed.pops().collect())
    }

    /// A failed attempt is still unfinished, since the player carries on by undoing a pair.
    fn is_over(&self) -> bool {
        self.is_solved || self.puzzle.goal.is_none() && self.turns().is_empty()
    }

    fn report(&self) -> Value {
        let mut report = json!({
            "field": self.position.field.to_string(),
            "pairs": write_pairs(&self.pairs()),
            "best_chain": self.best,
            "chain": self.last_chain.length,
            "score": self.score,
        });
        if let Some(goal) = self.puzzle.goal {
            (report["goal"], report["solved"]) = (goal.to_string().into(), self.is_solved.into());
        }
        report
    }
}
