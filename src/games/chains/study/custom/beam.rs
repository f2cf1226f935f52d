//! Looks for one answer to a puzzle that has too many pairs to try every way, by keeping only the most
//! promising positions after each pair.

use std::cmp::Reverse;

use super::position::Position;
use super::{Goal, GoalKind, Turn};
use crate::games::chains::rules::field::{COLUMNS, Cell, Colour};
use crate::games::chains::rules::{Placement, is_lost, place, placements};

/// The nodes that rating one position counts as: two blobs of each colour tried in each column.
pub(super) const NODES_A_RATING: u32 = 60;

const MOST_UNSORTED: usize = 2000;

struct Candidate {
    position: Position,
    rating: i32,
    fingerprint: u64,
    /// Its parent's index in the layer before, and the move from there.
    origin: (usize, Placement),
}

pub(super) struct Beam {
    width: usize,
    layer: Vec<Position>,
    /// How many positions of the layer have been expanded.
    expanded: usize,
    candidates: Vec<Candidate>,
    /// The origins of the positions in every layer but the first.
    origins: Vec<Vec<(usize, Placement)>>,
}

pub(super) enum Progress {
    Spent(u32),
    Found(Vec<Placement>),
    Exhausted,
}

impl Beam {
    pub fn new(start: Position, width: usize) -> Self {
        Self { width, layer: vec![start], expanded: 0, candidates: Vec::new(), origins: Vec::new() }
    }

    /// Tries the next pair in every place on one position.
    pub fn advance(
        &mut self,
        turns: &[Turn],
        goal: Goal,
        is_hopeless: impl Fn(&Position) -> bool,
    ) -> Progress {
        let Some(&parent) = self.layer.get(self.expanded) else { return self.begin_layer() };
        let Some(pair) = turns.get(parent.turn).and_then(Turn::pair) else { return Progress::Exhausted };
        let mut nodes = 1;
        for placement in placements(&parent.field).distinct(pair) {
            let field = place(&parent.field, pair, placement);
            let mut position = Position { field, turn: parent.turn + 1, ..parent };
            if position.fire(goal).is_met {
                return Progress::Found(self.line_to(placement));
            }
            position.take_garbage(turns);
            nodes += 1;
            if position.turn < turns.len() && !is_lost(&position.field) && !is_hopeless(&position) {
                let (rating, fingerprint) = (rate(position, goal), position.field.fingerprint());
                self.candidates.push(Candidate {
                    position,
                    rating,
                    fingerprint,
                    origin: (self.expanded, placement),
                });
                nodes += NODES_A_RATING;
            }
        }
        self.expanded += 1;
        // A sort cannot be paused, so the candidates are never left to pile up.
        if self.candidates.len() > self.width + MOST_UNSORTED {
            nodes += self.keep_best();
        }
        Progress::Spent(nodes)
    }

    /// Drops all but the best candidates, and returns the nodes that this counts as.
    fn keep_best(&mut self) -> u32 {
        let nodes = self.candidates.len() as u32;
        self.candidates.sort_unstable_by_key(|one| (Reverse(one.rating), one.fingerprint, one.origin));
        self.candidates.dedup_by_key(|one| (one.fingerprint, one.position.tally));
        self.candidates.truncate(self.width);
        nodes
    }

    fn begin_layer(&mut self) -> Progress {
        let (nodes, kept) = (self.keep_best(), std::mem::take(&mut self.candidates));
        self.origins.push(kept.iter().map(|one| one.origin).collect());
        (self.layer, self.expanded) = (kept.iter().map(|one| one.position).collect(), 0);
        if kept.is_empty() { Progress::Exhausted } else { Progress::Spent(nodes) }
    }

    fn line_to(&self, last: Placement) -> Vec<Placement> {
        let (mut line, mut index) = (vec![last], self.expanded);
        for layer in self.origins.iter().rev() {
            line.push(layer[index].1);
            index = layer[index].0;
        }
        line.reverse();
        line
    }
}

/// How near to the goal one or two more blobs could come, with joined blobs and a low field to break ties.
fn rate(position: Position, goal: Goal) -> i32 {
    let clears = matches!(goal.kind, GoalKind::Clear | GoalKind::ChainClear);
    let nearness = |mut tried: Position| {
        let (count, wanted) = (tried.fire(goal).count as i32, i32::from(goal.number));
        let missed = if goal.or_more { (wanted - count).max(0) } else { (wanted - count).abs() };
        let left = if clears { goal.subject.cells(&tried.field).count() as i32 } else { 0 };
        -100 * missed - 20 * left
    };
    let (field, mut best, mut joins) = (position.field, nearness(position), 0);
    for colour in Colour::ALL {
        let blobs = field.colour(colour);
        joins += (blobs & blobs.neighbours()).count() as i32;
        for column in (0..COLUMNS).filter(|_| !blobs.is_empty()) {
            let mut tried = position;
            for added in 1..=2 {
                tried.field.stack(column, Cell::Blob(colour));
                best = best.max(nearness(tried) - 10 * added);
            }
        }
    }
    let tallest = field.heights().into_iter().max().unwrap_or(0);
    best + 3 * joins - 2 * i32::from(tallest)
}
