//! The pair in the air, and how it moves among the columns.

use super::field::{COLUMNS, Field, Plane, Spot};
use super::{Placement, Side, Spin};

/// The column where pairs appear, from 0. A player loses when its top visible cell is filled.
pub const SPAWN_COLUMN: u8 = 2;

/// Whether a turn that starts with this field loses.
#[inline(always)]
pub fn is_lost(field: &Field) -> bool {
    ((field.visible() - field.occupied()) & Plane::column(SPAWN_COLUMN)).is_empty()
}

/// The pivot's cell and the partner's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    pub pivot: Spot,
    pub side: Side,
}

impl Pose {
    /// The partner's cell, which may be one row above the hidden row.
    pub fn partner(self) -> Spot {
        moved(self.pivot, self.side)
    }

    pub fn placement(self) -> Placement {
        Placement { column: self.pivot.column, side: self.side }
    }
}

/// A step past the left wall or the floor wraps to a spot that is never free.
fn moved(spot: Spot, toward: Side) -> Spot {
    let (columns, rows) = toward.offset();
    Spot { column: spot.column.wrapping_add_signed(columns), row: spot.row.wrapping_add_signed(rows) }
}

/// How a turn made room for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kick {
    None,
    Wall,
    Floor,
    /// A double turn in a shaft: the blobs swapped cells.
    Swap,
}

/// The heights of a settled field's columns, which are all that steering needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skyline {
    pub(super) heights: [u8; COLUMNS as usize],
    pub(super) hidden_row: u8,
}

impl Skyline {
    #[inline(always)]
    pub fn of(field: &Field) -> Self {
        Self { heights: field.heights(), hidden_row: field.rows().visible() }
    }

    pub fn spawn(self) -> Pose {
        Pose { pivot: Spot { column: SPAWN_COLUMN, row: self.hidden_row - 1 }, side: Side::Above }
    }

    fn is_free(self, spot: Spot) -> bool {
        let height = self.heights.get(usize::from(spot.column));
        height.is_some_and(|&height| (height..=self.hidden_row + 1).contains(&spot.row))
    }

    pub(super) fn fitting(self, pose: Pose) -> Option<Pose> {
        let fits =
            pose.pivot.row <= self.hidden_row && self.is_free(pose.pivot) && self.is_free(pose.partner());
        fits.then_some(pose)
    }

    /// The pose after a shift or a fall of one cell, if there is room.
    pub fn step(self, pose: Pose, toward: Side) -> Option<Pose> {
        self.fitting(Pose { pivot: moved(pose.pivot, toward), ..pose })
    }

    /// Whether an upright pair has no room on either side of its pivot, so that only a double turn
    /// moves it.
    pub fn is_in_shaft(self, pose: Pose) -> bool {
        [Side::Left, Side::Right].iter().all(|&side| !self.is_free(moved(pose.pivot, side)))
    }

    /// The pose after a turn, if there is room. In a shaft this is the swap that the second press of a double
    /// turn makes.
    pub fn turn(self, pose: Pose, spin: Spin) -> Option<(Pose, Kick)> {
        let side = pose.side.turned(spin);
        let (turned, kick) = if self.is_in_shaft(pose) {
            (Pose { pivot: pose.partner(), side: pose.side.opposite() }, Kick::Swap)
        } else if self.is_free(moved(pose.pivot, side)) {
            (Pose { side, ..pose }, Kick::None)
        } else {
            let kick = if side == Side::Below { Kick::Floor } else { Kick::Wall };
            (Pose { pivot: moved(pose.pivot, side.opposite()), side }, kick)
        };
        Some((self.fitting(turned)?, kick))
    }

    /// Where a pair with this placement rests, before it splits.
    pub fn resting(self, placement: Placement) -> Pose {
        let row = self.height(placement.column).max(self.height(placement.partner_column()));
        let row = row + u8::from(placement.side == Side::Below);
        Pose { pivot: Spot { column: placement.column, row }, side: placement.side }
    }

    /// The cells where the pivot and the partner end up. A blob that ends above the hidden row will vanish.
    pub fn landing(self, placement: Placement) -> [Spot; 2] {
        [(placement.column, Side::Below), (placement.partner_column(), Side::Above)].map(|(column, upper)| {
            Spot { column, row: self.height(column) + u8::from(placement.side == upper) }
        })
    }

    fn height(self, column: u8) -> u8 {
        self.heights[usize::from(column)]
    }
}
