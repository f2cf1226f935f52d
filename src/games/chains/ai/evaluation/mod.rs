//! What a field is worth to somebody building a chain. [`evaluate`] adds up weighted terms, and copes with any
//! field. [`Network`] judges far better, but knows only the standard game with no garbage and no form.

mod inputs;
mod network;
mod survey;

pub(super) use network::Network;

use super::form::Passage;
use super::reach::open_columns;
use super::trigger::each_trigger;
use super::{Fit, Form, Style, Weights};
use crate::games::chains::rules::field::{COLUMNS, Field, Joins, POP_SIZE, Plane};
use crate::games::chains::rules::{Colours, SPAWN_COLUMN};

const WIDTH: usize = COLUMNS as usize;

/// Values a field. The largest term is the best chain that one to three more blobs would fire.
#[inline(always)]
pub(super) fn evaluate(field: &Field, colours: Colours, style: &Style) -> i32 {
    let weights = &style.weights;
    let fit = match style.form {
        Some(form) => form.fit(field),
        None => None,
    };
    let heights = field.heights().map(i32::from);
    let open = open_columns(field);
    let blobs = count(field.coloured());
    let mut best = 0;
    each_trigger(
        field,
        colours,
        open,
        #[inline(always)]
        |trigger, mut rest| {
            let (links, passage) = match fit {
                Some(fit) => fit.run_chain(&mut rest),
                None => (rest.count_links(), Passage::Misses),
            };
            let links = links as i32;
            if links < 2 || passage == Passage::Breaks {
                return;
            }
            let popped = blobs + i32::from(trigger.blobs) - count(rest.coloured());
            let worth = weights.link * links
                + weights.form_fired * i32::from(passage == Passage::Fires)
                + weights.extra_blob * (popped - POP_SIZE as i32 * links)
                + [0, 0, weights.trigger_two, weights.trigger_three][usize::from(trigger.blobs & 3)]
                + trigger_worth(&heights, trigger.column, weights)
                + spares(&rest, weights);
            best = best.max(worth);
        },
    );
    let joins = field.joins();
    let (twos, threes) = small_groups(joins);
    let (diagonals, sandwiches) = near_misses(field);
    best + shape(&heights, weights)
        + style.form.map_or(0, |form| form_worth(form, fit, weights))
        + weights.two * twos
        + weights.three * threes
        + weights.level_join * count(joins.right)
        + weights.diagonal * diagonals
        + weights.sandwich * sandwiches
        + weights.shut_in * count(field.visible() - field.occupied() - open)
        + weights.hidden * count(field.occupied() - field.visible())
        + weights.garbage * count(field.garbage())
        + weights.cover * count(field.coloured() - field.garbage().under())
}

/// What a field loses for the part of a form that it lacks.
#[inline(always)]
fn form_worth(form: Form, fit: Option<Fit>, weights: &Weights) -> i32 {
    match fit {
        Some(fit) => weights.form_missing * fit.missing() as i32,
        None => weights.form_missing * form.size() as i32 + weights.form_spoilt,
    }
}

#[inline(always)]
fn count(cells: Plane) -> i32 {
    cells.count() as i32
}

/// Values the blobs that a chain leaves behind, as material for more links at its end.
#[inline(always)]
fn spares(rest: &Field, weights: &Weights) -> i32 {
    let (twos, threes) = small_groups(rest.joins());
    let (diagonals, sandwiches) = near_misses(rest);
    let open = rest.coloured() & (rest.visible() - rest.occupied()).neighbours();
    weights.spare_two * twos
        + weights.spare_three * threes
        + weights.spare_open * count(open)
        + weights.spare_near * (diagonals + sandwiches)
}

/// How many groups of two and of three there are, in a field with no larger one.
#[inline(always)]
fn small_groups(joins: Joins) -> (i32, i32) {
    let [joined, middles, _] = joins.degrees();
    ((count(joined) - 3 * count(middles)) / 2, count(middles))
}

/// Counts the blobs that have their own colour diagonally above them, and those that have it two cells above.
#[inline(always)]
fn near_misses(field: &Field) -> (i32, i32) {
    let corners = field.alike(|plane| plane.down().left()) | field.alike(|plane| plane.down().right());
    (count(corners), count(field.alike(|plane| plane.down().down())))
}

/// How well a trigger's column lends itself to more links at the front of the chain.
#[inline(always)]
fn trigger_worth(heights: &[i32; WIDTH], column: u8, weights: &Weights) -> i32 {
    let own = heights[usize::from(column)];
    // Counts the columns lower than `limit`, going out from the trigger on each side until one is not.
    let run = |limit: i32| {
        let low = heights.iter().rev().fold(0_u32, |bits, &height| bits << 1 | u32::from(height < limit));
        ((low >> (column + 1)).trailing_ones() + (low << 1 << (31 - column)).leading_ones()) as i32
    };
    weights.trigger_height * own
        + weights.trigger_level * run(own + 1)
        + weights.trigger_lower * run(own)
        + weights.trigger_wall * i32::from(column == 0 || column == COLUMNS - 1)
        + weights.trigger_spawn * i32::from(column == SPAWN_COLUMN)
}

#[inline(always)]
fn shape(heights: &[i32; WIDTH], weights: &Weights) -> i32 {
    let total: i32 = heights.iter().sum();
    let (mut outline, mut steps, mut wells, mut bumps) = (0, 0, 0, 0);
    for (column, &own) in heights.iter().enumerate() {
        let (left, right) = (heights.get(column.wrapping_sub(1)), heights.get(column + 1));
        outline += (WIDTH as i32 * own - total).abs();
        steps += right.map_or(0, |right| (own - right).pow(2));
        wells += (*left.unwrap_or(&i32::MAX).min(right.unwrap_or(&i32::MAX)) - own).max(0);
        bumps += left.zip(right).map_or(0, |(left, right)| (own - left.max(right)).max(0));
    }
    let [a, b, c, d, e, f] = *heights;
    weights.outline * outline / WIDTH as i32
        + weights.step * steps
        + weights.well * wells
        + weights.bump * bumps
        + weights.lean * (a + b + c - d - e - f)
        + weights.bowl * (a + f - c - d)
}
