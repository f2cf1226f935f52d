//! Looks for a win from any state of a battle.

use super::super::rules::{Action, Battle, Medals};
use super::end_turn;
use super::worth::worth;
use crate::play::{Game, Step, Thinker};

/// How much a solver may think, in nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub u32);

impl Budget {
    pub const HINT: Self = Self(600_000);
    pub const CHECK: Self = Self(10_000_000);
}

/// The best line found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Actions to play from the state given, ends of turns included. It is empty only if the battle is over.
    pub line: Vec<Action>,
    /// What the line earns. If `won` is false no win was found, and the line is only the best try.
    pub medals: Medals,
    /// The turn on which the line stops.
    pub turn: u16,
}

impl Solution {
    /// The next thing to do: one unit's move, its act or both, or else the end of the turn.
    pub fn hint(&self) -> &[Action] {
        match self.line[..] {
            [Action::Move { unit, .. }, Action::Act { unit: same, .. }, ..] if unit == same => {
                &self.line[..2]
            }
            _ => &self.line[..self.line.len().min(1)],
        }
    }
}

pub struct Solver {
    battle: Battle,
    line: Vec<Action>,
    nodes_left: u32,
}

impl Solver {
    pub fn new(battle: &Battle, budget: Budget) -> Self {
        Self { battle: battle.clone(), line: Vec::new(), nodes_left: budget.0 }
    }

    pub fn hint(battle: &Battle) -> Self {
        Self::new(battle, Budget::HINT)
    }
}

impl Thinker for Solver {
    type Answer = Solution;

    fn step(&mut self, _: u32) -> Step<Solution> {
        let battle = &mut self.battle;
        if battle.is_over() || self.nodes_left == 0 {
            return Step::Done(Solution {
                line: self.line.clone(),
                medals: battle.medals(),
                turn: battle.turn(),
            });
        }
        self.nodes_left = self.nodes_left.saturating_sub(10_000);
        let mut best = (worth(&battle.forecast_strikes().after), vec![end_turn(battle)]);
        for unit in battle.board().units().filter(|unit| unit.can_act()) {
            for (to, _) in battle.board().range(unit.id).iter() {
                for target in battle.board().targets(unit.id, to) {
                    let actions = [Action::Move { unit: unit.id, to }, Action::Act { unit: unit.id, target }];
                    let actions = &actions[usize::from(to == unit.square)..];
                    let Ok(forecast) = battle.forecast(actions) else { continue };
                    let value = worth(&forecast.after.forecast_strikes().after);
                    if value > best.0 {
                        best = (value, actions.to_vec());
                    }
                }
            }
        }
        for action in best.1 {
            battle.apply(&action).expect("the action was forecast");
            self.line.push(action);
        }
        Step::Working
    }
}
