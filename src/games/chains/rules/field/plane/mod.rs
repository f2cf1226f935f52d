//! A set of cells in 128 bits: a 16-bit lane for each column, with the floor at bit 0.
//!
//! A back end supplies the few operations that differ between processors. Everything built on them
//! is one algorithm.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub};

use super::{COLUMNS, Spot};

#[cfg_attr(target_arch = "x86_64", path = "sse.rs")]
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "simd128.rs")]
mod back_end;

pub use back_end::accelerated;

/// A set of cells. `a - b` is those of `a` that are not in `b`.
#[derive(Clone, Copy)]
pub struct Plane(back_end::Vector);

impl Plane {
    pub const EMPTY: Self = Self::from_bits(0);

    #[inline(always)]
    pub const fn from_bits(bits: u128) -> Self {
        Self(back_end::from_bits(bits))
    }

    #[inline(always)]
    pub fn bits(self) -> u128 {
        back_end::bits(self.0)
    }

    /// The lowest `count` rows.
    pub const fn rows(count: u8) -> Self {
        Self::from_bits(((1 << count) - 1) * 0x0001_0001_0001_0001_0001_0001)
    }

    #[inline(always)]
    pub fn column(column: u8) -> Self {
        static LANES: [Plane; 8] = {
            let mut lanes = [Plane::EMPTY; 8];
            let mut lane = 0;
            while lane < COLUMNS as usize {
                lanes[lane] = Plane::from_bits(0xffff << (16 * lane));
                lane += 1;
            }
            lanes
        };
        LANES[usize::from(column & 7)]
    }

    pub fn spot(spot: Spot) -> Self {
        Self::from_bits(1 << (16 * spot.column + spot.row))
    }

    pub fn has(self, spot: Spot) -> bool {
        !(self & Self::spot(spot)).is_empty()
    }

    /// The cells, column by column from the floor up.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        let mut bits = self.bits();
        std::iter::from_fn(move || {
            let index = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
            bits &= bits - 1;
            Some(Spot { column: index / 16, row: index % 16 })
        })
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        back_end::is_zero(self.0)
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.bits().count_ones()
    }

    /// A bit for each column that holds any of the cells.
    #[inline(always)]
    pub fn columns(self) -> u8 {
        !back_end::zero_lanes(self.0)
    }

    /// The lowest cell of the leftmost column.
    #[inline(always)]
    pub fn first(self) -> Self {
        Self::from_bits(self.bits() & self.bits().wrapping_neg())
    }

    #[inline(always)]
    pub fn up(self) -> Self {
        Self(back_end::add(self.0, self.0))
    }

    #[inline(always)]
    pub fn down(self) -> Self {
        Self(back_end::halve(self.0))
    }

    #[inline(always)]
    pub fn left(self) -> Self {
        Self(back_end::previous_lane(self.0))
    }

    #[inline(always)]
    pub fn right(self) -> Self {
        Self(back_end::next_lane(self.0))
    }

    /// The cells that share an edge with any of these. Some may be outside the field.
    #[inline(always)]
    pub fn neighbours(self) -> Self {
        self.up() | self.down() | self.left() | self.right()
    }

    /// In each column, the cells under the lowest of these. A column that has none of these is included
    /// whole.
    #[inline(always)]
    pub fn under(self) -> Self {
        Self(back_end::add(self.0, Self::from_bits(u128::MAX).0)) - self
    }

    /// In each column, the lowest cell that is not one of these.
    #[inline(always)]
    pub fn gap(self) -> Self {
        Self(back_end::add(self.0, Self::rows(1).0)) - self
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $operation:ident) => {
        impl $trait for Plane {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(back_end::$operation(self.0, other.0))
            }
        }
    };
}
operator!(BitAnd, bitand, and);
operator!(BitOr, bitor, or);
operator!(BitXor, bitxor, xor);
operator!(Sub, sub, and_not);

impl BitOrAssign for Plane {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl PartialEq for Plane {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (*self ^ *other).is_empty()
    }
}

impl Eq for Plane {}

impl Default for Plane {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl std::hash::Hash for Plane {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.bits().hash(state);
    }
}

impl std::fmt::Debug for Plane {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_set().entries(self.spots().map(|spot| (spot.column, spot.row))).finish()
    }
}
