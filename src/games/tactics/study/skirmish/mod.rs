//! Battles made from a seed. Only one that the solver has won is offered.

mod landscape;
mod placement;

use std::ops::RangeInclusive;

use super::setup::read_difficulty;
use super::{Difficulty, Origin, Setup, TacticsError};
use crate::games::tactics::ai::{Budget, Solution, Solver, attack_nearest, pass};
use crate::games::tactics::rules::{Battle, Goal, Level};
use crate::play::{Link, Rng, Step, Thinker};

/// For each difficulty: the enemies, the solver's nodes for one level, and the turns to spare after par.
/// The easy budget is one beam of width 1, which plans no further than the unit that it is moving.
const ENEMIES: [usize; 3] = [5, 6, 7];
const TRIAL_NODES: [u32; 3] = [8_000, 30_000, 120_000];
const SPARE_TURNS: [u8; 3] = [3, 2, 1];
/// The turns on which the solver must win. A quicker battle is too easy, and a slower one too long.
const PARS: RangeInclusive<u8> = 3..=5;
/// Each time this many nodes pass without a level, the next easier difficulty is tried, which bounds the
/// wait.
const PATIENCE_NODES: u32 = 350_000;
/// The cost of laying out a level, and of one turn of plain play.
const LAYOUT_NODES: u32 = 500;
const TURN_NODES: u32 = 250;

/// The check that a generated level is undergoing. It must pass all three, in this order.
enum Trial {
    /// Passing every turn must not win it.
    Pass(Battle),
    /// Attacking the nearest enemy every turn must not win it.
    AttackNearest(Battle),
    /// The solver must win it and lose nobody.
    Solve(Box<Solver>),
}

/// Makes the battle of a seed.
pub struct Skirmish {
    seed: u64,
    difficulty: Difficulty,
    rng: Rng,
    goal: Goal,
    trial: Option<(Level, Trial)>,
    spent: u32,
}

impl Skirmish {
    pub fn new(seed: u64, difficulty: Difficulty) -> Self {
        let mut rng = Rng::stream(seed, difficulty as u64);
        let goal = Goal::ALL[rng.below(Goal::ALL.len())];
        Self { seed, difficulty, rng, goal, trial: None, spent: 0 }
    }

    /// The skirmish that a link asks for without carrying its level, such as `#/tactics?seed=7`. Once it is
    /// generated, `Setup::level().write(&mut link)` gives a link that opens at once and keeps any `moves`.
    pub fn asked_by(link: &Link) -> Result<Option<Self>, TacticsError> {
        let keys = Self::keys(link)?.filter(|_| link.get("map").is_none() && link.get("level").is_none());
        Ok(keys.map(|(seed, difficulty)| Self::new(seed, difficulty)))
    }

    pub(super) fn keys(link: &Link) -> Result<Option<(u64, Difficulty)>, TacticsError> {
        let (seed, difficulty) = (link.number("seed", 0..=u64::MAX)?, read_difficulty(link)?);
        Ok((seed.is_some() || difficulty.is_some())
            .then(|| (seed.unwrap_or(0), difficulty.unwrap_or_default())))
    }

    fn work(&mut self) -> Option<Setup> {
        let grade = (self.difficulty as usize).saturating_sub((self.spent / PATIENCE_NODES) as usize);
        let Some((level, trial)) = &mut self.trial else {
            self.spent += LAYOUT_NODES;
            let level = placement::random_level(&mut self.rng, self.goal, ENEMIES[grade])?;
            let trial = Trial::Pass(Battle::new(&level));
            self.trial = Some((level, trial));
            return None;
        };
        match trial {
            Trial::Pass(battle) | Trial::AttackNearest(battle) if battle.medals().won => self.trial = None,
            Trial::Pass(battle) if battle.is_over() => *trial = Trial::AttackNearest(Battle::new(level)),
            Trial::AttackNearest(battle) if battle.is_over() => {
                level.turns = level.turns.min(Some(*PARS.end()));
                *trial = Trial::Solve(Box::new(Solver::new(&Battle::new(level), Budget(TRIAL_NODES[grade]))));
            }
            Trial::Pass(battle) => {
                self.spent += TURN_NODES;
                pass(battle);
            }
            Trial::AttackNearest(battle) => {
                self.spent += TURN_NODES;
                attack_nearest(battle);
            }
            Trial::Solve(solver) => {
                let before = solver.spent();
                let step = solver.step(1);
                self.spent += solver.spent() - before;
                if let Step::Done(solution) = step {
                    let (level, _) = self.trial.take()?;
                    return self.offer(level, &solution);
                }
            }
        }
        None
    }

    /// Accepts a level if the solver won it within `PARS` and lost nobody, and sets its par and last turn
    /// from that win.
    fn offer(&self, mut level: Level, solution: &Solution) -> Option<Setup> {
        let par = Some(solution.turn as u8).filter(|&par| solution.medals.unbroken && PARS.contains(&par))?;
        level.par = Some(par);
        if self.goal != Goal::Defend {
            level.turns = Some(par + SPARE_TURNS[self.difficulty as usize]);
        }
        Some(Setup::of_valid(level, Origin::Skirmish { seed: self.seed, difficulty: self.difficulty }))
    }
}

impl Thinker for Skirmish {
    type Answer = Setup;

    fn step(&mut self, nodes: u32) -> Step<Setup> {
        let until = self.spent.saturating_add(nodes.max(1));
        while self.spent < until {
            if let Some(setup) = self.work() {
                return Step::Done(setup);
            }
        }
        Step::Working
    }
}
