//! One beam search of a fixed width. A layer is one unit's play, or the enemies' turn.

use std::cmp::Reverse;

use super::enemy::move_enemies;
use super::evaluation::{Evaluator, mix};
use super::play::Play;
use crate::games::tactics::rules::{Battle, Kind, Log, Unit};

/// How many slots the table of candidates has for each position that the beam keeps.
const CANDIDATE_SLOTS: usize = 8;
/// Plays with the same result may fill only a sixth of the beam, so that the beam holds different plans.
const SHARE_OF_BEAM: usize = 6;
/// How many squares the enemies must look at to cost one node.
const SQUARES_A_NODE: u32 = 2;
/// The cost of trying one play, with the strikes that would follow.
const NODES_A_PLAY: u32 = 2;

/// A unit's play, or with `None` the end of a turn.
pub type LineStep = Option<Play>;

/// A line of play, with the battle that it leads to.
#[derive(Clone)]
pub struct Line {
    pub line: Vec<LineStep>,
    pub battle: Battle,
    pub score: i32,
}

#[derive(Clone)]
struct Node {
    battle: Battle,
    /// The index of the node's last step in `Beam::history`.
    last: Option<usize>,
    score: i32,
}

#[derive(Clone, Copy)]
struct Candidate {
    score: i32,
    parent: usize,
    /// `None` if the parent has no unit left to play.
    play: Option<Play>,
}

pub struct Beam {
    pub width: usize,
    nodes: Vec<Node>,
    /// Every step that was ever kept, with the index of the one before.
    history: Vec<(Option<usize>, LineStep)>,
    /// A hash table that keeps the best candidate in each slot. This drops transpositions, and limits how
    /// many plays with the same result are kept.
    candidates: Vec<Option<Candidate>>,
    /// The nodes that have lived through the enemies' turn.
    survivors: Vec<Node>,
    ending_turn: bool,
    /// The node to work on next, and which of its units.
    cursor: (usize, u8),
    /// The best win, or while there is none, the line that lasted longest.
    pub best: Option<Line>,
}

impl Beam {
    pub fn new(battle: &Battle, width: usize) -> Self {
        Self {
            width,
            nodes: vec![Node { battle: battle.clone(), last: None, score: 0 }],
            history: Vec::new(),
            candidates: vec![None; width * CANDIDATE_SLOTS],
            survivors: Vec::new(),
            ending_turn: false,
            cursor: (0, 0),
            best: None,
        }
    }

    /// The turn being searched, unless every line has ended.
    pub fn turn(&self) -> Option<u16> {
        self.nodes.first().map(|node| node.battle.turn())
    }

    /// Does a little work, and returns its cost in nodes.
    pub fn work(&mut self, evaluator: &Evaluator) -> u32 {
        if self.cursor.0 == self.nodes.len() {
            self.next_layer();
            NODES_A_PLAY * self.width as u32
        } else if self.ending_turn {
            self.end_turn()
        } else {
            self.try_plays(evaluator)
        }
    }

    fn try_plays(&mut self, evaluator: &Evaluator) -> u32 {
        let (parent, first) = self.cursor;
        let Node { battle, last, score } = self.nodes[parent].clone();
        let Some(unit) = battle.board().roster()[first.into()..].iter().find(|unit| unit.can_act()) else {
            if first == 0 {
                self.add_candidate(mix(0, parent as u32), Candidate { score, parent, play: None });
            }
            self.cursor = (parent + 1, 0);
            return 1;
        };
        self.cursor.1 = unit.id.0 + 1;
        let variants = self.width.div_ceil(SHARE_OF_BEAM) as u32;
        let mut count = 4 * NODES_A_PLAY;
        Play::each(&battle, unit.id, |play| {
            count += NODES_A_PLAY;
            let mut child = battle.clone();
            play.make(&mut child);
            let evaluation = evaluator.evaluate(&child);
            // Of two plays with the same score, the one without a needless attack makes the better hint.
            let score = evaluation.score - i32::from(play.target.is_some());
            if child.outcome().is_some() {
                return self.offer(last, Some(play), &child, score);
            }
            let mut places = 0;
            for unit in child.board().roster() {
                places = mix(places, u32::from(unit.square.x) << 8 | u32::from(unit.square.y));
            }
            if let Some(target) = play.target.filter(|_| unit.kind == Kind::Engineer) {
                places = mix(places, battle.board().map().get(target) as u32);
            }
            self.add_candidate(
                mix(evaluation.result_hash, places % variants),
                Candidate { score, parent, play: Some(play) },
            );
        });
        count
    }

    fn add_candidate(&mut self, hash: u32, candidate: Candidate) {
        let index = hash as usize % self.candidates.len();
        if self.candidates[index].is_none_or(|held| candidate.score > held.score) {
            self.candidates[index] = Some(candidate);
        }
    }

    fn end_turn(&mut self) -> u32 {
        let (mut node, mut log) = (self.nodes[self.cursor.0].clone(), Log::OFF);
        self.cursor.0 += 1;
        node.battle.resolve_turn_end(&mut log);
        self.offer(node.last, None, &node.battle, node.score);
        if node.battle.outcome().is_some() {
            return 2;
        }
        let (_, squares) = move_enemies(&mut node.battle);
        node.battle.board.begin_turn();
        self.history.push((node.last, None));
        self.survivors.push(Node { last: Some(self.history.len() - 1), ..node });
        2 + squares / SQUARES_A_NODE
    }

    fn next_layer(&mut self) {
        self.cursor = (0, 0);
        if std::mem::take(&mut self.ending_turn) {
            return self.nodes = std::mem::take(&mut self.survivors);
        }
        // The best `width` candidates are kept. Of those that tie for the last places, the first are kept.
        let mut scores: Vec<i32> =
            self.candidates.iter().flatten().map(|candidate| candidate.score).collect();
        scores.sort_unstable_by_key(|&score| Reverse(score));
        scores.truncate(self.width);
        let cutoff = scores.last().copied().unwrap_or_default();
        let mut ties = scores.iter().filter(|&&score| score == cutoff).count();
        let mut children = Vec::with_capacity(self.width);
        for Candidate { score, parent, play } in self.candidates.iter_mut().filter_map(Option::take) {
            if score < cutoff || (score == cutoff && ties == 0) {
                continue;
            }
            ties -= usize::from(score == cutoff);
            let mut child = Node { score, ..self.nodes[parent].clone() };
            if let Some(play) = play {
                play.make(&mut child.battle);
                self.history.push((child.last, Some(play)));
                child.last = Some(self.history.len() - 1);
            }
            children.push(child);
        }
        let is_ready = |node: &Node| node.battle.board().units().any(Unit::can_act);
        self.ending_turn = !children.iter().any(is_ready);
        self.nodes = children;
    }

    /// Keeps a line if it is the best so far.
    fn offer(&mut self, mut last: Option<usize>, step: LineStep, battle: &Battle, score: i32) {
        if self.best.as_ref().is_some_and(|best| rank(&best.battle, best.score) >= rank(battle, score)) {
            return;
        }
        let mut line = vec![step];
        while let Some(index) = last {
            line.push(self.history[index].1);
            last = self.history[index].0;
        }
        line.reverse();
        self.best = Some(Line { line, battle: battle.clone(), score });
    }
}

/// Orders lines from worst to best. A win beats any other line, and the best win leaves the village most,
/// meets the objective, loses fewest units and is quickest, in that order. Of the other lines, the best lasts longest.
fn rank(battle: &Battle, score: i32) -> [i32; 6] {
    let turn = i32::from(battle.turn());
    let village = battle.board().village().unwrap_or(0).into();
    match battle.outcome() {
        Some(outcome) if outcome.is_win() => {
            [1, village, battle.has_met_objective().into(), -(battle.losses() as i32), -turn, score]
        }
        outcome => [0, turn, outcome.is_none().into(), score, 0, 0],
    }
}
