//! What the generators of skirmishes and expeditions share: shaping a map, and putting pieces on it.

use std::ops::Range as Span;

use crate::games::tactics::ai::move_enemies;
use crate::games::tactics::rules::{
    Battle, Direction, Gait, Level, Map, Opening, Range, Side, Square, Terrain,
};
use crate::play::Rng;

/// A number below a small bound.
pub fn roll(rng: &mut Rng, bound: u8) -> u8 {
    rng.below(bound.into()) as u8
}

/// Whether all the ground is one piece, so that nobody starts stranded.
pub fn is_joined(map: &Map) -> bool {
    let ground: Vec<Square> = map.squares().filter(|&square| map.get(square).is_ground()).collect();
    Range::new(map, ground[0], u64::MAX, Gait::Foot).iter().count() == ground.len()
}

/// A free square of grass within some columns and rows.
pub fn free_square(level: &Level, rng: &mut Rng, columns: Span<u8>, rows: Span<u8>) -> Option<Square> {
    let is_free = |at: &Square| {
        columns.contains(&at.x)
            && rows.contains(&at.y)
            && level.map.get(*at) == Terrain::Grass
            && level.units.iter().all(|unit| unit.square != *at)
            && !level.flags.contains(at)
    };
    rng.pick(&level.map.squares().filter(is_free).collect::<Vec<_>>()).copied()
}

/// The enemies take one walk, so that the first turn already has threats to answer. Returns how many take aim.
pub fn advance_enemies(level: &mut Level) -> usize {
    let (orders, _) = move_enemies(&mut Battle::new(level));
    let present =
        level.units.iter_mut().filter(|unit| unit.kind.side() == Side::Theirs && unit.arrives.is_none());
    for (enemy, order) in present.zip(&orders) {
        (enemy.square, enemy.opening) = (order.to, order.intent.map_or(Opening::Wait, Opening::Aim));
    }
    orders.iter().filter(|order| order.intent.is_some()).count()
}

/// A square map that is being shaped.
pub struct Land<'a> {
    pub map: Map,
    rng: &'a mut Rng,
}

impl<'a> Land<'a> {
    pub fn new(side: u8, rng: &'a mut Rng) -> Self {
        Self { map: Map::new(side, side), rng }
    }

    pub fn roll(&mut self, bound: u8) -> u8 {
        roll(self.rng, bound)
    }

    /// A short stretch of wall, which may turn a corner.
    pub fn wall(&mut self) {
        let side = self.map.width();
        let mut square = Square::new(1 + self.roll(side - 2), 1 + self.roll(side - 3));
        let way = Direction::ALL[self.rng.below(4)];
        for length in 0..3 + self.roll(2) {
            if self.map.get(square) == Terrain::Grass {
                self.map.set(square, Terrain::Wall);
            }
            square = square.step(way.turned(usize::from(length >= 2)));
        }
    }

    /// Grows a rounded patch over grass, from a square at least `margin` from the edge.
    pub fn patch(&mut self, terrain: Terrain, size: u8, margin: u8) {
        let span = self.map.width() - 2 * margin;
        let mut edge = vec![Square::new(margin + self.roll(span), margin + self.roll(span))];
        let mut grown = 0;
        while grown < size && !edge.is_empty() {
            // Taking from the oldest few keeps the patch compact.
            let square = edge.remove(self.rng.below(edge.len().min(3)));
            if self.map.get(square) == Terrain::Grass {
                self.map.set(square, terrain);
                let first = self.rng.below(4);
                edge.extend(Direction::ALL.map(|way| square.step(way.turned(first))));
                grown += 1;
            }
        }
    }
}
