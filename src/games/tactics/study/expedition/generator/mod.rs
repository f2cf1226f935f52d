//! Makes the battle of a stop for the squad and village as they stand. Only one that the solver has won is offered.

mod army;
mod landscape;
mod layout;
mod trial;

use super::{Expedition, RunAction, Stop};
use crate::games::tactics::ai::Planner;
use crate::games::tactics::rules::Level;
use crate::games::tactics::study::Difficulty;
use crate::play::{Rng, Step, Thinker};
use trial::{Standard, Trial};

/// Each time this many nodes pass without a level, the generator takes the next of [`CONCESSIONS`].
const PATIENCE_NODES: u32 = 200_000;
/// The points of relief that weaken the enemy, and what is asked of the level. The last leaves the
/// fewest enemies that a battle can have.
const CONCESSIONS: [(u8, Standard); 8] = [
    (0, Standard::Testing),
    (1, Standard::Testing),
    (1, Standard::Mild),
    (2, Standard::Mild),
    (3, Standard::Mild),
    (2, Standard::Winnable),
    (5, Standard::Winnable),
    (u8::MAX, Standard::Winnable),
];
/// For each difficulty, the players who must not win a testing level flawlessly. These decide how hard an expedition
/// is more than the number of toys does, because a crowd of toys is easily made to hit itself.
const HASTY_PLAYERS: [&[Planner]; 3] =
    [&[], &[Planner::GREEDY; 3], &[Planner::GREEDY, Planner::GREEDY, Planner::GREEDY, Planner { ideas: 3 }]];
/// The cost of laying out a level.
const LAYOUT_NODES: u32 = 400;
/// How many enemies must take aim in the first turn, unless any win will do.
const LEAST_THREATS: usize = 2;

/// Answers with the action that begins the battle.
pub struct Generator {
    run: Expedition,
    lane: usize,
    stop: Stop,
    rng: Rng,
    trial: Option<Trial>,
    spent: u32,
}

impl Generator {
    /// `lane` is one of the run's [`Expedition::next_stops`].
    pub fn new(run: &Expedition, lane: usize) -> Self {
        let row = run.path().len();
        let rng = Rng::stream(run.plan().seed, (10 * row + lane) as u64);
        Self { run: run.clone(), lane, stop: run.route().rows()[row][lane], rng, trial: None, spent: 0 }
    }

    fn concession(&self) -> (u8, Standard) {
        let (relief, standard) =
            CONCESSIONS[((self.spent / PATIENCE_NODES) as usize).min(CONCESSIONS.len() - 1)];
        (
            relief,
            if self.run.plan().difficulty == Difficulty::Easy {
                standard.min(Standard::Mild)
            } else {
                standard
            },
        )
    }

    fn work(&mut self) -> Option<Level> {
        let Some(trial) = &mut self.trial else {
            self.spent += LAYOUT_NODES;
            let (relief, standard) = self.concession();
            let (level, threats) = layout::random_level(&self.run, &self.stop, relief, &mut self.rng)?;
            if (threats >= LEAST_THREATS || standard == Standard::Winnable) && level.check().is_ok() {
                let hasty = HASTY_PLAYERS[self.run.plan().difficulty as usize];
                self.trial = Some(Trial::new(level, standard, hasty));
            }
            return None;
        };
        let has_passed = trial.work(&mut self.spent)?;
        self.trial.take().filter(|_| has_passed).map(|trial| trial.level)
    }
}

impl Thinker for Generator {
    type Answer = RunAction;

    fn step(&mut self, nodes: u32) -> Step<RunAction> {
        let until = self.spent.saturating_add(nodes.max(1));
        while self.spent < until {
            if let Some(level) = self.work() {
                return Step::Done(RunAction::Begin { lane: self.lane, level });
            }
        }
        Step::Working
    }
}
