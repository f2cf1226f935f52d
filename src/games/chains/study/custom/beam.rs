//! Looks for one answer to a puzzle that has too many pairs to try every way, by keeping only the most
//! promising positions after each pair.

use std::cmp::Reverse;
use std::iter::successors;

use super::position::Position;
use super::{Goal, GoalKind, Turn};
use crate::games::chains::ai::triggers;
use crate::games::chains::rules::field::{Cell, Colour};
use crate::games::chains::rules::{Placement, is_lost, placements};

/// The nodes that rating one position counts as, which is about how many placements take as long.
const NODES_A_RATING: u32 = 32;
/// The most ways to place a pair.
const WAYS: u32 = 22;

/// A wider beam would take too long over a sort, which cannot be paused.
const WIDEST: usize = 12_000;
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
    /// A position rated below this could not get into the next layer.
    least_rating: i32,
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
        let (candidates, origins) = Default::default();
        Self { width, layer: vec![start], expanded: 0, candidates, least_rating: i32::MIN, origins }
    }

    /// The widest beam that gets through so many pairs within a number of nodes. Its first layers cost little,
    /// since they have too few positions to fill it, and its last two need no ratings.
    pub fn within(start: Position, pairs: usize, nodes: u32) -> Self {
        let cost = |width: usize| -> u64 {
            let sizes = successors(Some(1), |size| Some((size * u64::from(WAYS)).min(width as u64)));
            let nodes_a_child = |depth| if depth + 2 < pairs { 1 + NODES_A_RATING } else { 1 + WAYS };
            (0..pairs - 1).zip(sizes).map(|(depth, size)| size * u64::from(WAYS * nodes_a_child(depth))).sum()
        };
        let mut widths = successors(Some(WIDEST), |width| (*width > 1).then(|| width * 9 / 10));
        Self::new(start, widths.find(|&width| cost(width) <= nodes.into()).unwrap_or(1))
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
            let mut position = parent.with_pair(pair, placement);
            if position.fire(goal).is_met {
                return Progress::Found(self.line_to(placement));
            }
            position.take_garbage(turns);
            nodes += 1;
            let Some(next) = turns.get(position.turn).and_then(Turn::pair) else { continue };
            if is_lost(&position.field) || is_hopeless(&position) {
                continue;
            }
            // Trying the last pair everywhere costs no more than a rating, and cannot miss an answer.
            if turns[position.turn + 1..].iter().all(|turn| turn.pair().is_none()) {
                for last in placements(&position.field).distinct(next) {
                    nodes += 1;
                    if position.with_pair(next, last).fire(goal).is_met {
                        return Progress::Found([self.line_to(placement), vec![last]].concat());
                    }
                }
                continue;
            }
            nodes += NODES_A_RATING;
            let rating = rate(position, goal);
            if rating >= self.least_rating {
                let (fingerprint, origin) = (position.field.fingerprint(), (self.expanded, placement));
                self.candidates.push(Candidate { position, rating, fingerprint, origin });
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
        self.least_rating = self.candidates.get(self.width - 1).map_or(i32::MIN, |last| last.rating);
        nodes
    }

    fn begin_layer(&mut self) -> Progress {
        let (nodes, kept) = (self.keep_best(), std::mem::take(&mut self.candidates));
        self.origins.push(kept.iter().map(|one| one.origin).collect());
        (self.layer, self.expanded) = (kept.iter().map(|one| one.position).collect(), 0);
        self.least_rating = i32::MIN;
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
    let (field, mut best) = (position.field, nearness(position));
    // Blobs that pop nothing bring no goal nearer, so only triggers are tried.
    for trigger in triggers(&field) {
        let mut tried = Position { field: trigger.triggered(&field), ..position };
        for added in trigger.blobs..=2 {
            best = best.max(nearness(tried) - 10 * i32::from(added));
            tried.field.stack(trigger.column, Cell::Blob(trigger.colour));
        }
    }
    let joined = |colour| (field.colour(colour) & field.colour(colour).neighbours()).count() as i32;
    let joins: i32 = Colour::ALL.into_iter().map(joined).sum();
    let tallest = field.heights().into_iter().max().unwrap_or(0);
    best + 3 * joins - 2 * i32::from(tallest)
}
