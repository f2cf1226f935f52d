//! Painting: the palette, and a stroke across the cells.

use super::words;
use crate::games::chains::art::{self, Grid, LabIcon, Look};
use crate::games::chains::rules::field::{COLUMNS, Cell, Colour, Field, Spot};
use crate::games::chains::scenes::shared::buttons::draw_switch;
use crate::play::text::texts;
use crate::ui::theme::WHITE;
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

/// How far past a cell's edge, in cells, a finger must go to leave it. A fingertip is wider than a cell, and wobbles.
const SLACK: f32 = 0.3;

/// A finger that is painting.
struct Stroke {
    laid: Cell,
    /// The cell that it is taken to be on.
    spot: Spot,
    at: Vec2,
}

impl Stroke {
    /// Returns whether the finger is over the field. It keeps its row and its column until it is clear of them.
    fn move_to(&mut self, at: Vec2, grid: Grid) -> bool {
        self.at = at;
        let Some(under) = grid.spot_at(at) else { return false };
        let away = (at - grid.cell(self.spot).center()).abs() / grid.side();
        self.spot = Spot {
            column: if away.x > 0.5 + SLACK { under.column } else { self.spot.column },
            row: if away.y > 0.5 + SLACK { under.row } else { self.spot.row },
        };
        true
    }
}

pub struct Brush {
    pub paint: Cell,
    stroke: Option<Stroke>,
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
                (self.stroke, self.recorded) = (Some(Stroke { laid, spot, at }), false);
                field.set(spot, laid);
            }
            (&Gesture::Drag { at }, Some(mut stroke)) => {
                // A quick finger skips cells between two reports, so the line between them is painted too.
                let (last, steps) = (stroke.at, (stroke.at.distance(at) / grid.side() * 3.0).ceil() as u16);
                for step in 1..=steps {
                    if stroke.move_to(last.lerp(at, f32::from(step) / f32::from(steps)), grid) {
                        field.set(stroke.spot, stroke.laid);
                    }
                }
                self.stroke = Some(stroke);
            }
            (Gesture::Tap { .. }, None) => {
                self.recorded = false;
                field.set(spot, laid);
            }
            _ => {}
        }
        field
    }

    /// Declares every cell, from the top row down. A finger hides its own cell, so its row and column are lit.
    pub fn offer_cells(&self, ui: &mut Ui<BrushControl>, grid: Grid, field: &Field) {
        if let Some(cell) = self.stroke.as_ref().map(|stroke| grid.cell(stroke.spot)) {
            for band in
                [Rect { y: cell.y, h: cell.h, ..grid.rect }, Rect { x: cell.x, w: cell.w, ..grid.rect }]
            {
                ui.fill(band, cell.w * 0.3, WHITE.with_alpha(0.16));
            }
        }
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
