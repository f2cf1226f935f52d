//! The sheet of one game's figures.

use crate::play::Text;
use crate::ui::records::{Figure, Figures};
use crate::ui::{Canvas, Color, Control, Cut, Ink, Rect, Sheet, words};

const ACROSS: usize = 3;

pub fn sheet<'a, C: Control>(title: &Text, colour: Color, rows: &'a [Figures], close: C) -> Sheet<'a, C> {
    let mut sheet = Sheet::new(title.clone(), close);
    for Figures(heading, figures) in rows {
        if *heading != Text::default() {
            sheet = sheet.note(heading.clone());
        }
        for row in figures.chunks(ACROSS) {
            sheet = sheet.custom(56.0, move |ui, rect| {
                for (index, figure) in row.iter().enumerate() {
                    draw(ui, figure, colour, rect.cell(index, figures.len().min(ACROSS), 1, 6.0));
                }
            });
        }
    }
    sheet
}

fn draw(canvas: &mut Canvas, Figure { label, value, .. }: &Figure, colour: Color, cell: Rect) {
    let (theme, mut inside) = (canvas.theme, cell.inset(3.0));
    canvas.fill(cell, 12.0, theme.wash(colour));
    canvas.announce(cell, words::NAMED.with(&[label, value]));
    canvas.one_line(label, inside.cut_top(17.0), Ink::new(12.0, theme.ink));
    match value.get(canvas.language).lines().count() {
        1 => canvas.one_line(value, inside, Ink::new(20.0, theme.ink)),
        _ => canvas.text(value, inside, Ink::new(12.0, theme.ink)),
    }
}
