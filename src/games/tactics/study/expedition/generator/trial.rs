//! The checks that a generated level must pass, a little at a time.

use crate::games::tactics::ai::{Planner, Solver, pass};
use crate::games::tactics::rules::{Battle, Level};
use crate::games::tactics::study::expedition::proof;
use crate::play::{Rng, Step, Thinker};

/// The cost in nodes of a turn in which the squad does nothing, and of one of hasty play for each idea in mind.
const IDLE_NODES: u32 = 250;
const HASTY_NODES: u32 = 1_200;
/// The most points by which a hasty player misjudges a play, so that no two play alike.
const SLIP: usize = 60;
/// The solver's win may not come before this turn, so that no battle is over as it begins.
const SOONEST_WIN: u16 = 3;
/// The turns that the solver's win against a boss must leave to spare, as running out of them loses the run.
const SPARE_TURNS: u16 = 2;
/// What doing nothing must cost the village in a mild level, if it does not lose.
const IDLE_COST: u8 = 4;

/// How much is asked of a level. Each standard asks for all that the one before does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standard {
    /// The solver wins it.
    Winnable,
    /// The solver's win is flawless: it meets the objective, and costs the village nothing. Doing nothing is costly.
    Mild,
    /// Doing nothing loses it, no hasty player is flawless, and the solver's win is not instant.
    Testing,
}

enum Stage {
    Idle(Battle),
    /// The first of the hasty players is playing.
    Hasty(Battle),
    Solving(Box<Solver>),
}

pub struct Trial {
    pub level: Level,
    start: Battle,
    standard: Standard,
    /// The hasty players who have yet to fail.
    hasty: &'static [Planner],
    rng: Rng,
    stage: Stage,
}

impl Trial {
    /// The level must be valid.
    pub fn new(level: Level, standard: Standard, hasty: &'static [Planner]) -> Self {
        let start = Battle::new(&level);
        Self { stage: Stage::Idle(start.clone()), level, start, standard, hasty, rng: Rng::new(0) }
    }

    /// Does a little work and adds its nodes to `spent`. At the end it says whether the level has passed.
    pub fn work(&mut self, spent: &mut u32) -> Option<bool> {
        let Self { start, standard, hasty, rng, stage, .. } = self;
        let next = |hasty: &[Planner]| match (*standard, hasty) {
            (Standard::Testing, [_, ..]) => Stage::Hasty(start.clone()),
            _ => Stage::Solving(Box::new(proof::solver(start))),
        };
        match stage {
            Stage::Idle(battle) if !battle.is_over() => {
                *spent += IDLE_NODES;
                pass(battle);
            }
            Stage::Idle(battle) => {
                let village = |battle: &Battle| battle.board().village().unwrap_or(0);
                let is_cheap = village(start) - village(battle) < IDLE_COST;
                match (*standard, battle.medals().won) {
                    (Standard::Testing, true) => return Some(false),
                    (Standard::Mild, true) if is_cheap => return Some(false),
                    _ => *stage = next(hasty),
                }
            }
            Stage::Hasty(battle) if battle.is_flawless_win_from(start) => return Some(false),
            Stage::Hasty(battle) if battle.is_over() => {
                *hasty = &hasty[1..];
                *stage = next(hasty);
            }
            Stage::Hasty(battle) => {
                *spent += HASTY_NODES * hasty[0].ideas as u32;
                let turn = hasty[0].turn(battle, || rng.below(SLIP) as i32);
                *battle = battle.forecast(&turn).expect("the plays were legal").after;
            }
            Stage::Solving(solver) => {
                let before = solver.spent();
                let step = solver.step(1);
                *spent += solver.spent() - before;
                if let Step::Done(solution) = step {
                    let end = start.forecast(&solution.line).expect("the solver has played it").after;
                    let spare = end.turns().map_or(0, u16::from).saturating_sub(end.turn());
                    let is_mild = end.is_flawless_win_from(start)
                        && (start.board().boss().is_none() || spare >= SPARE_TURNS);
                    return Some(match standard {
                        Standard::Winnable => end.medals().won,
                        Standard::Mild => is_mild,
                        Standard::Testing => is_mild && end.turn() >= SOONEST_WIN,
                    });
                }
            }
        }
        None
    }
}
