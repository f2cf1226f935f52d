//! Blobs, alone and in a field.

use std::f32::consts::{PI, TAU};

use super::body::{BLEED, Body};
use super::face::Face;
use super::{BURST_AT, Grid, Mood, Necks, burst, tint};
use crate::games::chains::rules::field::{Cell, Colour, Field, Pop, Spot};
use crate::games::chains::rules::{Motion, Pair, Side, Sprite};
use crate::ui::theme::WHITE;
use crate::ui::{Canvas, Cut, Rect, Vec2, about, around, vec2};

/// The share of a pop that is spent flashing. Then the blob swells until it bursts.
const FLASH_UNTIL: f32 = 0.48;
/// How often a popping blob flashes. The whole pop then stays under three flashes a second, which is safe for
/// people who are sensitive to flicker.
const FLASHES: f32 = 2.0;
/// The share of a bounce after which a blob joins its neighbours.
const JOIN_AT: f32 = 0.55;

/// How one blob is drawn. The default is alone and at rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    pub necks: Necks,
    pub mood: Mood,
    /// The share of its height that it has lost; below 0 it is stretched.
    pub squash: f32,
    /// The share by which it has grown.
    pub swell: f32,
    /// How white it is, from 0 to 1.
    pub flash: f32,
}

impl Look {
    /// This look, changed by what the blob is doing.
    pub fn moving(self, motion: Motion) -> Self {
        match motion {
            Motion::Still => self,
            Motion::Falling(part) => Self { squash: -0.12 * part, ..self },
            Motion::Bouncing(part) => Self {
                squash: 0.42 * (part * 1.5 * TAU).sin() * (1.0 - part).powi(2),
                mood: if part < 0.4 { Mood::Wincing } else { self.mood },
                ..self
            },
            Motion::Popping(part) if part < FLASH_UNTIL => {
                Self { flash: 0.85 * (part / FLASH_UNTIL * FLASHES * PI).sin().abs(), ..self }
            }
            Motion::Popping(part) => {
                let swell = 0.22 * (part - FLASH_UNTIL) / (BURST_AT - FLASH_UNTIL);
                Self { swell, mood: Mood::Startled, ..self }
            }
        }
    }
}

/// A blob or a piece of garbage that fills a square cell.
pub fn blob(canvas: &mut Canvas, cell: Cell, rect: Rect, look: Look) {
    if cell == Cell::Empty {
        return;
    }
    let squash = if canvas.reduced_motion() { 0.0 } else { look.squash };
    let shape = about(rect.at(0.5, 1.0), vec2(1.0 + squash * 0.7, 1.0 - squash), 0.0)
        * about(rect.center(), Vec2::splat(1.0 + look.swell), 0.0);
    let (body, around_body) = (Body { cell, necks: look.necks, blank: false }, rect.inset(-rect.w * BLEED));
    canvas.moved(shape, |canvas| {
        canvas.art(body, around_body);
        if look.flash > 0.0 {
            canvas.tinted(Body { blank: true, ..body }, around_body, WHITE.with_alpha(look.flash));
        }
        canvas.art(Face(cell, look.mood), rect);
    });
}

/// Draws a field's cells as they fall, squash, flash and burst. Only those in the first `visible_rows` join
/// their neighbours. The caller does any clipping.
pub fn sprites(canvas: &mut Canvas, grid: Grid, sprites: &[Sprite], visible_rows: u8, mood: Mood) {
    let joins = |sprite: &Sprite| {
        let at_rest = match sprite.motion {
            Motion::Still => true,
            Motion::Falling(_) => false,
            Motion::Bouncing(part) => part > JOIN_AT,
            Motion::Popping(part) => part < FLASH_UNTIL,
        };
        at_rest && sprite.cell != Cell::Garbage && sprite.spot.row < visible_rows
    };
    let mut bursts = Vec::new();
    for sprite in sprites {
        let rect = grid.at(sprite.spot.column.into(), sprite.row);
        if let Motion::Popping(part @ BURST_AT..) = sprite.motion {
            bursts.push((sprite, rect, (part - BURST_AT) / (1.0 - BURST_AT)));
            continue;
        }
        let is_joined = |side: Side| {
            let ((columns, rows), Spot { column, row }) = (side.offset(), sprite.spot);
            let spot =
                Spot { column: column.wrapping_add_signed(columns), row: row.wrapping_add_signed(rows) };
            sprites.iter().any(|other| other.spot == spot && other.cell == sprite.cell && joins(other))
        };
        let necks = if joins(sprite) { Necks::on(is_joined) } else { Necks::default() };
        blob(canvas, sprite.cell, rect, Look { necks, mood, ..Look::default() }.moving(sprite.motion));
    }
    for (sprite, rect, progress) in bursts {
        burst(canvas, sprite.cell, rect, progress, u64::from(sprite.spot.column * 16 + sprite.spot.row));
    }
}

/// The cells of a field, none of them moving.
pub fn at_rest(field: &Field) -> impl Iterator<Item = Sprite> + use<> {
    field.cells().map(|(spot, cell)| Sprite { cell, spot, row: spot.row.into(), motion: Motion::Still })
}

/// The cells of a field at rest, as far up as the grid goes.
pub fn field(canvas: &mut Canvas, grid: Grid, field: &Field) {
    let shown: Vec<_> = at_rest(field).filter(|sprite| sprite.spot.row < grid.rows).collect();
    sprites(canvas, grid, &shown, field.rows().visible(), Mood::Calm);
}

/// Marks where a blob will land with a small, faceless copy of its outline.
pub fn ghost(canvas: &mut Canvas, colour: Colour, rect: Rect) {
    let cell = Cell::Blob(colour);
    let shape = Body { cell, necks: Necks::default(), blank: true };
    canvas.tinted(shape, rect.inset(rect.w * 0.14), tint(cell).with_alpha(0.3));
    canvas.tinted(shape, rect.inset(rect.w * 0.32), tint(cell));
}

/// Marks where a pair will land, as far up as the grid goes. `landing` has the pivot's cell first.
pub fn ghosts(canvas: &mut Canvas, grid: Grid, pair: Pair, landing: [Spot; 2]) {
    for (colour, spot) in [pair.pivot, pair.partner].into_iter().zip(landing) {
        if spot.row < grid.rows {
            ghost(canvas, colour, grid.cell(spot));
        }
    }
}

/// A pair being steered, with its pivot and partner at these columns and rows. The pivot glows, so
/// that it is plain which way a turn will go.
pub fn steered(canvas: &mut Canvas, grid: Grid, pair: Pair, places: [Vec2; 2], look: Look) {
    let [pivot, partner] = places.map(|place| grid.at(place.x, place.y));
    blob(canvas, Cell::Blob(pair.partner), partner, look);
    canvas.glow(pivot.inset(-pivot.w * 0.03), pivot.w, pivot.w * 0.12, WHITE.with_alpha(0.85));
    blob(canvas, Cell::Blob(pair.pivot), pivot, look);
}

/// The column and row of the middle of what pops.
pub fn middle(pop: &Pop) -> Vec2 {
    let sum: Vec2 = pop.blobs.spots().map(|spot| vec2(spot.column.into(), spot.row.into())).sum();
    sum / pop.blobs.count() as f32
}

/// A pair that waits, upright with the pivot below, as large as fits in `rect`.
pub fn pair(canvas: &mut Canvas, pair: Pair, rect: Rect) {
    let rect = rect.fit(0.5);
    for (colour, y) in [(pair.partner, 0.25), (pair.pivot, 0.75)] {
        blob(canvas, Cell::Blob(colour), around(rect.at(0.5, y), Vec2::splat(rect.w)), Look::default());
    }
}
