//! The ground of each region.

use crate::games::tactics::rules::{Map, Square, Terrain};
use crate::games::tactics::study::expedition::Region;
use crate::games::tactics::study::expedition::level_code::SIDE;
use crate::games::tactics::study::land::Land;
use crate::play::Rng;

const PATCH_TRIES: usize = 8;

pub fn landscape(region: Region, has_boss: bool, rng: &mut Rng) -> Map {
    let mut land = Land::new(SIDE, rng);
    match region {
        Region::Pass => land.pass(has_boss),
        Region::Shore => land.shore(),
        Region::Wood => land.wood(),
    }
    land.map
}

impl Land<'_> {
    /// A frozen lake with holes in it, among crags and drifts. A snowplough gets more crags to crash into.
    fn pass(&mut self, has_boss: bool) {
        let size = 10 + self.roll(5);
        self.spread(Terrain::Ice, size, 2);
        self.spread(Terrain::Ice, 5, 0);
        self.scatter(Terrain::Water, Terrain::Ice, 2);
        self.scatter(Terrain::Water, Terrain::Grass, 1);
        self.scatter(Terrain::Wall, Terrain::Grass, if has_boss { 7 } else { 4 });
        self.spread(Terrain::Sand, 6, 0);
        self.spread(Terrain::Sand, 4, 0);
        self.spread(Terrain::Rock, 2, 0);
    }

    /// The sea along one side with flats before it, and a creek or a pool that the tide fills too.
    fn shore(&mut self) {
        let flat = if self.roll(3) == 0 { Terrain::Flood } else { Terrain::Shallows };
        let (is_east, mut width) = (self.roll(2) == 0, 1 + self.roll(2));
        let at = |inland: u8, y: u8| Square::new(if is_east { SIDE - 1 - inland } else { inland }, y);
        for y in 0..SIDE {
            let sea = u8::from(self.roll(4) > 0);
            (0..=width).for_each(|inland| {
                self.map.set(at(inland, y), if inland < sea { Terrain::Water } else { flat })
            });
            width = (width + self.roll(3) - 1).clamp(1, 2);
        }
        if self.roll(2) == 0 {
            let mut y = 2 + self.roll(3);
            for inland in 2..5 + self.roll(4) {
                self.map.set(at(inland, y), flat);
                y = (y + self.roll(3) - 1).clamp(2, 4);
                self.map.set(at(inland, y), flat);
            }
        } else {
            self.spread(flat, 6, 1);
        }
        self.spread(Terrain::Sand, 7, 1);
        self.spread(Terrain::Sand, 4, 0);
        self.scatter(Terrain::Wall, Terrain::Grass, 2);
        self.scatter(Terrain::Rock, Terrain::Grass, 2);
    }

    /// Thickets that are already alight, among trees, with a pond.
    fn wood(&mut self) {
        for size in [10 + self.roll(4), 7, 5] {
            self.spread(Terrain::Brush, size, u8::from(size > 7));
        }
        self.scatter(Terrain::Fire, Terrain::Brush, 2);
        self.spread(Terrain::Water, 3, 1);
        self.spread(Terrain::Rock, 2, 1);
        self.scatter(Terrain::Wall, Terrain::Grass, 4);
    }

    /// Grows a patch, and tries again elsewhere if it found no grass to start on.
    fn spread(&mut self, terrain: Terrain, size: u8, margin: u8) {
        let before = self.map.clone();
        for _ in 0..PATCH_TRIES {
            if self.map == before {
                self.patch(terrain, size, margin);
            }
        }
    }

    /// Turns some single squares of one terrain into another.
    fn scatter(&mut self, terrain: Terrain, over: Terrain, count: u8) {
        let mut squares: Vec<Square> = self.map.squares_of(over).collect();
        for _ in 0..count.min(squares.len() as u8) {
            let square = squares.swap_remove(self.roll(squares.len() as u8).into());
            self.map.set(square, terrain);
        }
    }
}
