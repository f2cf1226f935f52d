//! Landscapes: one big feature, then patches of rough ground.

use crate::games::tactics::rules::{Direction, Gait, Map, Range, Square, Terrain};
use crate::play::Rng;

pub const SIDE: u8 = 9;

/// A number below a small bound.
pub fn roll(rng: &mut Rng, bound: u8) -> u8 {
    rng.below(bound.into()) as u8
}

pub fn landscape(rng: &mut Rng) -> Map {
    let mut land = Land { map: Map::new(SIDE, SIDE), rng };
    match land.roll(6) {
        0 => land.barrier(Terrain::Water),
        1 => land.barrier(Terrain::Wall),
        2 => land.coast(),
        3 => land.lakes(),
        4 => land.ruins(),
        _ => land.crags(),
    }
    for terrain in [Terrain::Sand, Terrain::Rock] {
        let size = 3 + land.roll(4);
        land.patch(terrain, size, 0);
    }
    land.map
}

/// Whether all the ground is one piece, so that nobody starts stranded.
pub fn is_joined(map: &Map) -> bool {
    let ground: Vec<Square> = map.squares().filter(|&square| map.get(square).is_ground()).collect();
    Range::new(map, ground[0], u64::MAX, Gait::Foot).iter().count() == ground.len()
}

struct Land<'a> {
    map: Map,
    rng: &'a mut Rng,
}

impl Land<'_> {
    fn roll(&mut self, bound: u8) -> u8 {
        roll(self.rng, bound)
    }

    /// A river with two fords, or a rampart with two breaches.
    fn barrier(&mut self, terrain: Terrain) {
        let gaps = [1 + self.roll(3), 5 + self.roll(3)];
        let mut y = 3 + self.roll(2);
        for x in 0..SIDE {
            let is_gap = gaps.contains(&x);
            let gap = if terrain == Terrain::Water { Terrain::Sand } else { Terrain::Grass };
            self.map.set(Square::new(x, y), if is_gap { gap } else { terrain });
            if gaps.iter().all(|gap| gap.abs_diff(x) > 1 || *gap + 1 == x) && !is_gap && self.roll(2) == 0 {
                y = if y == 4 { 3 + 2 * self.roll(2) } else { 4 };
                self.map.set(Square::new(x, y), terrain);
            }
        }
    }

    /// Sea along one side, with a beach.
    fn coast(&mut self) {
        let (east, mut depth) = (self.roll(2) == 0, 1 + self.roll(2));
        for y in 0..SIDE {
            for inland in 0..depth + u8::from(depth < 3) {
                let square = Square::new(if east { SIDE - 1 - inland } else { inland }, y);
                self.map.set(square, if inland < depth { Terrain::Water } else { Terrain::Sand });
            }
            depth = (depth + self.roll(3) - 1).clamp(1, 3);
        }
        self.wall();
    }

    fn lakes(&mut self) {
        self.patch(Terrain::Water, 6, 2);
        self.patch(Terrain::Water, 4, 1);
        self.wall();
    }

    fn ruins(&mut self) {
        (0..3).for_each(|_| self.wall());
        self.patch(Terrain::Water, 3, 1);
    }

    /// Cliffs with scree at their feet, and dunes between.
    fn crags(&mut self) {
        self.patch(Terrain::Wall, 4, 1);
        self.patch(Terrain::Wall, 4, 0);
        for square in self.map.squares() {
            let under_cliff = square.y > 0 && self.map.get(square.step(Direction::Up)) == Terrain::Wall;
            if under_cliff && self.map.get(square) == Terrain::Grass {
                self.map.set(square, Terrain::Rock);
            }
        }
        self.patch(Terrain::Sand, 8, 1);
    }

    /// A short stretch of wall, which may turn a corner.
    fn wall(&mut self) {
        let mut square = Square::new(1 + self.roll(SIDE - 2), 1 + self.roll(SIDE - 3));
        let way = Direction::ALL[self.rng.below(4)];
        for length in 0..3 + self.roll(2) {
            if self.map.get(square) == Terrain::Grass {
                self.map.set(square, Terrain::Wall);
            }
            square = square.step(way.turned(usize::from(length >= 2)));
        }
    }

    /// Grows a rounded patch over grass, from a square at least `margin` from the edge.
    fn patch(&mut self, terrain: Terrain, size: u8, margin: u8) {
        let span = SIDE - 2 * margin;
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
