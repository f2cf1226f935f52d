//! The pictures of the modes on the home screen. Each is drawn in a square.

use super::figure;
use crate::games::soccer::rules::Team;
use crate::ui::theme::{AMBER, INK, LEAF, SKY, WHITE, mix};
use crate::ui::{Canvas, Cut, Icon, Rect, square};

pub fn draw_watching(canvas: &mut Canvas, rect: Rect) {
    canvas.fill(rect.pad(-6.0, 2.0), 8.0, LEAF);
    canvas.ring(rect.center(), rect.h * 0.3, 1.5, WHITE.with_alpha(0.6));
    figure::badge(canvas, Team::Foxes.into(), square(rect.at(0.22, 0.56), rect.h * 0.62));
    figure::badge(canvas, Team::Whales.into(), square(rect.at(0.78, 0.56), rect.h * 0.62));
}

pub fn draw_cup(canvas: &mut Canvas, rect: Rect) {
    canvas.disc(rect.center(), rect.w * 0.48, mix(AMBER, INK, 0.25));
    canvas.disc(rect.center(), rect.w * 0.44, AMBER);
    canvas.tinted(Icon::Trophy, rect.inset(rect.w * 0.18), WHITE);
}

/// Three teams, each with a bar for its points.
pub fn draw_table(canvas: &mut Canvas, rect: Rect) {
    let rows = [(Team::Foxes, AMBER, 1.0), (Team::Frogs, SKY, 0.72), (Team::Owls, SKY, 0.45)];
    for (index, (team, colour, share)) in rows.into_iter().enumerate() {
        let mut row = rect.cell(index, 1, rows.len(), 0.0);
        figure::head(canvas, team.into(), row.cut_left(row.h).inset(-1.0));
        let bar = row.cut_left(row.w * share).pad(1.5, row.h * 0.18);
        canvas.fill(bar, bar.h / 2.0, colour);
    }
}
