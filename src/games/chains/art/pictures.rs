//! The game in pictures: its cover and how to play.

use crate::games::chains::art::{self, GOLD, Grid, Look, Mood};
use crate::games::chains::rules::field::{Cell, Colour, Field};
use crate::games::chains::rules::{Button, Colours};
use crate::ui::theme::WHITE;
use crate::ui::{Canvas, Cut, Icon, Ink, Rect, Vec2, about, around, square, vec2};

const ONE_POP: &str = "..R.../.RR.../BRYYG.";
const TWO_LINKS: &str = "..B.../..R.../.BRR../BBRYY.";
const FOUR_LINKS: &str = ".GYB../GYBR../GYBR../GYBRR.";
const BURIED: &str = "####.#/#YY##B/GYY#BB";

pub fn sample(text: &str) -> Field {
    text.parse().expect("a lesson's field is well formed")
}

/// Draws the bottom `rows` of a well with a field in it. The blobs that are about to pop look startled.
fn scene(canvas: &mut Canvas, area: Rect, rows: u8, field: &Field) -> Grid {
    let (grid, pop) = (Grid::fit(area, rows), field.pop(1));
    art::well(canvas, grid, 0.0);
    let (doomed, safe): (Vec<_>, Vec<_>) = art::at_rest(field)
        .partition(|sprite| pop.as_ref().is_some_and(|pop| (pop.blobs | pop.garbage).has(sprite.spot)));
    for cell in doomed.iter().map(|sprite| grid.cell(sprite.spot)) {
        canvas.glow(cell.inset(-cell.w * 0.08), cell.w * 0.5, cell.w * 0.16, WHITE);
    }
    art::sprites(canvas, grid, &safe, rows, Mood::Calm);
    art::sprites(canvas, grid, &doomed, rows, Mood::Startled);
    grid
}

fn padded(rect: Rect) -> Rect {
    rect.inset(rect.h * 0.06)
}

pub fn popping(canvas: &mut Canvas, rect: Rect) {
    scene(canvas, padded(rect), 4, &sample(ONE_POP));
}

pub fn chaining(canvas: &mut Canvas, rect: Rect) {
    for (index, pop) in sample(TWO_LINKS).pops().enumerate() {
        let grid = scene(canvas, rect.inset(rect.h * 0.03).cell(index, 2, 1, rect.w * 0.07), 7, &pop.before);
        art::chain_count(canvas, pop.number, grid.rect.at(0.5, 0.24), grid.rect, grid.side() * 1.3, 0.5);
    }
    let colour = canvas.theme.ink;
    canvas.tinted(Icon::Next, square(rect.center(), rect.w * 0.08), colour);
}

pub fn stairs(canvas: &mut Canvas, rect: Rect) {
    let grid = scene(canvas, padded(rect), 5, &sample(FOUR_LINKS));
    for link in 1..=4u8 {
        art::banner(canvas, link, grid.at(f32::from(4 - link), 4.0).center(), grid.side() * 0.7, GOLD);
    }
}

pub fn garbage(canvas: &mut Canvas, rect: Rect) {
    let mut area = padded(rect);
    let strip = area.cut_top(area.h * 0.19);
    let grid = scene(canvas, area, 4, &sample(BURIED));
    art::tray(canvas, 44, Rect { y: strip.y, h: strip.h, ..grid.rect });
}

pub fn losing(canvas: &mut Canvas, rect: Rect) {
    let (grid, field) = (Grid::fit(padded(rect), 4), sample(".GB.../RGYB../RYYBBG"));
    art::well(canvas, grid, 0.8);
    art::losing_mark(canvas, grid, grid.rows, 1.0);
    art::sprites(canvas, grid, &art::at_rest(&field).collect::<Vec<_>>(), grid.rows, Mood::Worried);
}

pub fn touching(canvas: &mut Canvas, rect: Rect) {
    let grid = scene(canvas, padded(rect), 4, &Field::default());
    let at = |column: f32, row: f32| grid.at(column, row);
    art::blob(canvas, Cell::Blob(Colour::Yellow), at(2.5, 2.9), Look::default());
    art::blob(canvas, Cell::Blob(Colour::Blue), at(2.5, 1.9), Look::default());
    let finger = at(2.5, 0.95).center();
    for (button, end) in
        [(Button::Left, at(1.0, 0.95)), (Button::Right, at(4.0, 0.95)), (Button::Drop, at(2.5, 0.0))]
    {
        canvas.line(finger, end.center(), end.w * 0.1, WHITE);
        art::button_icon(canvas, button, end.inset(end.w * 0.12), WHITE);
    }
    canvas.disc(finger, grid.side() * 0.3, GOLD);
    for (button, place) in [(Button::Anticlockwise, at(0.4, 2.4)), (Button::Clockwise, at(4.6, 2.4))] {
        canvas.ring(place.center(), place.w * 0.66, place.w * 0.08, GOLD);
        art::button_icon(canvas, button, place.inset(place.w * 0.1), WHITE);
    }
}

pub fn typing(canvas: &mut Canvas, rect: Rect) {
    let keys = [
        (Button::Anticlockwise, "Z", 0.13),
        (Button::Clockwise, "X", 0.3),
        (Button::Left, "←", 0.53),
        (Button::Drop, "↓", 0.7),
        (Button::Right, "→", 0.87),
    ];
    let (theme, side) = (canvas.theme, rect.w * 0.15);
    for (button, cap, across) in keys {
        let key = square(rect.at(across, 0.62), side);
        canvas.fill(key.offset(vec2(0.0, side * 0.1)), side * 0.22, theme.muted);
        canvas.fill(key, side * 0.22, theme.card);
        canvas.text(cap, key, Ink::new(side * 0.5, theme.ink));
        art::button_icon(canvas, button, square(rect.at(across, 0.34), side * 0.7), theme.ink);
    }
}

/// One blob of each colour in play.
pub fn colours_in_play(canvas: &mut Canvas, rect: Rect, colours: Colours) {
    let row = around(rect.center(), vec2(rect.h * 1.08 * colours.count() as f32, rect.h));
    for (index, &colour) in colours.list().iter().enumerate() {
        art::blob(
            canvas,
            Cell::Blob(colour),
            row.cell(index, colours.count(), 1, 0.0).fit(1.0),
            Look::default(),
        );
    }
}

pub fn cover(canvas: &mut Canvas, rect: Rect) {
    canvas.moved(about(rect.center(), Vec2::ONE, 0.04), |canvas| {
        let grid = Grid::fit(rect.inset(rect.h * 0.06), 4);
        art::well(canvas, grid, 0.0);
        art::field(canvas, grid, &sample("B....P/BRR.GP/YYRGGB"));
        let look = Look { mood: Mood::Happy, squash: -0.08, ..Look::default() };
        art::ghost(canvas, Colour::Red, grid.at(3.0, 1.0));
        art::blob(canvas, Cell::Blob(Colour::Red), grid.at(3.0, 2.35), look);
        art::blob(canvas, Cell::Blob(Colour::Yellow), grid.at(3.0, 3.4), look);
    });
}

/// A blob with a badge, which stands for a mode.
pub fn blob_with(canvas: &mut Canvas, rect: Rect, colour: Colour, icon: Icon) {
    art::blob(canvas, Cell::Blob(colour), square(rect.at(0.4, 0.48), rect.w * 0.86), Look::default());
    let badge = rect.at(0.86, 0.72);
    canvas.disc(badge, rect.w * 0.27, art::NIGHT);
    canvas.tinted(icon, square(badge, rect.w * 0.36), WHITE);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pictures_pop_as_their_lessons_say() {
        assert_eq!([ONE_POP, TWO_LINKS, FOUR_LINKS].map(|field| sample(field).resolve().length), [1, 2, 4]);
        assert_eq!(sample(BURIED).pop(1).unwrap().garbage.count(), 5);
    }
}
