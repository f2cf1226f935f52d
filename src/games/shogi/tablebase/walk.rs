//! The quiet positions of a block, in order.

use super::index::{Block, Entry, HAND, PLACES, Place, mirrored, square};
use crate::games::shogi::rules::{Kind, Piece, Side, Square, Squares};

/// What stands on the board and what it attacks, by side.
#[derive(Clone, Copy)]
pub struct Occupancy {
    pub pieces: [Squares; 2],
    /// The lions' own attacks are left out.
    pub attacks: [Squares; 2],
    pub attacks_twice: [Squares; 2],
}

/// The square that one piece stands on, and the squares that it reaches. Both sets are empty for a piece in
/// a hand.
#[derive(Clone, Copy)]
pub struct Footprint {
    pub square: Squares,
    pub reach: Squares,
}

/// Counts through the places of the six pieces like an odometer, skipping the positions that are not quiet.
pub struct Walk {
    pub entry: Entry,
    pub lion_reach: [Squares; 2],
    pub footprints: [[Footprint; PLACES]; 6],
    /// For each piece, the squares from which it attacks the other side's lion.
    pub checks: [Squares; 6],
    /// Entry N describes the board with the lions and the first N other pieces on it.
    occupancies: [Occupancy; 7],
    /// For each piece, the places that it may take, as bits. `left` has those that it has not taken yet.
    pub allowed: [u16; 6],
    left: [u16; 6],
    depth: usize,
}

impl Walk {
    pub fn new(block: Block) -> Self {
        let footprint = |piece, place| match square(place) {
            Some(at) => Footprint { square: Squares::only(at), reach: Squares::reach(piece, at) },
            None => Footprint { square: Squares::NONE, reach: Squares::NONE },
        };
        let lions = Side::ALL
            .map(|side| footprint(Piece { side, kind: Kind::Lion }, block.lions.places()[side.index()]));
        let none = [Squares::NONE; 2];
        let mut walk = Self {
            entry: Entry { lions: block.lions, tokens: block.material.tokens() },
            lion_reach: lions.map(|lion| lion.reach),
            footprints: [[lions[0]; PLACES]; 6],
            checks: [Squares::NONE; 6],
            occupancies: [Occupancy {
                pieces: lions.map(|lion| lion.square),
                attacks: none,
                attacks_twice: none,
            }; 7],
            allowed: [0; 6],
            left: [0; 6],
            depth: 0,
        };
        for index in 0..6 {
            let piece = walk.entry.tokens[index].piece(index);
            for place in 0..=HAND {
                let footprint = footprint(piece, place);
                walk.footprints[index][usize::from(place)] = footprint;
                if (footprint.reach & lions[piece.side.other().index()].square).any() {
                    walk.checks[index] = walk.checks[index] | footprint.square;
                } else if place != HAND || piece.kind != Kind::Hen {
                    walk.allowed[index] |= 1 << place;
                }
            }
        }
        if !block.lions.is_symmetric() || block.anchor <= mirrored(block.anchor) {
            walk.left[0] = walk.allowed[0] & 1 << block.anchor;
        }
        walk
    }

    #[inline(always)]
    pub fn occupancy(&self) -> &Occupancy {
        &self.occupancies[6]
    }

    /// Goes to the next position, if there is one.
    #[inline(always)]
    pub fn advance(&mut self) -> bool {
        loop {
            let index = self.depth;
            if self.left[index] == 0 {
                if index == 0 {
                    return false;
                }
                self.depth -= 1;
                continue;
            }
            let place = self.left[index].trailing_zeros() as Place;
            self.left[index] &= self.left[index] - 1;
            if !self.put(index, place) {
                continue;
            }
            if index == 5 {
                if self.can_try() {
                    continue;
                }
                return true;
            }
            let tokens = &self.entry.tokens;
            let has_twin = index.is_multiple_of(2) && tokens[index + 1].at(place) == tokens[index];
            self.left[index + 1] = self.allowed[index + 1] & u16::MAX << if has_twin { place } else { 0 };
            self.depth += 1;
        }
    }

    #[inline(always)]
    fn put(&mut self, index: usize, place: Place) -> bool {
        let (footprint, mut occupancy) =
            (self.footprints[index][usize::from(place)], self.occupancies[index]);
        if (footprint.square & (occupancy.pieces[0] | occupancy.pieces[1])).any() {
            return false;
        }
        let token = &mut self.entry.tokens[index];
        *token = token.at(place);
        let side = usize::from(token.is_theirs());
        occupancy.pieces[side] = occupancy.pieces[side] | footprint.square;
        occupancy.attacks_twice[side] =
            occupancy.attacks_twice[side] | occupancy.attacks[side] & footprint.reach;
        occupancy.attacks[side] = occupancy.attacks[side] | footprint.reach;
        self.occupancies[index + 1] = occupancy;
        true
    }

    /// Where a side's lion can step without being attacked.
    #[inline(always)]
    pub fn flights(&self, side: usize) -> Squares {
        let occupancy = self.occupancy();
        self.lion_reach[side]
            & !(occupancy.pieces[side] | occupancy.attacks[1 - side] | self.lion_reach[1 - side])
    }

    #[inline(always)]
    fn can_try(&self) -> bool {
        self.flights(0).on_rank(Square::RANKS - 1) != 0
    }
}
