//! The win that the generator proved, found again from the level alone, so that no link or save need hold it.

use crate::games::tactics::ai::{Budget, Solution, Solver};
use crate::games::tactics::rules::{Battle, Level};
use crate::play::{Step, Thinker};

/// The solver's nodes for one battle. Nothing else decides its answer, so it finds the same win every time.
const BUDGET: Budget = Budget(90_000);

/// The solver that must win a generated battle.
pub(super) fn solver(battle: &Battle) -> Solver {
    Solver::new(battle, BUDGET)
}

/// Finds a winning line from the start of one of an expedition's battles. If an earlier version generated the
/// battle, the first search may fail, and then it searches much further. `medals.won` says whether it succeeded.
pub struct Proof {
    start: Battle,
    solver: Solver,
    is_last_try: bool,
}

impl Proof {
    /// The level is an [`super::Expedition::level`].
    pub fn new(level: &Level) -> Self {
        let start = Battle::new(level);
        Self { solver: solver(&start), start, is_last_try: false }
    }
}

impl Thinker for Proof {
    type Answer = Solution;

    fn step(&mut self, nodes: u32) -> Step<Solution> {
        match self.solver.step(nodes) {
            Step::Done(solution) if !solution.medals.won && !self.is_last_try => {
                (self.solver, self.is_last_try) = (Solver::new(&self.start, Budget::CHECK), true);
                Step::Working
            }
            step => step,
        }
    }
}
