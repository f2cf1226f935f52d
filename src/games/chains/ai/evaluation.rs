//! What a field is worth to somebody building a chain.

use super::trigger::each_trigger;
use crate::games::chains::field::{COLUMNS, Field, Plane};
use crate::games::chains::rules::{Colours, SPAWN_COLUMN};

const WIDTH: usize = COLUMNS as usize;

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $value:literal,)*) => {
        /// The worth of each feature of a field, in thousandths of a link.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Weights {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Weights {
            pub const TUNED: Self = Self { $($name: $value,)* };

            /// Each weight with its name, for the tuner.
            pub fn named(&mut self) -> Vec<(&'static str, &mut i32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

weights! {
    /// A link of the best chain that a trigger would fire.
    link: 1000,
    /// A row of that trigger's height.
    trigger_height: 250,
    /// A blob that the trigger still needs.
    trigger_blob: -200,
    /// A column beside the trigger that is no higher, counted twice if it is lower.
    trigger_room: 200,
    /// A joined two that the chain leaves, and might yet take in.
    spare_two: 150,
    /// A joined three that the chain leaves.
    spare_three: 250,
    two: 150,
    three: 250,
    /// A row by which a column differs from the ideal outline.
    outline: -100,
    /// A row by which a column is lower than both its neighbours.
    well: -100,
    /// A row by which a column is higher than both its neighbours.
    bump: -100,
    garbage: -250,
    /// A pair that splits, which costs time.
    split: -100,
    /// A blob popped to no purpose.
    waste: -125,
}

/// The rows by which each column should stand above the mean.
const OUTLINE: [i32; WIDTH] = [1, 1, 1, -1, -1, -1];

/// A field's worth, and its best trigger's field just before it pops.
#[inline(always)]
pub(super) fn evaluate(field: &Field, colours: Colours, weights: &Weights) -> (i32, Field) {
    let heights = field.heights().map(i32::from);
    let (mut best, mut loaded) = (0, *field);
    each_trigger(
        field,
        colours,
        open_columns(field),
        #[inline(always)]
        |trigger, pulled| {
            let mut rest = pulled;
            let links = rest.count_links() as i32;
            if links < 2 {
                return;
            }
            let column = usize::from(trigger.column);
            let (twos, threes) = small_groups(&rest);
            let worth = weights.link * links
                + weights.trigger_height * heights[column]
                + weights.trigger_blob * i32::from(trigger.blobs)
                + weights.trigger_room * room(&heights, column)
                + weights.spare_two * twos
                + weights.spare_three * threes;
            if worth > best {
                (best, loaded) = (worth, pulled);
            }
        },
    );
    let (twos, threes) = small_groups(field);
    let garbage = field.garbage().count() as i32;
    let worth = best + weights.two * twos + weights.three * threes + weights.garbage * garbage;
    (worth + shape(&heights, weights), loaded)
}

/// The columns that a pair can reach without climbing over a full one.
#[inline(always)]
pub(super) fn open_columns(field: &Field) -> Plane {
    let free = (field.visible() - field.occupied()).columns();
    let mut open = Plane::EMPTY;
    for column in (0..=SPAWN_COLUMN).rev().take_while(|column| free >> column & 1 == 1) {
        open |= Plane::column(column);
    }
    for column in (SPAWN_COLUMN..COLUMNS).take_while(|column| free >> column & 1 == 1) {
        open |= Plane::column(column);
    }
    open
}

/// How many groups of two and of three there are, in a field with no larger one.
#[inline(always)]
fn small_groups(field: &Field) -> (i32, i32) {
    let [joined, middles, _] = field.joins().degrees();
    let threes = middles.count() as i32;
    ((joined.count() as i32 - 3 * threes) / 2, threes)
}

#[inline(always)]
fn room(heights: &[i32; WIDTH], column: usize) -> i32 {
    let own = heights[column];
    let (left, right) = (heights[..column].iter().rev(), heights[column + 1..].iter());
    let level =
        left.clone().take_while(|&&h| h <= own).count() + right.clone().take_while(|&&h| h <= own).count();
    let lower = left.take_while(|&&h| h < own).count() + right.take_while(|&&h| h < own).count();
    (level + lower) as i32
}

#[inline(always)]
fn shape(heights: &[i32; WIDTH], weights: &Weights) -> i32 {
    let mean = heights.iter().sum::<i32>() / WIDTH as i32;
    let (mut outline, mut wells, mut bumps) = (0, 0, 0);
    for column in 0..WIDTH {
        let own = heights[column];
        let (left, right) = (heights.get(column.wrapping_sub(1)), heights.get(column + 1));
        outline += (own - mean - OUTLINE[column]).abs();
        wells += (*left.unwrap_or(&i32::MAX).min(right.unwrap_or(&i32::MAX)) - own).max(0);
        bumps += left.zip(right).map_or(0, |(left, right)| (own - left.max(right)).max(0));
    }
    weights.outline * outline + weights.well * wells + weights.bump * bumps
}
