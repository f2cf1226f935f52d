//! Looks for a win from any state of a battle, with ever wider beams until its budget runs out.

use super::beam::Beam;
use super::end_turn;
use super::evaluation::Evaluator;
use super::play::Play;
use crate::games::tactics::rules::{Action, Battle, Medals};
use crate::play::{Step, Thinker};

/// Each beam is up to this many times as wide as the last.
const GROWTH: u64 = 4;
const MAX_WIDTH: u64 = 512;
/// If a level has no last turn, the solver gives up a line after this many turns, plus one for every
/// `SQUARES_A_TURN` squares of the map's width and height.
const PATIENCE_TURNS: u16 = 6;
const SQUARES_A_TURN: u16 = 3;
const BIG_MAP_SQUARES: usize = 16 * 16;
/// The cost of writing out the enemies' part of one turn of the answer.
const NODES_TO_WRITE: u32 = 500;

/// How much a solver may think, in nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub u32);

impl Budget {
    pub const HINT: Self = Self(1_000_000);
    /// On a big map lines of fire are long and a node takes longer, so a hint has fewer.
    const BIG_HINT: Self = Self(350_000);
    pub const CHECK: Self = Self(8_000_000);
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

/// Searches for a win, a few nodes at a time. It prefers one that loses nobody, and then a quick one. It
/// stops early when such a win also makes par.
pub struct Solver {
    /// The state asked about, until the search is done and the answer is played out on it.
    battle: Battle,
    evaluator: Evaluator,
    beam: Beam,
    last_turn: u16,
    budget: u32,
    spent: u32,
    /// What had been spent when this beam began.
    spent_before: u32,
    /// The answer so far, once the search is done, and how many steps of the best line are in it.
    answer: Option<(Vec<Action>, usize)>,
}

impl Solver {
    pub fn new(battle: &Battle, budget: Budget) -> Self {
        let map = battle.board().map();
        let patience = PATIENCE_TURNS + u16::from(map.width() + map.height()) / SQUARES_A_TURN;
        Self {
            battle: battle.clone(),
            evaluator: Evaluator::new(battle.board()),
            beam: Beam::new(battle, 1),
            last_turn: battle.turns().map_or(battle.turn().saturating_add(patience), u16::from),
            budget: budget.0,
            spent: 0,
            spent_before: 0,
            answer: battle.is_over().then(Default::default),
        }
    }

    pub fn hint(battle: &Battle) -> Self {
        let is_big = battle.board().map().squares().count() > BIG_MAP_SQUARES;
        Self::new(battle, if is_big { Budget::BIG_HINT } else { Budget::HINT })
    }

    /// The nodes used so far.
    pub fn spent(&self) -> u32 {
        self.spent
    }

    fn search(&mut self) -> u32 {
        if let Some(cost) = self.evaluator.prepare(self.battle.board()) {
            return cost;
        }
        let best = self.beam.best.as_ref().map(|best| &best.battle);
        let clean = best.filter(|best| best.is_flawless_win_from(&self.battle));
        // Once there is a win that loses nothing, only a quicker one is of use.
        let last_turn = clean.map_or(self.last_turn, |win| win.turn() - 1);
        let par = self.battle.par().map(u16::from);
        let is_satisfied = clean.is_some_and(|win| {
            win.turn() == self.battle.turn()
                || (par.is_none() && win.board().village().is_some())
                || par.is_some_and(|par| win.turn() <= par || par < self.battle.turn())
        });
        // However small the budget, the search goes on until it has a line to return.
        let spent_all = self.spent >= self.budget && best.is_some();
        if !is_satisfied && !spent_all && self.beam.turn().is_some_and(|turn| turn <= last_turn) {
            return self.beam.work(&self.evaluator);
        }
        let (width, cost) = (self.beam.width as u64, u64::from(self.spent - self.spent_before).max(1));
        let affordable = width * u64::from(self.budget.saturating_sub(self.spent)) / cost;
        let wider = affordable.min(width * GROWTH).min(MAX_WIDTH);
        if is_satisfied || wider <= width {
            self.answer = Some(Default::default());
        } else {
            let best = self.beam.best.take();
            (self.beam, self.spent_before) = (Beam::new(&self.battle, wider as usize), self.spent);
            self.beam.best = best;
        }
        1
    }
}

impl Thinker for Solver {
    type Answer = Solution;

    fn step(&mut self, nodes: u32) -> Step<Solution> {
        let until = self.spent.saturating_add(nodes.max(1));
        while self.spent < until {
            let Some((line, written)) = &mut self.answer else {
                self.spent += self.search();
                continue;
            };
            let battle = &mut self.battle;
            let Some(&step) = self.beam.best.as_ref().and_then(|best| best.line.get(*written)) else {
                return Step::Done(Solution {
                    line: line.clone(),
                    medals: battle.medals(),
                    turn: battle.turn(),
                });
            };
            let start = line.len();
            line.extend(step.into_iter().flat_map(Play::actions));
            if step.is_none() {
                line.push(end_turn(battle));
                self.spent += NODES_TO_WRITE;
            }
            for action in &line[start..] {
                battle.apply(action).expect("the search keeps to the rules");
            }
            *written += 1;
        }
        Step::Working
    }
}
