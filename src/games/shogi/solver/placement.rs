//! Numbering positions for the solver.
//!
//! A placement says where every piece is, but not who owns the six pieces other than lions. The 64 ways to
//! own them are the bits of a word. Bit N stands for the position in which the opponent owns token I
//! whenever bit I of N is set.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use crate::games::shogi::tablebase::index::{Entry, HAND, Lions, PLACES, Place, Token, Tokens, mirrored};

/// `PAIRS` counts the ways to place two giraffes or two elephants, and `BIRD_PAIRS` the ways to place two
/// chicks, each of which may be a hen.
const PAIRS: usize = PLACES * (PLACES + 1) / 2;
const BIRD_PAIRS: usize = PLACES * (2 * PLACES + 1);

/// The places of the lions, with the mover's first, and of the six other pieces, which have no owner yet.
#[derive(Clone, Copy)]
pub struct Placement {
    pub lions: [Place; 2],
    pub tokens: Tokens,
}

/// The placements that share the places of their lions and giraffes. They have consecutive numbers.
#[derive(Clone, Copy)]
pub struct Run {
    lions: Lions,
    giraffes: [Token; 2],
    pub first: usize,
}

/// Numbers the placements without gaps.
pub struct Numbering {
    /// The first number for each placing of the lions, giraffes and elephants.
    starts: Vec<u32>,
    /// For each set of occupied squares, how much each placing of the two chicks or hens adds to that first
    /// number.
    offsets: Vec<[u8; BIRD_PAIRS]>,
    pub runs: Vec<Run>,
    pub count: usize,
}

impl Numbering {
    pub fn new() -> Self {
        let mut offsets = vec![[0; BIRD_PAIRS]; 1 << HAND];
        let mut counts = vec![0; 1 << HAND];
        for occupied in (0..1_u16 << HAND).filter(|occupied| occupied.count_ones() >= 2) {
            let at = usize::from(occupied);
            for birds in pairs(occupied, true) {
                offsets[at][pair_number(birds)] = counts[at] as u8;
                counts[at] += 1;
            }
        }
        let (mut starts, mut runs, mut count) = (vec![0; Lions::COUNT * PAIRS * PAIRS], Vec::new(), 0);
        for lions in (0..Lions::COUNT as u8).map(Lions) {
            let occupied = squares(lions.places().map(Token));
            for giraffes in pairs(occupied, false) {
                runs.push(Run { lions, giraffes, first: count });
                let occupied = occupied | squares(giraffes);
                for elephants in pairs(occupied, false) {
                    starts[start_index(lions, giraffes, elephants)] = count as u32;
                    count += counts[usize::from(occupied | squares(elephants))];
                }
            }
        }
        Self { starts, offsets, runs, count }
    }

    /// A placement's number, and a bit for each pair of like tokens that had to be swapped to put the pair
    /// in order.
    #[inline(always)]
    pub fn number(&self, Placement { mut lions, mut tokens }: Placement) -> (usize, usize) {
        let number = Lions::at(lions).unwrap_or_else(|| {
            lions = lions.map(mirrored);
            tokens = tokens.map(|token| token.at(mirrored(token.place())));
            Lions::at(lions).expect("the lions are apart and short of their far ranks")
        });
        let [a, b, c, d, e, f] = tokens;
        let swaps = usize::from(a > b) | usize::from(c > d) << 1 | usize::from(e > f) << 2;
        let [giraffes, elephants, birds] = [[a.min(b), a.max(b)], [c.min(d), c.max(d)], [e.min(f), e.max(f)]];
        let occupied = 1 << lions[0] | 1 << lions[1] | squares(giraffes) | squares(elephants);
        let start = self.starts[start_index(number, giraffes, elephants)] as usize;
        (start + usize::from(self.offsets[usize::from(occupied)][pair_number(birds)]), swaps)
    }
}

impl Run {
    /// Visits its placements with their numbers, in order.
    pub fn each(self, mut visit: impl FnMut(usize, Placement)) {
        let ([a, b], lions) = (self.giraffes, self.lions.places());
        let (occupied, mut number) = (squares(lions.map(Token)) | squares([a, b]), self.first);
        for [c, d] in pairs(occupied, false) {
            for [e, f] in pairs(occupied | squares([c, d]), true) {
                visit(number, Placement { lions, tokens: [a, b, c, d, e, f] });
                number += 1;
            }
        }
    }
}

/// The ways to put two alike pieces in hand or on free squares.
fn pairs(occupied: u16, may_be_hens: bool) -> impl Iterator<Item = [Token; 2]> {
    let hens = (0..HAND).filter(move |_| may_be_hens).map(|place| Token(Token::HEN | place));
    let free = move |token: &Token| occupied >> token.place() & 1 == 0;
    let tokens: Vec<Token> = (0..=HAND).map(Token).chain(hens).filter(free).collect();
    (0..tokens.len()).flat_map(move |last| (0..=last).map(move |first| (first, last))).filter_map(
        move |(first, last)| {
            let [first, last] = [tokens[first], tokens[last]];
            (first.place() != last.place() || first.place() == HAND).then_some([first, last])
        },
    )
}

#[inline(always)]
fn squares([first, second]: [Token; 2]) -> u16 {
    (1 << first.place() | 1 << second.place()) & !(1 << HAND)
}

#[inline(always)]
fn pair_number(pair: [Token; 2]) -> usize {
    let number = |token: Token| usize::from(token.place()) + PLACES * usize::from(token.is_hen());
    let (lesser, greater) = (number(pair[0]), number(pair[1]));
    greater * (greater + 1) / 2 + lesser
}

#[inline(always)]
fn start_index(lions: Lions, giraffes: [Token; 2], elephants: [Token; 2]) -> usize {
    (usize::from(lions.0) * PAIRS + pair_number(giraffes)) * PAIRS + pair_number(elephants)
}

/// One byte for every position, holding its distance in plies. Each starts as 0, which means a draw.
pub struct Distances {
    pub numbering: Numbering,
    pub plies: Vec<[AtomicU8; 64]>,
}

impl Distances {
    pub fn new() -> Self {
        let numbering = Numbering::new();
        let plies = (0..numbering.count).map(|_| [const { AtomicU8::new(0) }; 64]).collect();
        Self { numbering, plies }
    }

    #[inline(always)]
    pub fn get(&self, entry: &Entry) -> u8 {
        self.cell(entry).load(Relaxed)
    }

    pub fn set(&self, entry: &Entry, plies: u8) {
        self.cell(entry).store(plies, Relaxed);
    }

    #[inline(always)]
    fn cell(&self, entry: &Entry) -> &AtomicU8 {
        let mut tokens = entry.tokens;
        tokens.iter_mut().for_each(|token| token.0 &= !Token::THEIRS);
        let (number, swaps) = self.numbering.number(Placement { lions: entry.lions.places(), tokens });
        let owner = |index: usize| usize::from(entry.tokens[index ^ swaps >> (index / 2) & 1].is_theirs());
        &self.plies[number][(0..6).fold(0, |owners, index| owners | owner(index) << index)]
    }
}
