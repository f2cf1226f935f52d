//! Retrograde analysis, 64 positions at a time.
//!
//! Round N finds the positions that end in N plies: in an odd round those with a move to a lost
//! position, and in an even round those with only moves to won ones. The moves between placements
//! are listed once, and struck off as they stop mattering, so the later rounds are short.

use std::array;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Progress;
use super::placement::{Distances, Placement, Run};
use super::threads::{in_parallel, stage};
use crate::games::shogi::rules::{Kind, Piece, Side, Squares};
use crate::games::shogi::tablebase::index::{HAND, PLACES, Place, Token, flipped, square};

/// For each token, a mask of the bits of a word whose bit numbers have that token's bit set.
///
/// In the words that the threads share, a set bit means that the waiting side owns the token. In a word
/// being worked on, it means that the mover does. One is therefore the other with its bits reversed.
const OWNED: [u64; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];
/// Stands in for a token's index when the lion is the piece that moves, or when nothing is captured.
const NO_TOKEN: usize = 6;
const FAR_RANK: u16 = 0b111 << 9;
/// Finished placements and struck-off edges are cleared away once in this many rounds.
const ROUNDS_A_SWEEP: u8 = 8;
/// About half of the rounds' time has gone by this round.
const HALFWAY_ROUND: f32 = 15.0;

/// A move between placements. The low nine bits are the code of a [`Permutation`], and the rest are the
/// number of the placement that it leads to.
#[derive(Clone, Copy)]
struct Edge(u32);

impl Edge {
    #[inline(always)]
    fn target(self) -> usize {
        self.0 as usize / Permutation::CODES
    }
}

/// How a move renumbers the 64 positions.
#[derive(Clone, Copy)]
struct Permutation {
    swaps: [u64; 3],
    capture_shift: u32,
    /// The positions in which the mover owns the moving piece and does not own the captured one.
    legal: u64,
}

impl Permutation {
    const CODES: usize = 512;

    fn new(code: usize) -> Self {
        let (mover, captured) = (OWNED.get(code >> 6), code >> 3 & 7);
        Self {
            swaps: array::from_fn(|pair| {
                (OWNED[2 * pair] & !OWNED[2 * pair + 1]) * (code >> pair & 1) as u64
            }),
            capture_shift: if captured < NO_TOKEN { 1 << captured } else { 0 },
            legal: mover.unwrap_or(&u64::MAX) & !OWNED.get(captured).unwrap_or(&0),
        }
    }

    /// The positions from which the move leads to one of `targets`.
    #[inline(always)]
    fn sources(&self, mut targets: u64) -> u64 {
        for (pair, mask) in self.swaps.iter().enumerate() {
            let distance = 1 << (2 * pair);
            let differing = (targets ^ targets >> distance) & mask;
            targets ^= differing | differing << distance;
        }
        targets.wrapping_shr(self.capture_shift) & self.legal
    }
}

/// A placement that still has undecided positions.
#[derive(Clone, Copy)]
struct OpenPlacement {
    undecided: u64,
    number: u32,
    /// The index of its first edge in the graph's list. The next field is how many edges it has.
    first: u32,
    edges: u8,
}

/// The open placements of a run, and their edges in the same order.
#[derive(Default)]
struct Graph {
    open: Vec<OpenPlacement>,
    edges: Vec<Edge>,
}

impl Graph {
    fn sweep(&mut self) {
        self.open.retain(|open| open.undecided != 0);
        let mut kept = 0;
        for open in &mut self.open {
            let first = std::mem::replace(&mut open.first, kept as u32) as usize;
            self.edges.copy_within(first..first + usize::from(open.edges), kept);
            kept += usize::from(open.edges);
        }
    }
}

struct Analysis {
    distances: Distances,
    /// The squares that a piece reaches, as bits, indexed by side, kind and place.
    reach: [[[u16; PLACES]; Kind::ALL.len()]; 2],
    permutations: [Permutation; Permutation::CODES],
    not_won: Vec<AtomicU64>,
    lost: Vec<AtomicU64>,
    /// A bit for each placement in which the latest even round, and the latest odd round, decided a
    /// position. These bits fit in the processor's cache, and spare most reads of the much larger words.
    changed: [Vec<AtomicU64>; 2],
}

/// The distance of every position that the mover cannot win at once.
pub fn analyse(progress: Progress) -> Distances {
    let distances = Distances::new();
    let changed = [0, u64::MAX]
        .map(|bits| (0..=distances.numbering.count / 64).map(|_| AtomicU64::new(bits)).collect());
    let words = || (0..distances.numbering.count).map(|_| AtomicU64::new(0)).collect();
    let reach =
        Side::ALL.map(|side| Kind::ALL.map(|kind| array::from_fn(|from| reach(Piece { side, kind }, from))));
    let analysis = Analysis {
        reach,
        permutations: array::from_fn(Permutation::new),
        not_won: words(),
        lost: words(),
        changed,
        distances,
    };
    let runs = &analysis.distances.numbering.runs;
    in_parallel(runs, &stage(progress, 0.0, 0.05), |run| {
        run.each(|number, placement| {
            analysis.not_won[number].store(!analysis.wins_at_once(placement).reverse_bits(), Relaxed);
        });
    });
    let mut graphs = in_parallel(runs, &stage(progress, 0.05, 0.27), |&run| analysis.graph(run));
    for round in 2..=u8::MAX {
        analysis.changed[usize::from(round % 2)].iter().for_each(|word| word.store(0, Relaxed));
        if !in_parallel(&mut graphs, &|_| (), |graph| analysis.round(graph, round)).contains(&true) {
            break;
        }
        stage(progress, 0.27, 1.0)(f32::from(round) / (f32::from(round) + HALFWAY_ROUND));
    }
    analysis.distances
}

fn reach(piece: Piece, from: usize) -> u16 {
    let targets = square(from as Place).map_or(Squares::NONE, |from| Squares::reach(piece, from));
    (0..4).map(|rank| (targets.on_rank(rank) as u16) << (3 * rank)).sum()
}

fn places(mut bits: u16) -> impl Iterator<Item = Place> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as Place)?;
        bits &= bits - 1;
        Some(place)
    })
}

impl Analysis {
    fn reach(&self, side: Side, kind: Kind, from: Place) -> u16 {
        self.reach[side.index()][kind.index()][usize::from(from)]
    }

    /// The lion's steps that do not bring it next to the other lion.
    fn lion_steps(&self, [ours, theirs]: [Place; 2]) -> u16 {
        self.reach(Side::First, Kind::Lion, ours) & !self.reach(Side::Second, Kind::Lion, theirs)
    }

    fn wins_at_once(&self, Placement { lions, tokens }: Placement) -> u64 {
        let attacked = |target: Place, by: Side| {
            let reaches = |&index: &usize| {
                self.reach(by, tokens[index].piece(index).kind, tokens[index].place()) >> target & 1 != 0
            };
            let owned = |index: usize| if by == Side::First { OWNED[index] } else { !OWNED[index] };
            (0..6).filter(reaches).fold(0, |word: u64, index| word | owned(index))
        };
        places(self.lion_steps(lions) & FAR_RANK).fold(attacked(lions[1], Side::First), |wins, to| {
            let blocked = tokens.iter().position(|token| token.place() == to).map_or(0, |index| OWNED[index]);
            wins | !(blocked | attacked(to, Side::Second))
        })
    }

    fn graph(&self, run: Run) -> Graph {
        let mut graph = Graph::default();
        run.each(|number, placement| {
            let (undecided, before) = (self.not_won[number].load(Relaxed).reverse_bits(), graph.edges.len());
            if undecided != 0 {
                self.each_edge(placement, undecided, |edge| {
                    if self.sources(edge, &self.not_won) & undecided != 0 {
                        graph.edges.push(edge);
                    }
                });
                graph.open.push(OpenPlacement {
                    undecided,
                    number: number as u32,
                    first: before as u32,
                    edges: (graph.edges.len() - before) as u8,
                });
            }
        });
        graph.edges.shrink_to_fit();
        graph
    }

    /// Visits the moves of a placement, except for two kinds. A move that ends the game occurs only in
    /// positions that are already won at once. A move that loses the lion whoever owns the other pieces can
    /// never save a position.
    #[inline(always)]
    fn each_edge(&self, Placement { lions, tokens }: Placement, undecided: u64, mut visit: impl FnMut(Edge)) {
        let mut occupant = [NO_TOKEN; PLACES];
        let beside_lions = !(1 << lions[0] | 1 << lions[1] | u16::MAX << HAND);
        let mut empty = beside_lions;
        for (index, token) in tokens.iter().enumerate() {
            occupant[usize::from(token.place())] = index;
            empty &= !(1 << token.place());
        }
        let turned = Placement {
            lions: [flipped(lions[1]), flipped(lions[0])],
            tokens: tokens.map(|token| token.at(flipped(token.place()))),
        };
        let mut link = |mut next: Placement, mover: usize, to: Place| {
            let captured = occupant[usize::from(to)];
            let code = mover << 6 | captured << 3;
            if self.permutations[code].legal & undecided != 0 {
                if captured != NO_TOKEN {
                    next.tokens[captured] = Token(HAND);
                }
                let (number, swaps) = self.distances.numbering.number(next);
                visit(Edge((number * Permutation::CODES + code + swaps) as u32));
            }
        };
        for to in places(self.lion_steps(lions) & !FAR_RANK) {
            link(Placement { lions: [turned.lions[0], flipped(to)], ..turned }, NO_TOKEN, to);
        }
        for (mover, token) in tokens.into_iter().enumerate() {
            let (kind, is_held) = (token.piece(mover).kind, token.place() == HAND);
            for to in places(if is_held {
                empty
            } else {
                self.reach(Side::First, kind, token.place()) & beside_lions
            }) {
                let promotes = kind == Kind::Chick && !is_held && FAR_RANK >> to & 1 != 0;
                let mut next = turned;
                next.tokens[mover] = if promotes { Token(Token::HEN) } else { token }.at(flipped(to));
                link(next, mover, to);
            }
        }
    }

    #[inline(always)]
    fn sources(&self, edge: Edge, targets: &[AtomicU64]) -> u64 {
        self.permutations[edge.0 as usize % Permutation::CODES].sources(targets[edge.target()].load(Relaxed))
    }

    /// Runs one round over a graph, and says whether it decided any position. A round reads one set of
    /// words and writes the other, so the threads can work in any order.
    fn round(&self, graph: &mut Graph, round: u8) -> bool {
        let changed = &self.changed[usize::from(1 - round % 2)][..];
        let has_changed =
            |edge: Edge| changed[edge.target() / 64].load(Relaxed) >> (edge.target() % 64) & 1 != 0;
        let mut has_decided = false;
        for open in &mut graph.open {
            let own = &mut graph.edges[open.first as usize..][..usize::from(open.edges)];
            let mut decided = 0;
            if round % 2 == 1 {
                for &edge in &*own {
                    if has_changed(edge) {
                        decided |= self.sources(edge, &self.lost) & open.undecided;
                    }
                }
            } else if own.is_empty() || own.iter().any(|&edge| has_changed(edge)) {
                let (mut hopeful, mut kept) = (0, 0_u8);
                for index in 0..own.len() {
                    let sources = self.sources(own[index], &self.not_won) & open.undecided;
                    hopeful |= sources;
                    own[usize::from(kept)] = own[index];
                    kept = kept.wrapping_add(u8::from(sources != 0));
                }
                (open.edges, decided) = (kept, open.undecided & !hopeful);
            }
            if decided != 0 {
                has_decided = true;
                open.undecided ^= decided;
                self.record(open.number as usize, decided.reverse_bits(), round);
            }
        }
        if round.is_multiple_of(ROUNDS_A_SWEEP) {
            graph.sweep();
        }
        has_decided
    }

    fn record(&self, number: usize, mut decided: u64, round: u8) {
        let word = &if round % 2 == 1 { &self.not_won } else { &self.lost }[number];
        word.store(word.load(Relaxed) ^ decided, Relaxed);
        self.changed[usize::from(round % 2)][number / 64].fetch_or(1 << (number % 64), Relaxed);
        while decided != 0 {
            self.distances.plies[number][decided.trailing_zeros() as usize].store(round, Relaxed);
            decided &= decided - 1;
        }
    }
}
