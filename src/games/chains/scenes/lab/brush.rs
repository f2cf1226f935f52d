//! Painting: the palette, and a stroke across the cells.

use super::words;
use crate::games::chains::art::{self, Grid, LabIcon, Look};
use crate::games::chains::rules::field::{COLUMNS, Cell, Colour, Field, Spot};
use crate::games::chains::scenes::shared::buttons::draw_switch;
use crate::play::text::texts;
use crate::ui::{Button, Gesture, Rect, Target, Ui, Vec2, square, vec2};

texts! {
    PAINT_WITH: "Paint {0}", "{0}でぬる";
    ERASE: "Erase", "消す";
    CELL: "column {0}, row {1}, {2}", "{0}列目、{1}段目、{2}";
    IN_GROUP: "{0}, group of {1}", "{0}、{1}個のかたまり";
}

/// The paints, in the order of the palette and of the keys 1 to 7.
pub const PAINTS: [Cell; 7] = [
    Cell::Blob(Colour::Red),
    Cell::Blob(Colour::Blue),
    Cell::Blob(Colour::Yellow),
    Cell::Blob(Colour::Green),
    Cell::Blob(Colour::Purple),
    Cell::Garbage,
    Cell::Empty,
];

#[derive(Clone, Copy, Hash)]
pub enum BrushControl {
    Cell(Spot),
    /// A button of the palette.
    Paint(Cell),
}

pub struct Brush {
    pub paint: Cell,
    /// While a finger is down, the cell that it paints and the point where it last was.
    stroke: Option<(Cell, Vec2)>,
    /// Whether this stroke has made its version in the history. The rest of the stroke amends that version.
    pub recorded: bool,
}

impl Default for Brush {
    fn default() -> Self {
        Self { paint: PAINTS[0], stroke: None, recorded: false }
    }
}

impl Brush {
    /// The field after a gesture that began on a cell. A stroke that begins on a cell of the chosen paint
    /// erases instead.
    pub fn apply(&mut self, gesture: &Gesture, spot: Spot, grid: Grid, mut field: Field) -> Field {
        let laid = if field.get(spot) == self.paint { Cell::Empty } else { self.paint };
        match (gesture, self.stroke.take()) {
            (&Gesture::Press { at, .. }, _) => {
                (self.stroke, self.recorded) = (Some((laid, at)), false);
                field.set(spot, laid);
            }
            (&Gesture::Drag { at }, Some((laid, last))) => {
                // A quick finger skips cells between two reports, so the line between them is painted too.
                let steps = (last.distance(at) / grid.side() * 3.0).ceil() as u16;
                let path = (1..=steps).map(|step| last.lerp(at, f32::from(step) / f32::from(steps)));
                path.filter_map(|point| grid.spot_at(point)).for_each(|spot| field.set(spot, laid));
                self.stroke = Some((laid, at));
            }
            (Gesture::Tap { .. }, None) => {
                self.recorded = false;
                field.set(spot, laid);
            }
            _ => {}
        }
        field
    }

    /// Declares every cell, from the top row down.
    pub fn offer_cells(ui: &mut Ui<BrushControl>, grid: Grid, field: &Field) {
        let groups = field.groups();
        let rows = (0..grid.rows).rev();
        for spot in rows.flat_map(|row| (0..COLUMNS).map(move |column| Spot { column, row })) {
            let mut name = CELL.with(&[&(spot.column + 1), &(spot.row + 1), &words::cell(field.get(spot))]);
            if let Some(group) = groups.iter().find(|group| group.blobs.has(spot)) {
                name = IN_GROUP.with(&[&name, &group.size()]);
            }
            ui.target(Target::new(BrushControl::Cell(spot), grid.cell(spot), name).draggable(true));
        }
    }

    /// Draws a button for each paint.
    pub fn draw_palette(&self, ui: &mut Ui<BrushControl>, places: [Rect; 7]) {
        for (paint, place) in PAINTS.into_iter().zip(places) {
            let chosen = paint == self.paint;
            if paint == Cell::Empty {
                draw_switch(ui, LabIcon::Eraser, place, BrushControl::Paint(paint), ERASE, chosen);
                continue;
            }
            let name = PAINT_WITH.with(&[&words::cell(paint)]);
            Button::new(BrushControl::Paint(paint), name).chosen(chosen).draw_blank(ui, place);
            if chosen {
                let card = ui.theme.card;
                ui.fill(Rect::new(place.x + 3.5, place.y + 4.5, place.w - 7.0, place.h - 8.0), 10.5, card);
            }
            let swell = ui.glide(("pot", paint), if chosen { 0.1 } else { 0.0 }, 0.15);
            let centre = place.center() - vec2(0.0, 1.5 - 20.0 * swell);
            art::blob(
                ui,
                paint,
                square(centre, place.size().min_element() * 0.66),
                Look { swell, ..Look::default() },
            );
        }
    }
}
