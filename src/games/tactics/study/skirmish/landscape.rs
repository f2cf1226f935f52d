//! Landscapes: one big feature, then patches of rough ground.

use crate::games::tactics::rules::{Direction, Map, Square, Terrain};
use crate::games::tactics::study::land::Land;
use crate::play::Rng;

pub const SIDE: u8 = 9;

pub fn landscape(rng: &mut Rng) -> Map {
    let mut land = Land::new(SIDE, rng);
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

impl Land<'_> {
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
}
