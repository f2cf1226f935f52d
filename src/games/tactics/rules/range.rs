//! Where a unit can go.

use super::{Direction, Gait, Map, Square, Squares, Terrain};

#[derive(Clone, Copy, Debug)]
struct Reached {
    square: Square,
    spent: u16,
    /// The index of the square before it on a cheapest path.
    before: u16,
}

/// The squares within so many steps, the start included, with a cheapest path to each.
///
/// ```
/// use goraku::games::tactics::rules::{Gait, Map, Range, Square};
///
/// let map: Map = ".sr".parse().unwrap();
/// let range = Range::new(&map, Square::new(0, 0), 4, Gait::Foot);
/// assert_eq!((range.left(Square::new(1, 0)), range.left(Square::new(2, 0))), (Some(2), None));
/// ```
#[derive(Clone, Debug)]
pub struct Range {
    steps: u64,
    /// The squares reached, cheapest first.
    reached: Vec<Reached>,
    /// Squares that can be passed but not stood on.
    taken: Vec<Square>,
}

impl Range {
    /// The range over an empty map.
    pub fn new(map: &Map, from: Square, steps: u64, gait: Gait) -> Self {
        Self::search(map, from, steps, gait, Squares::default(), Vec::new())
    }

    /// Dijkstra's search without a heap. A step's cost depends only on the square entered, so the first path
    /// to reach a square is a cheapest one. `reached` stays sorted by cost. One cursor for each kind of
    /// ground runs along it, and the cursor whose next step costs least adds its neighbours of that ground.
    pub(super) fn search(
        map: &Map,
        from: Square,
        steps: u64,
        gait: Gait,
        mut closed: Squares,
        mut taken: Vec<Square>,
    ) -> Self {
        let mut reached = Vec::with_capacity(64);
        if map.contains(from) {
            closed.insert(from);
            reached.push(Reached { square: from, spent: 0, before: 0 });
        }
        let (costs, indices, mut cursors) = (gait.costs(), gait.cost_indices(), [0; 3]);
        let limit = steps.min(u64::from(u16::MAX - 1)) as u16;
        loop {
            let (mut spent, mut ground) = (u16::MAX, 0);
            for kind in 0..3 {
                let offer =
                    reached.get(cursors[kind]).map_or(u16::MAX, |at| at.spent + u16::from(costs[kind]));
                if offer < spent {
                    (spent, ground) = (offer, kind);
                }
            }
            if spent > limit {
                return Self { steps, reached, taken };
            }
            let before = cursors[ground];
            cursors[ground] += 1;
            let here = reached[before].square;
            for direction in Direction::ALL {
                let square = here.step(direction);
                let terrain = map.get(square);
                if usize::from(indices[terrain as usize]) == ground && !closed.contains(square) {
                    if terrain == Terrain::Wall {
                        if !map.contains(square) {
                            continue;
                        }
                        taken.push(square);
                    }
                    closed.insert(square);
                    reached.push(Reached { square, spent, before: before as u16 });
                }
            }
        }
    }

    /// Each square that the unit can stop on, with the steps left there, cheapest first.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Square, u64)> + '_ {
        self.crossed().filter(|(square, _)| !self.taken.contains(square))
    }

    /// Like [`Range::iter`], but with the squares of friends and the walls under a flyer, which can only be passed.
    #[inline]
    pub fn crossed(&self) -> impl Iterator<Item = (Square, u64)> + '_ {
        self.reached.iter().map(|at| (at.square, self.steps - u64::from(at.spent)))
    }

    /// The steps left on stopping at a square. To visit many, use [`Range::iter`].
    pub fn left(&self, square: Square) -> Option<u64> {
        self.iter().find(|&(at, _)| at == square).map(|(_, left)| left)
    }

    /// A cheapest path to a square that the unit can stop on, with both ends.
    pub fn path(&self, to: Square) -> Option<Vec<Square>> {
        let mut index = self.reached.iter().position(|at| at.square == to && !self.taken.contains(&to))?;
        let mut path = vec![to];
        while index > 0 {
            index = self.reached[index].before.into();
            path.push(self.reached[index].square);
        }
        path.reverse();
        Some(path)
    }
}
