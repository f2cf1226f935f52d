//! What the compressor knows about a position before its value is read. Each fact is called a clue, and
//! selects one row of the model's weights.

use super::index::{Block, Entry, HAND, Lions, Material, PLACES};
use super::neighbours::{AXES, Line, NOTHING, Neighbours};
use super::walk::Walk;
use crate::games::shogi::rules::Squares;

pub const CLUES: usize = SIZES.len();
pub const ROWS: usize = STARTS[CLUES] as usize;

/// Earlier positions with the same tactics are called lookalikes. Each table of them has 2 to this power
/// slots.
const LOOKALIKE_BITS: u32 = 13;
const LOOKALIKES: usize = 3;
const CLASSES: u16 = 32;
const ROUGH_CLASSES: u16 = 8;
const PLACINGS: u16 = PLACES as u16;

/// How many values each clue can take, in the order of [`ContextReader::context`].
#[rustfmt::skip]
const SIZES: [u16; 35] = [
    CLASSES, CLASSES, CLASSES, CLASSES, CLASSES,
    CLASSES, CLASSES, CLASSES, CLASSES, CLASSES,
    CLASSES, CLASSES, CLASSES, CLASSES, CLASSES,
    CLASSES, CLASSES, CLASSES,
    ROUGH_CLASSES * ROUGH_CLASSES, ROUGH_CLASSES * ROUGH_CLASSES,
    2 * PLACINGS, 2 * PLACINGS, 2 * PLACINGS, 2 * PLACINGS, 4 * PLACINGS, 4 * PLACINGS,
    Material::COUNT as u16, Lions::COUNT as u16 * 4, Lions::COUNT as u16 * 4,
    64, 64, 64, 64, 64, 64,
];

const STARTS: [u16; CLUES + 1] = {
    let (mut starts, mut clue) = ([0; CLUES + 1], 0);
    while clue < CLUES {
        starts[clue + 1] = starts[clue] + SIZES[clue];
        clue += 1;
    }
    starts
};

#[derive(Clone, Copy)]
pub struct Context {
    pub rows: [u16; CLUES],
    /// The plies of eight positions much like this one, a byte each. The first five are the latest
    /// positions that differ in just one piece, and the last three are the lookalikes.
    pub alike: u64,
}

/// Goes through the positions of a block and gives the context of each, remembering the values that it has
/// passed.
pub struct ContextReader {
    block: Block,
    walk: Walk,
    neighbours: Neighbours,
    /// Three tables of plies: of the latest position with the same tactics, of the latest that also has our
    /// pieces in the same places, and of the latest that also has theirs. They are indexed by a hash, and a
    /// collision only makes the files a little larger.
    lookalikes: Vec<[u8; LOOKALIKES]>,
    hashes: [usize; LOOKALIKES],
}

/// What one side can do to the other at once.
#[derive(Clone, Copy, Default)]
struct Tactics {
    /// The kinds that it attacks, as bits, and those of them that nothing defends.
    attacked: u16,
    hanging: u16,
    /// The attacks on the lion that it can make. Bit 0 is a step and bit 1 a drop that cannot be taken, and
    /// bit 2 is any attack that can be.
    checks: u16,
    held: u16,
}

impl ContextReader {
    pub fn new(block: Block) -> Self {
        let (walk, lookalikes) = (Walk::new(block), vec![[NOTHING; LOOKALIKES]; 1 << LOOKALIKE_BITS]);
        Self { block, neighbours: Neighbours::new(&walk), walk, lookalikes, hashes: [0; LOOKALIKES] }
    }

    /// Moves to the next position. Its value must be given to [`ContextReader::record`] before this is
    /// called again.
    #[inline(always)]
    pub fn advance(&mut self) -> Option<(Entry, Context)> {
        self.walk.advance().then(|| (self.walk.entry, self.context()))
    }

    #[inline(always)]
    pub fn record(&mut self, plies: u8) {
        self.neighbours.record(plies);
        for (table, &hash) in self.hashes.iter().enumerate() {
            self.lookalikes[hash][table] = plies;
        }
    }

    #[inline(always)]
    fn context(&mut self) -> Context {
        self.neighbours.go_to(&self.walk.entry);
        let tactics = self.tactics();
        let (mut rows, mut alike) = ([0; CLUES], [0; 8]);
        let mut places = [0_u64; 2];
        for (index, token) in self.walk.entry.tokens.iter().enumerate() {
            rows[20 + index] = u16::from(token.0 >> 4) * PLACINGS + u16::from(token.place());
            places[usize::from(token.is_theirs())] |= u64::from(token.0) << (8 * index);
        }
        let whole = tactics.iter().fold(0, |whole: u64, &clue| whole << 7 | u64::from(clue));
        for (table, places) in [0, places[0], places[1]].into_iter().enumerate() {
            let hash =
                (whole.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ places).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            self.hashes[table] = (hash >> (u64::BITS - LOOKALIKE_BITS)) as usize;
            alike[AXES + table] = self.lookalikes[self.hashes[table]][table];
            rows[3 * AXES + table] = class(alike[AXES + table]);
        }
        for axis in 0..AXES {
            let Line { latest, worst, best, .. } = self.neighbours.line(axis);
            alike[axis] = latest;
            rows[3 * axis..][..3].copy_from_slice(&[class(latest), class(worst), class(best)]);
        }
        rows[18] = rough_class(alike[4]) * ROUGH_CLASSES + rough_class(alike[3]);
        rows[19] = rough_class(alike[2]) * ROUGH_CLASSES + rough_class(alike[1]);
        rows[26] = self.block.material.0.into();
        rows[27..].copy_from_slice(&tactics);
        for (row, start) in rows.iter_mut().zip(&STARTS) {
            *row = row.wrapping_add(*start);
        }
        Context { rows, alike: u64::from_le_bytes(alike) }
    }

    #[inline(always)]
    fn tactics(&self) -> [u16; 8] {
        let [ours, theirs] = self.tactics_by_side();
        let (our_flights, their_flights) = (self.walk.flights(0), self.walk.flights(1));
        let room = |flights: Squares| flights.count().min(3) as u16;
        let [our_lion, their_lion] = self.block.lions.places();
        let lion = |flights: Squares, ahead| {
            u16::from(self.block.lions.0) * 4 + [0, 1, 1, 2, 1, 2, 2, 3][flights.on_rank(ahead)]
        };
        [
            lion(our_flights, our_lion / 3 + 1),
            lion(their_flights, their_lion / 3 - 1),
            ours.attacked << 3 | ours.hanging,
            theirs.attacked << 3 | theirs.hanging,
            ours.hanging << 3 | theirs.hanging,
            ours.held << 3 | theirs.held,
            ours.checks << 3 | room(their_flights) << 1 | u16::from(ours.attacked != 0),
            theirs.checks << 3 | room(our_flights) << 1 | u16::from(ours.checks != 0),
        ]
    }

    #[inline(always)]
    fn tactics_by_side(&self) -> [Tactics; 2] {
        let (walk, occupancy) = (&self.walk, self.walk.occupancy());
        let attacks = [occupancy.attacks[0] | walk.lion_reach[0], occupancy.attacks[1] | walk.lion_reach[1]];
        let empty = !(occupancy.pieces[0] | occupancy.pieces[1]);
        let mut sides = [Tactics::default(); 2];
        for (index, token) in walk.entry.tokens.iter().enumerate() {
            let (side, other) = (usize::from(token.is_theirs()), usize::from(!token.is_theirs()));
            let (footprint, kind) = (walk.footprints[index][usize::from(token.place())], index / 2);
            let bit = |squares: Squares| u16::from(squares.any());
            sides[other].attacked |= bit(footprint.square & attacks[other]) << kind;
            sides[other].hanging |= bit(footprint.square & attacks[other] & !attacks[side]) << kind;
            let is_held = token.place() == HAND;
            let (targets, backed) = if is_held {
                (empty, attacks[side])
            } else {
                (
                    footprint.reach & !occupancy.pieces[side],
                    occupancy.attacks_twice[side] | walk.lion_reach[side],
                )
            };
            let checks = targets & walk.checks[index];
            let safe = backed & !occupancy.attacks[other];
            sides[side].checks |= bit(checks & safe) << u8::from(is_held) | bit(checks & !safe) << 2;
            sides[side].held |= u16::from(is_held) << kind;
        }
        sides
    }
}

/// Groups distances into 32 classes. Short distances have a class each, and long ones share bands.
#[inline(always)]
fn class(plies: u8) -> u16 {
    static CLASS: [u8; 256] = {
        let (mut classes, mut plies) = ([0; 256], 0);
        while plies < classes.len() {
            let band = match plies {
                0..24 => plies / 2,
                24..30 => 12,
                30..40 => 13,
                40..60 => 14,
                _ => 15,
            };
            classes[plies] = (2 * band + plies % 2) as u8;
            plies += 1;
        }
        classes
    };
    CLASS[usize::from(plies)].into()
}

#[inline(always)]
fn rough_class(plies: u8) -> u16 {
    const ROUGH: [u8; CLASSES as usize] =
        [0, 0, 2, 3, 2, 1, 2, 5, 4, 5, 4, 5, 4, 7, 4, 7, 6, 7, 6, 7, 6, 7, 6, 7, 6, 7, 6, 7, 6, 7, 6, 7];
    ROUGH[usize::from(class(plies) % CLASSES)].into()
}
