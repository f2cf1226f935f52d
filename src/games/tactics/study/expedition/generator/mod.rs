//! Makes the battle of a stop for the squad and village as they stand. Only one that the solver has won is offered.

mod army;
mod landscape;
mod layout;

use super::{Expedition, RunAction, Stop, proof};
use crate::games::tactics::ai::{Solver, greedy_turn};
use crate::games::tactics::rules::{Battle, Level};
use crate::games::tactics::study::Difficulty;
use crate::play::{Rng, Step, Thinker};

/// Each time this many nodes pass without a level, the enemy gets a point of relief, which bounds the wait.
const PATIENCE_NODES: u32 = 170_000;
/// With this much relief, a level need no longer threaten at once or defeat hasty play.
const PLAIN_RELIEF: u8 = 2;
/// With this much, any win will do, even one that costs the village or misses the objective.
const LAST_RELIEF: u8 = 5;
/// The cost of laying out a level, and of one turn of hasty play.
const LAYOUT_NODES: u32 = 300;
const TURN_NODES: u32 = 1_500;

/// The check that a generated level is undergoing. It must pass both, in this order.
enum Trial {
    /// Taking the best-looking act each time must not win it flawlessly, except on easy.
    Greedy(Box<Battle>),
    /// The solver must win it flawlessly: with the objective, and at no cost to the village.
    Solve(Box<Solver>),
}

/// Answers with the action that begins the battle.
pub struct Generator {
    run: Expedition,
    lane: usize,
    stop: Stop,
    rng: Rng,
    trial: Option<(Level, Trial)>,
    spent: u32,
}

impl Generator {
    /// `lane` is one of the run's [`Expedition::next_stops`].
    pub fn new(run: &Expedition, lane: usize) -> Self {
        let row = run.path().len();
        let rng = Rng::stream(run.plan().seed, (10 * row + lane) as u64);
        Self { run: run.clone(), lane, stop: run.route().rows()[row][lane], rng, trial: None, spent: 0 }
    }

    /// The nodes used so far.
    pub fn spent(&self) -> u32 {
        self.spent
    }

    fn relief(&self) -> u8 {
        let steps = (self.spent / PATIENCE_NODES).min(20) as u8;
        // Past the last resort, the enemy dwindles fast.
        steps + 2 * steps.saturating_sub(LAST_RELIEF - 1)
    }

    fn work(&mut self) -> Option<Level> {
        let relief = self.relief();
        let solve = |level: &Level| Trial::Solve(Box::new(proof::solver(&Battle::new(level))));
        let Some((level, trial)) = &mut self.trial else {
            self.spent += LAYOUT_NODES;
            let (level, threats) = layout::random_level(&self.run, &self.stop, relief, &mut self.rng)?;
            let is_plain = relief >= PLAIN_RELIEF;
            if threats >= 2 || is_plain {
                let is_easy = is_plain || self.run.plan().difficulty == Difficulty::Easy;
                let trial =
                    if is_easy { solve(&level) } else { Trial::Greedy(Box::new(Battle::new(&level))) };
                self.trial = level.check().is_ok().then_some((level, trial));
            }
            return None;
        };
        match trial {
            Trial::Greedy(battle) if battle.is_flawless_win_from(&Battle::new(level)) => self.trial = None,
            Trial::Greedy(battle) if battle.is_over() => *trial = solve(level),
            Trial::Greedy(battle) => {
                self.spent += TURN_NODES;
                **battle = battle.forecast(&greedy_turn(battle, || 0)).expect("the plays were legal").after;
            }
            Trial::Solve(solver) => {
                let before = solver.spent();
                let step = solver.step(1);
                self.spent += solver.spent() - before;
                if let Step::Done(solution) = step {
                    let (level, _) = self.trial.take()?;
                    let start = Battle::new(&level);
                    let end = start.forecast(&solution.line).ok()?.after;
                    let is_proved =
                        end.is_flawless_win_from(&start) || (end.medals().won && relief >= LAST_RELIEF);
                    return is_proved.then_some(level);
                }
            }
        }
        None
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
