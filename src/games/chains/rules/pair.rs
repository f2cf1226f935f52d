//! A pair, and the places where it can come to rest.

use super::field::{COLUMNS, Cell, Colour, Field};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pair {
    pub pivot: Colour,
    pub partner: Colour,
}

impl Pair {
    /// Whether both blobs are of one colour.
    pub fn is_double(self) -> bool {
        self.pivot == self.partner
    }
}

/// Where the partner is, seen from the pivot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    Above,
    Right,
    Below,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spin {
    Clockwise = 1,
    Anticlockwise = 3,
}

impl Side {
    /// In clockwise order.
    pub const ALL: [Self; 4] = [Self::Above, Self::Right, Self::Below, Self::Left];

    pub fn turned(self, spin: Spin) -> Self {
        Self::ALL[(self as usize + spin as usize) % 4]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The columns rightward and rows upward from the pivot to the partner.
    #[inline(always)]
    pub fn offset(self) -> (i8, i8) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }
}

/// The pivot's column, from 0, and the partner's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    pub column: u8,
    pub side: Side,
}

impl Placement {
    /// One more than the highest index. Two of the indices are never legal, since they would put the partner
    /// in a wall.
    pub const COUNT: usize = 4 * COLUMNS as usize;

    #[inline(always)]
    pub fn index(self) -> usize {
        4 * usize::from(self.column) + self.side as usize
    }

    #[inline(always)]
    pub fn from_index(index: usize) -> Self {
        Self { column: (index / 4) as u8, side: Side::ALL[index % 4] }
    }

    #[inline(always)]
    pub fn partner_column(self) -> u8 {
        self.column.wrapping_add_signed(self.side.offset().0)
    }

    /// The same two cells, with the blobs exchanged.
    pub fn swapped(self) -> Self {
        Self { column: self.partner_column(), side: self.side.opposite() }
    }
}

/// A set of placements, which iterates from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placements(pub(super) u32);

impl Placements {
    pub fn only(placement: Placement) -> Self {
        Self(1 << placement.index())
    }

    pub fn contains(self, placement: Placement) -> bool {
        placement.column < COLUMNS && self.0 >> placement.index() & 1 == 1
    }

    pub fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// Removes duplicates: when both blobs have one colour, two placements that fill the same cells count as
    /// one.
    #[inline(always)]
    pub fn distinct(self, pair: Pair) -> Self {
        const ABOVE: u32 = 0x11_1111;
        const RIGHT: u32 = ABOVE << 1;
        let twins = (self.0 & ABOVE) << 2 | (self.0 & RIGHT) << 6;
        if pair.is_double() { Self(self.0 & !twins) } else { self }
    }
}

impl Iterator for Placements {
    type Item = Placement;

    #[inline(always)]
    fn next(&mut self) -> Option<Placement> {
        let index = (self.0 != 0).then(|| self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(Placement::from_index(index as usize))
    }
}

/// A settled field with the pair landed on it, before anything pops. A blob left above the hidden
/// row vanishes.
#[inline(always)]
pub fn place(field: &Field, pair: Pair, placement: Placement) -> Field {
    let (lower, upper) =
        if placement.side == Side::Below { (pair.partner, pair.pivot) } else { (pair.pivot, pair.partner) };
    let mut field = *field;
    field.stack(placement.column, Cell::Blob(lower));
    field.stack(placement.partner_column(), Cell::Blob(upper));
    field
}
