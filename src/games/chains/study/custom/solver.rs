//! Solves a custom puzzle under a budget of nodes. A long one is first given to a narrow beam and a wide one.
//! Every way to play is then tried in turn, which alone can prove that there is no answer, or only one.

use super::beam::{Beam, NODES_A_RATING, Progress};
use super::position::Position;
use super::{CustomAttempt, Goal, GoalKind, Turn};
use crate::games::chains::rules::field::{Colour, POP_SIZE};
use crate::games::chains::rules::{Placement, Placements, place, placements};
use crate::play::{Step, Thinker};

/// Up to this many pairs, trying every way is as quick as a beam.
const FEW_PAIRS: usize = 3;
const NARROW_BEAM: usize = 12;
/// Sorting a layer cannot be paused, so no beam is wider than this.
const WIDEST_BEAM: usize = 500;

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
    pub const BUDGET: u32 = 12_000_000;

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
            let affordable = (budget / 2 / NODES_A_RATING) as usize / Placement::COUNT / pairs;
            let widths = [affordable.clamp(1, WIDEST_BEAM), NARROW_BEAM];
            solver.beams = widths.map(|width| Beam::new(start, width)).into();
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
        let field = place(&parent.field, pair, placement);
        let mut position = Position { field, turn: parent.turn + 1, ..*parent };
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
        match self.beams.last_mut().map(|beam| beam.advance(&self.turns, self.goal)) {
            Some(Progress::Spent(nodes)) => return nodes,
            Some(Progress::Found(line)) => {
                self.beams.clear();
                self.note(line);
            }
            Some(Progress::Exhausted) => _ = self.beams.pop(),
            None => self.try_next(),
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
