//! The ways to set a field off by adding a few blobs of one colour to one column.

use crate::games::chains::rules::Colours;
use crate::games::chains::rules::field::{Cell, Colour, Field, Plane};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trigger {
    pub column: u8,
    pub colour: Colour,
    /// The fewest blobs that make a pop there, from 1 to 3.
    pub blobs: u8,
}

impl Trigger {
    /// The field with the blobs added, about to pop.
    pub fn triggered(self, field: &Field) -> Field {
        let mut field = *field;
        (0..self.blobs).for_each(|_| field.stack(self.column, Cell::Blob(self.colour)));
        field
    }
}

/// Every trigger of a field in which nothing is popping.
pub fn triggers(field: &Field) -> Vec<Trigger> {
    let mut found = Vec::new();
    each_trigger(field, Colours::Five, Plane::rows(field.rows().visible()), |trigger, _| found.push(trigger));
    found
}

/// Visits each trigger in the `open` columns, with the field that it makes.
///
/// Nothing is tried out: the sizes of the groups around each column's top say what would pop, for all
/// columns at once.
#[inline(always)]
pub(super) fn each_trigger(
    field: &Field,
    colours: Colours,
    open: Plane,
    mut visit: impl FnMut(Trigger, Field),
) {
    let joins = field.joins();
    let [in_twos, middles, _] = joins.degrees();
    let in_threes = joins.grow(middles);
    let first = field.occupied().gap() & field.visible() & open;
    let room_for_two = first & field.visible().down();
    let room_for_three = first & field.visible().down().down();
    let beside = |blobs: Plane| blobs.up() | blobs.left() | blobs.right();
    for &colour in colours.list() {
        let blobs = field.colour(colour) & field.visible();
        let (under, left, right) = (blobs.up(), blobs.right(), blobs.left());
        let (any, between) = (under | left | right, left & right);
        let several = between | (under & (left | right));
        let by_two = beside(blobs & in_twos);
        // If two neighbours of a cell are in one group, that group has three blobs, so counting one twice
        // cannot invent a pop.
        let one = first & (beside(blobs & in_threes) | (by_two & several) | (under & between));
        let two = (room_for_two & (by_two | several | (by_two | several).down() | (any & any.down()))) - one;
        let three = (room_for_three & (any | any.down() | any.down().down())) - (one | two);
        let tall = two | three;
        let added = one | tall | tall.up() | three.up().up();
        let mut columns = added.columns();
        while columns != 0 {
            let column = columns.trailing_zeros() as u8;
            columns &= columns - 1;
            let blobs = 1 + (tall.columns() >> column & 1) + (three.columns() >> column & 1);
            let mut triggered = *field;
            triggered.fill(added & Plane::column(column), Cell::Blob(colour));
            visit(Trigger { column, colour, blobs }, triggered);
        }
    }
}
