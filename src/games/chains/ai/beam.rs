//! The chain builder: a beam search through the visible pairs, and then through invented futures.

use std::cmp::Reverse;

use super::Style;
use super::evaluation::{Network, evaluate};
use super::reach::{moves, open_columns};
use crate::games::chains::rules::field::{Field, Plane, accelerated};
use crate::games::chains::rules::{Colours, Pair, Placement, Placements, is_lost, place};
use crate::play::{Step, Thinker};

/// The search goes no deeper after a chain of this many points. After a smaller one it keeps building.
const SIZEABLE: u32 = 5_000;
/// The points that a line of moves is credited with for each cell of garbage that it clears.
const DIGGING: u32 = 300;
/// A chain that does not run through the builder's form is credited with its score divided by this. It is a last resort,
/// but better than losing.
const FORMLESS: u32 = 16;
/// While there is room to build on, the network judges a future after this many invented pairs. That is better
/// than crediting the best chain fired, which favours fields that can be cashed in soon.
const HORIZON: usize = 5;
/// At the horizon, the best first move is credited with this many points, and each other with as many fewer as
/// it falls short. One future can therefore never outweigh several.
const MARGIN: i32 = 6_000;
/// Each invented future deals four colours in one of these orders, as two pairs that then repeat.
const FUTURES: [[usize; 4]; 6] =
    [[0, 1, 2, 3], [2, 3, 0, 1], [0, 2, 1, 3], [1, 3, 0, 2], [0, 3, 1, 2], [1, 2, 0, 3]];

#[derive(Clone, Copy)]
struct Node {
    field: Field,
    worth: i32,
    /// The part of `worth` that comes from the moves that led here (splits and wasted blobs), not from the
    /// field.
    path_worth: i32,
    /// Every first move that leads here.
    firsts: Placements,
}

/// The best chain found under a first move, with the field just before it pops.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct BestChain {
    pub field: Field,
    /// The cells of the pair that sets the chain off.
    pub pair: Plane,
}

#[derive(Clone, Copy, Default)]
struct Candidate {
    /// The best credit of a chain fired with the visible pairs alone, which counts in every future.
    visible_credit: u32,
    /// The best credit in the future being searched.
    future_credit: u32,
    /// The sum of the best credits in the futures already searched.
    total_credit: u32,
    /// The deepest visible layer that this move reached, and its best worth there. It breaks ties in credit.
    survival: Option<(usize, i32)>,
    best_chain: BestChain,
    /// The points that `best_chain` was credited with.
    best_points: u32,
}

pub(super) struct Beam {
    style: Style,
    /// The network, if the style uses it and it knows this kind of game.
    network: Option<&'static Network>,
    /// The depth at which first moves are credited by the fields that they lead to. With none, they are
    /// credited by the chains that they fire.
    horizon: Option<usize>,
    colours: Colours,
    field: Field,
    pairs: Vec<Pair>,
    candidates: [Candidate; Placement::COUNT],
    future: usize,
    depth: usize,
    /// The layer after the last visible pair, where every future starts.
    fork: Vec<Node>,
    parents: Vec<Node>,
    expanded: usize,
    children: Vec<Node>,
    /// A hash table of the children, by their fingerprints. A slot holds a child's index plus one, or 0 if it
    /// is free.
    seen: Vec<u16>,
}

impl Beam {
    pub fn new(field: &Field, pairs: &[Pair], colours: Colours, style: Style) -> Self {
        let root = Node { field: *field, worth: 0, path_worth: 0, firsts: Placements::default() };
        let network = (style.uses_network && style.form.is_none() && Network::knows(field, colours))
            .then(Network::shipped);
        let room = ((open_columns(field) & field.visible()) - field.occupied()).count() as usize;
        // A field that is nearly full at the horizon, or has no pairs to come after it, must be fired.
        let horizon = Some(pairs.len() + HORIZON)
            .filter(|&horizon| network.is_some() && horizon < style.depth && 2 * (horizon + 1) < room);
        Self {
            style,
            network,
            horizon,
            colours,
            field: *field,
            pairs: pairs.to_vec(),
            candidates: [Candidate::default(); Placement::COUNT],
            future: if pairs.is_empty() { style.futures } else { 0 },
            depth: 0,
            fork: Vec::new(),
            parents: vec![root],
            expanded: 0,
            children: Vec::new(),
            seen: vec![0; (4 * Placement::COUNT * style.width).next_power_of_two()],
        }
    }

    /// Whether this is a search of that field with that pair in hand.
    pub fn is_about(&self, field: &Field, pair: Pair) -> bool {
        self.field == *field && self.pairs.first() == Some(&pair)
    }

    fn is_done(&self) -> bool {
        self.future == self.style.futures
    }

    /// The first moves, best so far first. Those that lose at once come last.
    pub fn ranking(&self) -> Vec<Placement> {
        let Some(&pair) = self.pairs.first() else { return Vec::new() };
        let mut ranking: Vec<Placement> = moves(&self.field, pair).collect();
        ranking.sort_by_key(|placement| {
            let candidate = &self.candidates[placement.index()];
            Reverse((
                candidate.total_credit + candidate.future_credit.max(candidate.visible_credit),
                candidate.survival,
            ))
        });
        ranking
    }

    pub fn best_chain(&self, first: Placement) -> BestChain {
        self.candidates[first.index()].best_chain
    }

    fn pair(&self) -> Pair {
        let Some(invented) = self.depth.checked_sub(self.pairs.len()) else { return self.pairs[self.depth] };
        let order = FUTURES[self.future % FUTURES.len()];
        // With three or five colours, each run of four blobs starts at the colour where the last run ended.
        let list = self.colours.list();
        let colour = |blob: usize| list[(order[blob % 4] + blob / 4 * 4) % list.len()];
        Pair { pivot: colour(2 * invented), partner: colour(2 * invented + 1) }
    }

    /// Tries a pair everywhere on one field, and returns the nodes that this counts as.
    #[inline(always)]
    fn expand(&mut self, parent: Node, pair: Pair) -> u32 {
        let heights = parent.field.heights();
        let weights = self.style.weights;
        // The network has learnt for itself what splits and wasted blobs cost.
        let (split, waste, cost) = match self.network {
            Some(_) => (0, 0, Network::NODES),
            None => (weights.split, weights.waste, 1),
        };
        let mut nodes = 0;
        for placement in moves(&parent.field, pair) {
            nodes += cost;
            let firsts = if self.depth == 0 { Placements::only(placement) } else { parent.firsts };
            let placed = place(&parent.field, pair, placement);
            let mut field = placed;
            let chain = field.resolve_inline();
            if is_lost(&field) {
                continue;
            }
            let height = |column: u8| heights[usize::from(column)];
            let splits = height(placement.column) != height(placement.partner_column());
            let mut path_worth = parent.path_worth + split * i32::from(splits);
            if chain.length > 0 {
                let pair = placed.occupied() - parent.field.occupied();
                let dug = self.field.garbage().count() - field.garbage().count();
                self.credit(firsts, BestChain { field: placed, pair }, chain.score, dug);
                if chain.score >= SIZEABLE {
                    continue;
                }
                path_worth += waste * (placed.coloured().count() - field.coloured().count()) as i32;
            }
            let slot = self.slot(&field);
            if let Some(twin) = usize::from(self.seen[slot]).checked_sub(1) {
                let twin = &mut self.children[twin];
                twin.firsts = twin.firsts.with(firsts);
                twin.worth += (path_worth - twin.path_worth).max(0);
                twin.path_worth = twin.path_worth.max(path_worth);
                continue;
            }
            let worth = match self.network {
                Some(network) => network.evaluate(&field),
                None => evaluate(&field, self.colours, &self.style),
            };
            self.children.push(Node { field, worth: worth + path_worth, path_worth, firsts });
            self.seen[slot] = self.children.len() as u16;
        }
        nodes
    }

    /// The slot of `seen` that holds this field, or else the free slot where it belongs.
    #[inline(always)]
    fn slot(&self, field: &Field) -> usize {
        let mask = self.seen.len() - 1;
        let mut slot = (field.fingerprint() >> 40) as usize & mask;
        while self.seen[slot] != 0 && self.children[usize::from(self.seen[slot]) - 1].field != *field {
            slot = (slot + 1) & mask;
        }
        slot
    }

    fn credit(&mut self, firsts: Placements, best_chain: BestChain, score: u32, dug: u32) {
        let is_visible = self.depth < self.pairs.len();
        let in_form = self.style.form.is_none_or(|form| form.fires_in(&best_chain.field));
        let points = if in_form { score } else { score / FORMLESS };
        // A certain chain that reaches the goal outranks any bigger one that needs invented pairs. Among such
        // chains, the one that needs the fewest pairs wins.
        let bonus = if is_visible && in_form && points >= self.style.goal {
            (8 - self.depth.min(7) as u32) << 20
        } else {
            0
        };
        for first in firsts {
            let candidate = &mut self.candidates[first.index()];
            let best = if is_visible { &mut candidate.visible_credit } else { &mut candidate.future_credit };
            if self.horizon.is_none() || bonus > 0 {
                *best = (*best).max(points + DIGGING * dug + bonus);
            }
            if points > candidate.best_points {
                (candidate.best_chain, candidate.best_points) = (best_chain, points);
            }
        }
    }

    /// Credits each first move by how near its best field in the present layer comes to the best of all.
    fn credit_fields(&mut self) {
        let Some(best) = self.parents.first().map(|node| node.worth) else { return };
        for node in &self.parents {
            for first in node.firsts {
                let credit = &mut self.candidates[first.index()].future_credit;
                *credit = (*credit).max((MARGIN + node.worth - best).max(0) as u32);
            }
        }
    }

    /// Keeps the best children as the next parents, and moves on to the next future after the last layer.
    fn next_layer(&mut self) {
        // The index breaks ties, so the unstable sorts give the same order on every platform.
        let mut order: Vec<(Reverse<i32>, usize)> =
            self.children.iter().enumerate().map(|(index, child)| (Reverse(child.worth), index)).collect();
        if order.len() > self.style.width {
            order.select_nth_unstable(self.style.width);
            order.truncate(self.style.width);
        }
        order.sort_unstable();
        if self.depth < self.pairs.len() {
            for child in &self.children {
                for first in child.firsts {
                    let survival = &mut self.candidates[first.index()].survival;
                    *survival = (*survival).max(Some((self.depth, child.worth)));
                }
            }
        }

        self.parents.clear();
        self.parents.extend(order.iter().map(|&(_, index)| self.children[index]));
        self.children.clear();
        self.seen.fill(0);
        self.expanded = 0;
        self.depth += 1;
        if self.depth == self.pairs.len() {
            self.fork.clone_from(&self.parents);
        }
        let is_at_horizon = self.horizon == Some(self.depth);
        if is_at_horizon {
            self.credit_fields();
        }
        if is_at_horizon || self.depth >= self.style.depth || self.parents.is_empty() {
            for candidate in &mut self.candidates {
                candidate.total_credit +=
                    std::mem::take(&mut candidate.future_credit).max(candidate.visible_credit);
            }
            self.future = if self.depth > self.pairs.len() { self.future + 1 } else { self.style.futures };
            self.depth = self.pairs.len();
            self.parents.clone_from(&self.fork);
        }
    }
}

impl Thinker for Beam {
    type Answer = ();

    fn step(&mut self, nodes: u32) -> Step<()> {
        accelerated(
            #[inline(always)]
            || {
                let mut spent = 0;
                while spent < nodes && !self.is_done() {
                    match self.parents.get(self.expanded) {
                        Some(&parent) => {
                            self.expanded += 1;
                            spent = spent.saturating_add(self.expand(parent, self.pair()));
                        }
                        None => self.next_layer(),
                    }
                }
            },
        );
        if self.is_done() { Step::Done(()) } else { Step::Working }
    }
}
