//! What is known about a position before its value is read: clues, each a row of the model.

use super::index::{Block, Entry, HAND, Lions, Material, PLACES};
use super::walk::Walk;
use crate::games::shogi::rules::Squares;

/// The pieces that move within a block.
pub const AXES: usize = 5;
pub const CLUES: usize = SIZES.len();
pub const ROWS: usize = STARTS[CLUES] as usize;

/// Stands for a neighbour that is not there. A win in 1 is never stored.
const NO_NEIGHBOUR: u8 = 1;
const CLASSES: u16 = 32;
const ROUGH_CLASSES: u16 = 8;
const PLACINGS: u16 = PLACES as u16;

/// How many values each clue can take, in the order of [`Reader::context`].
#[rustfmt::skip]
const SIZES: [u16; 22] = [
    CLASSES, CLASSES, CLASSES, CLASSES, CLASSES,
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
    /// For each moving piece, the plies of the latest position that had the later pieces where
    /// this one has them. It seldom differs in more than that piece.
    pub neighbours: [u8; AXES],
}

/// Goes through a block, remembering the values that it has passed.
pub struct Reader {
    block: Block,
    walk: Walk,
    latest: Vec<u8>,
    /// Where in `latest` the present position's neighbours are.
    slots: [usize; AXES],
}

/// What one side can do to the other at once.
#[derive(Clone, Copy, Default)]
struct Chances {
    /// The kinds that it attacks, as bits, and those of them that nothing defends.
    attacked: u16,
    hanging: u16,
    /// As bits: an attack on the lion that cannot be taken, by a step and by a drop, and any other.
    checks: u16,
    held: u16,
}

impl Reader {
    pub fn new(block: Block) -> Self {
        let slots = (0..AXES as u32).map(|axis| PLACES.pow(axis)).sum();
        Self { block, walk: Walk::new(block), latest: vec![NO_NEIGHBOUR; slots], slots: [0; AXES] }
    }

    /// The next position. Its value must be given to [`Reader::record`] before the one after.
    #[inline]
    pub fn advance(&mut self) -> Option<Entry> {
        if !self.walk.advance() {
            return None;
        }
        let (mut start, mut size, mut later) = (0, 1, 0);
        for axis in (0..AXES).rev() {
            self.slots[axis] = start + later;
            later += size * usize::from(self.walk.entry.tokens[axis + 1].place());
            start += size;
            size *= PLACES;
        }
        Some(self.walk.entry)
    }

    #[inline]
    pub fn record(&mut self, plies: u8) {
        for slot in self.slots {
            self.latest[slot] = plies;
        }
    }

    #[inline]
    pub fn context(&self) -> Context {
        let neighbours = self.slots.map(|slot| self.latest[slot]);
        let near = neighbours.map(class);
        let rough = neighbours.map(rough_class);
        let placed =
            self.walk.entry.tokens.map(|token| u16::from(token.0 >> 4) * PLACINGS + u16::from(token.place()));
        let [ours, theirs] = self.chances();
        let flights = [0, 1].map(|side| self.walk.flights(side));
        let room = flights.map(|flights| flights.count().min(3) as u16);
        let [our_rank, their_rank] = self.block.lions.places().map(|place| place / 3);
        let ahead = [flights[0].on_rank(our_rank + 1), flights[1].on_rank(their_rank - 1)];
        let ahead = ahead.map(|files| [0, 1, 1, 2, 1, 2, 2, 3][files]);
        let lions = u16::from(self.block.lions.0) * 4;
        #[rustfmt::skip]
        let mut rows = [
            near[0], near[1], near[2], near[3], near[4],
            rough[4] * ROUGH_CLASSES + rough[3], rough[2] * ROUGH_CLASSES + rough[1],
            placed[0], placed[1], placed[2], placed[3], placed[4], placed[5],
            self.block.material.0.into(), lions + ahead[0], lions + ahead[1],
            ours.attacked * 8 + ours.hanging, theirs.attacked * 8 + theirs.hanging,
            ours.hanging * 8 + theirs.hanging, ours.held * 8 + theirs.held,
            (ours.checks * 4 + room[1]) * 2 + u16::from(ours.attacked != 0),
            (theirs.checks * 4 + room[0]) * 2 + u16::from(ours.checks != 0),
        ];
        for (row, start) in rows.iter_mut().zip(STARTS) {
            *row = row.wrapping_add(start);
        }
        Context { rows, neighbours }
    }

    #[inline]
    fn chances(&self) -> [Chances; 2] {
        let (walk, cover) = (&self.walk, self.walk.cover());
        let attacks = [0, 1].map(|side| cover.attacks[side] | walk.lion_reach[side]);
        let twice =
            [0, 1].map(|side| cover.attacks_twice[side] | cover.attacks[side] & walk.lion_reach[side]);
        let empty = !(cover.pieces[0] | cover.pieces[1]);
        let mut chances = [Chances::default(); 2];
        for (index, token) in walk.entry.tokens.iter().enumerate() {
            let (side, other) = (usize::from(token.is_theirs()), usize::from(!token.is_theirs()));
            let (stand, kind) = (walk.stands[index][usize::from(token.place())], index / 2);
            let bit = |squares: Squares| u16::from(squares.any());
            chances[other].attacked |= bit(stand.square & attacks[other]) << kind;
            chances[other].hanging |= bit(stand.square & attacks[other] & !attacks[side]) << kind;
            let is_held = token.place() == HAND;
            let (targets, backed) = if is_held {
                (empty, attacks[side])
            } else {
                (stand.reach & !cover.pieces[side], twice[side])
            };
            let checks = targets & walk.checks[index];
            let safe = backed & !cover.attacks[other];
            chances[side].checks |= bit(checks & safe) << u8::from(is_held) | bit(checks & !safe) << 2;
            chances[side].held |= u16::from(is_held) << kind;
        }
        chances
    }
}

/// Short distances as they are, and long ones in bands.
#[inline]
fn class(plies: u8) -> u16 {
    let band = match plies {
        0..24 => return plies.into(),
        24..30 => 24,
        30..40 => 26,
        40..60 => 28,
        _ => 30,
    };
    band + u16::from(plies % 2)
}

#[inline]
fn rough_class(plies: u8) -> u16 {
    const SHORT: [u8; 20] = [0, 0, 2, 3, 2, 1, 2, 5, 4, 5, 4, 5, 4, 7, 4, 7, 6, 7, 6, 7];
    SHORT.get(usize::from(plies)).map_or(6 + plies % 2, |&class| class).into()
}
