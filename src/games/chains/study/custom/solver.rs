//! Solves a custom puzzle under a budget of nodes. A long one is first given to ever wider beams.
//! Every way to play is then tried in turn, which alone can prove that there is no answer, or only one.

use super::beam::{Beam, Progress};
use super::position::Position;
use super::{CustomAttempt, Goal, GoalKind, Turn};
use crate::games::chains::rules::field::{Colour, POP_SIZE};
use crate::games::chains::rules::{Placement, Placements, placements};
use crate::play::{Step, Thinker};

/// Up to this many pairs, trying every way is as quick as a beam.
const FEW_PAIRS: usize = 3;
/// The widths of the first two beams. The third is as wide as the budget allows.
const NARROW_BEAMS: [usize; 2] = [12, 150];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    /// The different answers found, each as its moves.
    pub lines: Vec<Vec<Placement>>,
    /// Whether every way was tried, so that there are no others.
    pub is_complete: bool,
}

pub struct Solver {
    turns: Vec<Turn>,
    goal: Goal,
    /// For each turn, the blobs of each colour that it and the later turns bring.
    supply: Vec<[u32; Colour::ALL.len()]>,
    /// The beams still to run, the next one last.
    beams: Vec<Beam>,
    /// The positions along the line being tried, each with the placements still to try.
    stack: Vec<(Position, Placements)>,
    line: Vec<Placement>,
    wanted: usize,
    nodes_left: u32,
    answers: Answers,
}

impl Solver {
    /// Enough to try every way to play five pairs after the beams have had their share.
    pub const BUDGET: u32 = 32_000_000;

    /// Looks for up to `wanted` answers from where an attempt stands. A match record has none to look for.
    pub fn new(attempt: &CustomAttempt, wanted: usize, budget: u32) -> Option<Self> {
        let (goal, turns) = (attempt.puzzle.goal?, attempt.turns().to_vec());
        let start = Position { turn: 0, ..attempt.position };
        let mut supply = vec![[0; Colour::ALL.len()]; turns.len() + 1];
        for (index, turn) in turns.iter().enumerate().rev() {
            supply[index] = supply[index + 1];
            for colour in turn.pair().into_iter().flat_map(|pair| [pair.pivot, pair.partner]) {
                supply[index][colour.index()] += 1;
            }
        }
        let (stack, line, answers, beams) = Default::default();
        let mut solver =
            Self { turns, goal, supply, beams, stack, line, wanted, nodes_left: budget, answers };
        solver.enter(start);
        let pairs = attempt.pairs().len();
        if pairs > FEW_PAIRS && !solver.stack.is_empty() {
            let [narrow, wider] = NARROW_BEAMS.map(|width| Beam::new(start, width));
            solver.beams = vec![Beam::within(start, pairs, budget / 4 * 3), wider, narrow];
        }
        Some(solver)
    }

    /// Whether a position has too few blobs left for the goal, or has already popped too many.
    fn is_hopeless(&self, position: &Position) -> bool {
        let (goal, supply) = (self.goal, self.supply[position.turn]);
        let links =
            |colour: &Colour| (position.field.colour(*colour).count() + supply[colour.index()]) / POP_SIZE;
        match goal.kind {
            GoalKind::Chain | GoalKind::ChainClear => {
                Colour::ALL.iter().map(links).sum::<u32>() < u32::from(goal.number)
            }
            _ => !goal.or_more && position.total(goal).is_some_and(|total| total > u32::from(goal.number)),
        }
    }

    /// Puts a position on the stack if it is worth playing on from, and says whether it was.
    fn enter(&mut self, position: Position) -> bool {
        let pair =
            self.turns.get(position.turn).and_then(Turn::pair).filter(|_| !self.is_hopeless(&position));
        self.stack.extend(pair.map(|pair| (position, placements(&position.field).distinct(pair))));
        pair.is_some()
    }

    fn note(&mut self, line: Vec<Placement>) {
        if !self.answers.lines.contains(&line) {
            self.answers.lines.push(line);
        }
    }

    /// Tries the next placement of the exhaustive search.
    fn try_next(&mut self) {
        let Some((parent, untried)) = self.stack.last_mut() else { return self.answers.is_complete = true };
        let (Some(placement), Some(pair)) = (untried.next(), self.turns[parent.turn].pair()) else {
            self.stack.pop();
            self.line.pop();
            return;
        };
        let mut position = parent.with_pair(pair, placement);
        if position.fire(self.goal).is_met {
            return self.note([&self.line[..], &[placement]].concat());
        }
        position.take_garbage(&self.turns);
        if self.enter(position) {
            self.line.push(placement);
        }
    }

    /// Does one piece of work, and returns the nodes that it took.
    fn advance(&mut self) -> u32 {
        let Some(mut beam) = self.beams.pop() else {
            self.try_next();
            return 1;
        };
        match beam.advance(&self.turns, self.goal, |position| self.is_hopeless(position)) {
            Progress::Spent(nodes) => {
                self.beams.push(beam);
                return nodes;
            }
            Progress::Found(line) => {
                self.beams.clear();
                self.note(line);
            }
            Progress::Exhausted => {}
        }
        1
    }
}

impl Thinker for Solver {
    type Answer = Answers;

    fn step(&mut self, mut nodes: u32) -> Step<Answers> {
        while !self.answers.is_complete && self.answers.lines.len() < self.wanted && self.nodes_left > 0 {
            if nodes == 0 {
                return Step::Working;
            }
            let spent = self.advance();
            (nodes, self.nodes_left) = (nodes.saturating_sub(spent), self.nodes_left.saturating_sub(spent));
        }
        Step::Done(std::mem::take(&mut self.answers))
    }
}
