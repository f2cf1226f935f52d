//! Principal-variation search on a stack of its own, so that it can stop after any node.

use std::collections::BTreeSet;

use super::ordering::{Candidates, Ordering};
use super::threats::Threats;
use super::transposition::{Bound, Entry, TranspositionTable};
use super::{Network, Score};
use crate::games::shogi::rules::{Move, Position, Shogi, Squares};

/// The longest line followed.
const MAX_PLY: usize = 64;

/// Late moves are searched less deeply from this depth on.
const REDUCTION_DEPTH: i8 = 3;
/// Up to this depth, a position far above beta is not searched.
const FUTILITY_DEPTH: i8 = 3;
const FUTILITY_POINTS_PER_PLY: i16 = 200;
/// Clearing this many table entries costs about as much as a node.
const ENTRIES_PER_NODE: usize = 8;

/// One node to search. It asks for the position's score, if that lies between `alpha` and `beta`, looking
/// `depth` plies ahead and then on until the position is quiet.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    pub depth: i8,
    pub alpha: Score,
    pub beta: Score,
}

impl Node {
    /// Whether this asks only about forced results. Such a search uses no reductions or pruning, so its "no
    /// win within so many plies" is as certain as a win.
    fn seeks_proof(&self) -> bool {
        self.alpha.is_win() || self.beta.is_loss()
    }

    /// The answer, if an earlier visit to the position settles it.
    #[inline]
    fn answer_from(&self, entry: Entry, ply: usize) -> Option<Score> {
        let score = entry.score.nearer(-(ply as i16));
        let is_deep = entry.depth >= self.depth && (entry.is_thorough || !self.seeks_proof());
        // A forced result holds at any depth, though a deeper look may find a quicker one.
        let is_floor = entry.bound != Bound::AtMost && (is_deep || score.is_win());
        let is_ceiling = entry.bound != Bound::AtLeast && (is_deep || score.is_loss());
        (is_floor && score >= self.beta || is_ceiling && score <= self.alpha).then_some(score)
    }
}

/// A node whose moves are being searched.
#[derive(Clone)]
struct Frame {
    /// The node itself. Its `alpha` rises as better moves are found.
    node: Node,
    key: u64,
    candidates: Candidates,
    best: Score,
    best_move: Move,
    bound: Bound,
    is_thorough: bool,
    may_reduce: bool,
    /// The depth to which its moves are searched when they are not reduced.
    child_depth: i8,
    /// The search that was started for the current move.
    child: Node,
}

pub struct Tree {
    /// The stack, indexed by ply. The first frame holds only the root's key.
    frames: Vec<Frame>,
    /// The ply of the deepest open frame, or 0.
    ply: usize,
    /// The node to visit next.
    next: Node,
    network: &'static Network,
    table: TranspositionTable,
    ordering: Ordering,
    seen_twice: BTreeSet<Position>,
    pub nodes: u64,
}

impl Tree {
    pub fn new(game: &Shogi, network: &'static Network, table_bits: u32) -> Self {
        let node = Node { position: *game.position(), depth: 0, alpha: Score::DRAW, beta: Score::DRAW };
        let root = Frame {
            node,
            key: node.position.key(),
            candidates: Candidates::EMPTY,
            best: Score::DRAW,
            best_move: Move::NONE,
            bound: Bound::AtMost,
            is_thorough: false,
            may_reduce: false,
            child_depth: 0,
            child: node,
        };
        Self {
            frames: vec![root; MAX_PLY],
            ply: 0,
            next: node,
            network,
            table: TranspositionTable::new(table_bits),
            ordering: Ordering::new(MAX_PLY),
            seen_twice: game.seen_twice().clone(),
            nodes: 0,
        }
    }

    /// Does up to `nodes` worth of setting up, and says whether there was any left to do.
    pub fn prepare(&mut self, nodes: u32) -> bool {
        self.table.grow((nodes as usize).saturating_mul(ENTRIES_PER_NODE))
    }

    /// Abandons the current search, and starts one of a position that is one ply from the root.
    pub fn start_search(&mut self, node: Node) {
        (self.ply, self.next) = (0, node);
    }

    /// Searches until the answer is known or [`Tree::nodes`] reaches `limit`.
    pub fn run(&mut self, limit: u64) -> Option<Score> {
        while self.nodes < limit {
            self.nodes += 1;
            let mut settled = self.enter();
            while let Some(score) = settled {
                if self.ply == 0 {
                    return Some(score);
                }
                settled = self.take_score(-score);
            }
        }
        None
    }

    /// Scores the next node at once, or opens a frame for it and turns to its first move.
    #[inline]
    fn enter(&mut self) -> Option<Score> {
        let (node, ply) = (self.next, self.ply + 1);
        let Node { position, depth, mut alpha, beta } = node;
        let threats = Threats::of(&position);
        if threats.can_win(&position) {
            return Some(Score::win_in(ply + 1));
        }
        let key = position.key();
        // A proof can ignore cycles, because the shortest win has none. Ignoring them keeps the proof's
        // entries in the transposition table true whichever line leads to them.
        if self.seen_twice.contains(&position) || !node.seeks_proof() && self.closes_cycle(key, ply) {
            return Some(Score::DRAW);
        }
        let (at_best, at_worst) = (Score::win_in(ply + 3), -Score::win_in(ply + 2));
        if at_best <= alpha {
            return Some(at_best);
        } else if at_worst >= beta {
            return Some(at_worst);
        } else if ply == MAX_PLY {
            return Some(self.network.evaluate(&position, threats));
        }

        let entry = if depth > 0 { self.table.get(key) } else { None };
        if let Some(score) = entry.and_then(|entry| node.answer_from(entry, ply)) {
            return Some(score);
        }
        let table_move = entry.map_or(Move::NONE, |entry| entry.best);

        let must_defend = threats.must_defend(&position);
        let is_selective = !must_defend && !node.seeks_proof();
        let (mut best, mut targets) = (at_worst, Squares::ALL);
        if is_selective && depth <= 0 {
            best = self.network.evaluate(&position, threats);
            targets = position.pieces(position.turn().other());
            if best >= beta || !(targets & threats.ours).any() {
                return Some(best);
            }
            alpha = alpha.max(best);
        } else if is_selective && depth <= FUTILITY_DEPTH && alpha + 1 == beta {
            let floor =
                self.network.evaluate(&position, threats) - FUTILITY_POINTS_PER_PLY * i16::from(depth);
            if floor >= beta {
                return Some(floor);
            }
        } else if depth <= 0 && !must_defend {
            return Some(self.network.evaluate(&position, threats));
        }

        let frame = &mut self.frames[ply];
        self.ordering.list(&mut frame.candidates, (&position, threats), targets, table_move, ply);
        if frame.candidates.is_empty() {
            return Some(best);
        }
        let is_only_move = frame.candidates.count() == 1 && depth > 0 && !node.seeks_proof();
        frame.node = Node { alpha, ..node };
        (frame.key, frame.best, frame.best_move, frame.bound) = (key, best, table_move, Bound::AtMost);
        frame.is_thorough = node.seeks_proof();
        frame.may_reduce = is_selective && depth >= REDUCTION_DEPTH;
        frame.child_depth = depth - 1 + i8::from(is_only_move);
        self.ply = ply;
        self.try_next_move()
    }

    /// Whether this position already stands earlier in the line. Whoever can repeat it once can do so
    /// again, so the first repetition counts as a draw.
    #[inline]
    fn closes_cycle(&self, key: u64, ply: usize) -> bool {
        self.frames[..ply.saturating_sub(3)].iter().rev().step_by(2).any(|frame| frame.key == key)
    }

    /// Turns to the open frame's next move, or closes the frame if there is none.
    #[inline(always)]
    fn try_next_move(&mut self) -> Option<Score> {
        let frame = &mut self.frames[self.ply];
        let Some(candidate) = frame.candidates.advance() else { return Some(self.close()) };
        let Node { position, depth, alpha, beta } = frame.node;
        let (position, tried) = (position.after(candidate), frame.candidates.tried());
        let mut child = Node { position, depth: frame.child_depth, alpha: -beta, beta: -alpha };
        if tried > 1 && depth > 0 {
            child.alpha = child.beta - 1;
            if frame.may_reduce && frame.candidates.is_current_ordinary() {
                child.depth -= reduction(depth, tried);
            }
        }
        (frame.child, self.next) = (child, child);
        None
    }

    /// Takes the score of the open frame's current move, and returns the frame's own score once that is
    /// known.
    #[inline]
    fn take_score(&mut self, score: Score) -> Option<Score> {
        let frame = &mut self.frames[self.ply];
        let Node { position, depth, alpha, beta } = frame.node;
        if score > alpha {
            // A move that did well in a cheaper search is searched again, first to the full depth and then
            // with the full window.
            let was_reduced = frame.child.depth < frame.child_depth && !score.is_proven();
            if was_reduced || (score < beta && frame.child.alpha != -beta) {
                frame.child.depth = frame.child_depth;
                frame.child.alpha = if was_reduced { frame.child.alpha } else { -beta };
                self.next = frame.child;
                return None;
            }
            (frame.node.alpha, frame.best_move) = (score, frame.candidates.current());
            frame.bound = if score >= beta { Bound::AtLeast } else { Bound::Exact };
        }
        frame.best = frame.best.max(score);
        if score < beta {
            return self.try_next_move();
        }
        if depth > 0 {
            self.ordering.reward(&frame.candidates, &position, depth, self.ply);
        }
        Some(self.close())
    }

    #[inline]
    fn close(&mut self) -> Score {
        let frame = &self.frames[self.ply];
        if frame.node.depth > 0 {
            let score = frame.best.nearer(self.ply as i16);
            let Frame { best_move: best, bound, is_thorough, node: Node { depth, .. }, .. } = *frame;
            self.table.put(frame.key, Entry { best, score, depth, bound, is_thorough });
        }
        self.ply -= 1;
        frame.best
    }
}

/// Plies taken off the search of a node's `tried`th move.
#[inline]
fn reduction(depth: i8, tried: usize) -> i8 {
    (((depth as u32).ilog2() * tried.ilog2()).div_ceil(3) as i8).min(depth - 2)
}
