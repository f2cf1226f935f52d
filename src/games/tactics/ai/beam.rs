//! One beam search of a fixed width. A layer is one unit's play, or the enemies' turn.

use super::super::rules::{Battle, Kind, Log, Unit};
use super::enemy::advance;
use super::play::Play;
use super::worth::{Judge, mix};

/// Slots in the sieve for each position kept.
const SIEVE_SLOTS: usize = 8;
/// Plays with the same upshot may fill one part in so many of the beam, so that it holds different plans.
const SHARE_OF_BEAM: usize = 6;
/// Squares that the enemies look at in the time of one node.
const SQUARES_A_NODE: u32 = 2;
/// The cost of trying one play, with the strikes that would follow.
const NODES_A_PLAY: u32 = 2;

/// A unit's play, or with `None` the end of a turn.
pub type Turn = Option<Play>;

/// The end of a line of play.
#[derive(Clone)]
pub struct Ending {
    pub line: Vec<Turn>,
    pub battle: Battle,
    pub worth: i32,
}

#[derive(Clone)]
struct Node {
    battle: Battle,
    /// The index of its last step in `Beam::trail`.
    last: Option<usize>,
    worth: i32,
}

#[derive(Clone, Copy)]
struct Candidate {
    worth: i32,
    parent: usize,
    /// `None` if the parent has no unit left to play.
    play: Option<Play>,
}

pub struct Beam {
    pub width: usize,
    nodes: Vec<Node>,
    /// Every step that was ever kept, with the index of the one before.
    trail: Vec<(Option<usize>, Turn)>,
    /// The best candidate of each hash. It drops transpositions, and limits plays of one upshot.
    sieve: Vec<Option<Candidate>>,
    /// The nodes that have lived through the enemies' turn.
    survivors: Vec<Node>,
    ending_turn: bool,
    /// The node to work on next, and which of its units.
    cursor: (usize, u8),
    /// The best win, or while there is none, the line that lasted longest.
    pub best: Option<Ending>,
}

impl Beam {
    pub fn new(battle: &Battle, width: usize) -> Self {
        Self {
            width,
            nodes: vec![Node { battle: battle.clone(), last: None, worth: 0 }],
            trail: Vec::new(),
            sieve: vec![None; width * SIEVE_SLOTS],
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
    pub fn work(&mut self, judge: &Judge) -> u32 {
        if self.cursor.0 == self.nodes.len() {
            self.next_layer();
            NODES_A_PLAY * self.width as u32
        } else if self.ending_turn {
            self.end_turn()
        } else {
            self.try_plays(judge)
        }
    }

    fn try_plays(&mut self, judge: &Judge) -> u32 {
        let (parent, first) = self.cursor;
        let Node { battle, last, worth } = self.nodes[parent].clone();
        let Some(unit) = battle.board().roster()[first.into()..].iter().find(|unit| unit.can_act()) else {
            if first == 0 {
                self.sift(mix(0, parent as u32), Candidate { worth, parent, play: None });
            }
            self.cursor = (parent + 1, 0);
            return 1;
        };
        self.cursor.1 = unit.id.0 + 1;
        let variants = self.width.div_ceil(SHARE_OF_BEAM) as u32;
        let mut count = 4 * NODES_A_PLAY;
        Play::each(&battle, unit.id, &mut |play| {
            count += NODES_A_PLAY;
            let mut child = battle.clone();
            play.make(&mut child);
            let verdict = judge.judge(&child);
            // Of plays that come to the same, the one with the least fuss makes the best hint.
            let worth = verdict.worth - i32::from(play.target.is_some());
            if child.outcome().is_some() {
                return self.offer(last, Some(play), &child, worth);
            }
            let mut places = 0;
            for unit in child.board().roster() {
                places = mix(places, u32::from(unit.square.x) << 8 | u32::from(unit.square.y));
            }
            if let Some(target) = play.target.filter(|_| unit.kind == Kind::Engineer) {
                places = mix(places, battle.board().map().get(target) as u32);
            }
            self.sift(mix(verdict.upshot, places % variants), Candidate { worth, parent, play: Some(play) });
        });
        count
    }

    fn sift(&mut self, hash: u32, candidate: Candidate) {
        let index = hash as usize % self.sieve.len();
        if self.sieve[index].is_none_or(|held| candidate.worth > held.worth) {
            self.sieve[index] = Some(candidate);
        }
    }

    fn end_turn(&mut self) -> u32 {
        let (mut node, mut log) = (self.nodes[self.cursor.0].clone(), Log::OFF);
        self.cursor.0 += 1;
        node.battle.strike(&mut log);
        self.offer(node.last, None, &node.battle, node.worth);
        if node.battle.outcome().is_some() {
            return 2;
        }
        let (_, squares) = advance(&mut node.battle);
        node.battle.begin_turn();
        self.trail.push((node.last, None));
        self.survivors.push(Node { last: Some(self.trail.len() - 1), ..node });
        2 + squares / SQUARES_A_NODE
    }

    fn next_layer(&mut self) {
        self.cursor = (0, 0);
        if std::mem::take(&mut self.ending_turn) {
            return self.nodes = std::mem::take(&mut self.survivors);
        }
        // The least worth that makes the cut, by halving, which needs no sort.
        let worths: Vec<i32> = self.sieve.iter().flatten().map(|candidate| candidate.worth).collect();
        let count_above = |least| worths.iter().filter(|&&worth| worth > least).count();
        let (mut low, mut high) = (-(1 << 19), 1 << 19);
        while low < high {
            let middle = (low + high) >> 1;
            if count_above(middle) < self.width { high = middle } else { low = middle + 1 }
        }
        let mut ties = self.width - count_above(low);
        let mut children = Vec::with_capacity(self.width);
        for Candidate { worth, parent, play } in self.sieve.iter_mut().filter_map(Option::take) {
            if worth < low || (worth == low && ties == 0) {
                continue;
            }
            ties -= usize::from(worth == low);
            let mut child = Node { worth, ..self.nodes[parent].clone() };
            if let Some(play) = play {
                play.make(&mut child.battle);
                self.trail.push((child.last, Some(play)));
                child.last = Some(self.trail.len() - 1);
            }
            children.push(child);
        }
        let is_ready = |node: &Node| node.battle.board().units().any(Unit::can_act);
        self.ending_turn = !children.iter().any(is_ready);
        self.nodes = children;
    }

    /// Keeps a line if it is the best so far.
    fn offer(&mut self, mut last: Option<usize>, step: Turn, battle: &Battle, worth: i32) {
        if self.best.as_ref().is_some_and(|best| rank(&best.battle, best.worth) >= rank(battle, worth)) {
            return;
        }
        let mut line = vec![step];
        while let Some(index) = last {
            line.push(self.trail[index].1);
            last = self.trail[index].0;
        }
        line.reverse();
        self.best = Some(Ending { line, battle: battle.clone(), worth });
    }
}

/// Wins come first: those that lose fewest, then the quickest. Of the rest, those that last longest.
fn rank(battle: &Battle, worth: i32) -> [i32; 4] {
    let turn = i32::from(battle.turn());
    match battle.outcome() {
        Some(outcome) if outcome.is_win() => [1, -(battle.losses() as i32), -turn, worth],
        outcome => [0, turn, outcome.is_none().into(), worth],
    }
}
