//! Where the computer may put pairs. Climbing over a full column is legal, but the computer presses buttons
//! too slowly to do it.

use crate::games::chains::rules::field::{COLUMNS, Field, Plane};
use crate::games::chains::rules::{Pair, Placements, SPAWN_COLUMN, placements};

/// The columns that a pair can reach without climbing over a full one.
#[inline(always)]
pub(super) fn open_columns(field: &Field) -> Plane {
    let free = (field.visible() - field.occupied()).columns();
    if free == (1 << COLUMNS) - 1 {
        return field.visible();
    }
    let is_free = |column: &u8| free >> column & 1 == 1;
    let reached =
        (0..=SPAWN_COLUMN).rev().take_while(is_free).chain((SPAWN_COLUMN..COLUMNS).take_while(is_free));
    reached.fold(Plane::EMPTY, |open, column| open | Plane::column(column))
}

/// The different ways to place a pair within the open columns.
#[inline(always)]
pub(super) fn moves(field: &Field, pair: Pair) -> Placements {
    let (open, all) = (open_columns(field).columns(), placements(field).distinct(pair));
    if open == (1 << COLUMNS) - 1 {
        return all;
    }
    let within =
        all.filter(|placement| open >> placement.column & open >> placement.partner_column() & 1 == 1);
    within.map(Placements::only).fold(Placements::default(), Placements::with)
}
