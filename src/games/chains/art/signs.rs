//! The signs for garbage that waits, and the badge of a race's ghost.

use super::{Look, NIGHT, blob};
use crate::games::chains::rules::field::{COLUMNS, Cell};
use crate::games::chains::rules::{self, GarbageIcon, MAX_GARBAGE_FALL};
use crate::ui::theme::{CORAL, INK, WHITE, deep, hex, mix};
use crate::ui::{Art, Canvas, Cut, Ink, Pen, Rect, square, vec2};

const ROCK: &str = "M30 16L66 12L90 40L86 78L58 92L20 84L9 48Z";
const STAR: &str = "M50 9L63 35L91 39L71 60L76 89L50 75L24 89L29 60L9 39L37 35Z";
const MOON: &str = "M58 8C30 6 9 26 9 52C9 76 28 93 52 93C70 93 85 82 91 66C56 78 34 38 58 8Z";
const CROWN: &str = "M9 24L32 46L50 12L68 46L91 24L82 86H18Z";

/// A sign's SVG path, the colours of its edge and its face, and the point between its eyes.
#[derive(Hash)]
struct Sign(&'static str, [u32; 2], [u8; 2]);

impl Art for Sign {
    fn draw(&self, pen: &mut Pen) {
        let ([edge, own], [x, y]) = (self.1.map(hex), self.2.map(f32::from));
        pen.plump(self.0, 6.0, edge);
        pen.plump(self.0, 2.0, own);
        pen.within(self.0, |pen| pen.oval(36.0, 26.0, 36.0, 24.0, WHITE.with_alpha(0.35)));
        for x in [x - 9.0, x + 9.0] {
            pen.oval(x, y, 4.0, 6.0, INK);
        }
    }
}

/// The ghost's portrait, on a round badge as the animals' are.
#[derive(Hash)]
pub struct GhostBadge;

impl Art for GhostBadge {
    fn draw(&self, pen: &mut Pen) {
        const SHEET: &str = "M26 48C26 12 74 12 74 48V78Q68 70 62 78Q56 86 50 78Q44 70 38 78Q32 86 26 78Z";
        pen.disc(50.0, 50.0, 50.0, WHITE);
        pen.disc(50.0, 50.0, 46.0, hex(0x9C8FD6));
        pen.plump(SHEET, 5.0, hex(0x5E5399));
        pen.plump(SHEET, 1.0, WHITE);
        pen.both_sides(|pen| {
            pen.oval(41.0, 45.0, 3.4, 5.0, INK);
            pen.oval(34.0, 55.0, 4.4, 2.8, hex(0xFFB8C4));
        });
        pen.oval(50.0, 57.0, 3.4, 4.0, hex(0x7A3550));
    }
}

/// The signs for so much garbage along a strip as wide as a field, largest first.
pub fn tray(canvas: &mut Canvas, garbage: u32, strip: Rect) {
    let pitch = strip.w / f32::from(COLUMNS);
    for (column, icon) in (0..COLUMNS).zip(rules::tray(garbage)) {
        let centre = vec2(strip.x + (f32::from(column) + 0.5) * pitch, strip.center().y);
        let rect = square(centre, pitch.min(strip.h));
        match icon {
            GarbageIcon::Small => blob(canvas, Cell::Garbage, square(centre, rect.w * 0.62), Look::default()),
            GarbageIcon::Large => blob(canvas, Cell::Garbage, rect, Look::default()),
            GarbageIcon::Rock => canvas.art(Sign(ROCK, [0x7A1D26, 0xD9483F], [50, 56]), rect),
            GarbageIcon::Star => canvas.art(Sign(STAR, [0xA8620A, 0xFFD03D], [50, 52]), rect),
            GarbageIcon::Moon => canvas.art(Sign(MOON, [0xA8620A, 0xFFB03D], [34, 62]), rect),
            GarbageIcon::Crown => canvas.art(Sign(CROWN, [0x8F4A08, 0xFFC21F], [50, 64]), rect),
        }
    }
}

/// The garbage that waits, on a warning band with its count.
pub fn garbage_warning(canvas: &mut Canvas, waiting: u32, tray: Rect) {
    if waiting == 0 {
        return;
    }
    let (band, radius) = (tray.pad(0.0, tray.h * 0.03), tray.h * 0.3);
    let colour = if waiting >= MAX_GARBAGE_FALL { deep(CORAL) } else { mix(NIGHT, CORAL, 0.3) };
    canvas.fill(band, radius, colour);
    let mut signs = band.pad(tray.h * 0.1, 0.0);
    // A rival's small tray has no room for figures that could be read.
    if tray.h > 20.0 {
        let count = signs.cut_right(tray.w * 0.2);
        canvas.one_line(waiting, count, Ink::new(tray.h * 0.6, WHITE));
    }
    self::tray(canvas, waiting, signs.fit(tray.w / tray.h));
}
