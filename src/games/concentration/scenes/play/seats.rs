//! The players round the table: who they are, their pairs, and whose turn it is.

use super::driver::Driver;
use crate::games::concentration::art::avatar::{Avatar, COLOURS};
use crate::games::concentration::rules::Seat;
use crate::games::concentration::scenes::shared::words;
use crate::play::{Game, Text};
use crate::ui::theme::AMBER;
use crate::ui::words::NAMED;
use crate::ui::{Canvas, Cut, Icon, Ink, Rect, square};

const GAP: f32 = 5.0;

/// A plate for each seat, side by side or one under another. The seat to move, or at the end the
/// winners, stand out.
pub fn draw(canvas: &mut Canvas, driver: &Driver, area: Rect, stacked: bool) {
    let (game, theme) = (driver.game(), canvas.theme);
    let (scores, winners) = (game.scores(), game.winners());
    let (columns, rows) = if stacked { (1, scores.len()) } else { (scores.len(), 1) };
    for (index, pairs) in scores.into_iter().enumerate() {
        let (seat, plate) = (Seat::new(index), area.cell(index, columns, rows, GAP));
        let lit = if game.is_over() { winners.contains(&seat) } else { game.to_move() == seat };
        canvas.fill(plate, 12.0, if lit { theme.wash(COLOURS[index]) } else { theme.well });
        if lit {
            canvas.outline(plate, 12.0, 2.5, COLOURS[index]);
        }
        canvas.announce(
            plate,
            NAMED.with(&[&words::name(game.players(), seat), &words::PAIRS.with(&[&pairs])]),
        );

        let mut rest = plate.pad(5.0, 3.0);
        // On a narrow plate the name needs the whole width.
        let heading = (plate.w < 92.0).then(|| rest.cut_top(rest.h * 0.4));
        let side = rest.h.min(rest.w * 0.36).min(36.0);
        let face = square(rest.cut_left(side + 2.0).center(), side);
        canvas.art(Avatar::of(game.players(), seat), face);
        if lit {
            let (icon, centre) = (
                if game.is_over() { Icon::Star } else { Icon::Play },
                if heading.is_some() { plate.at(1.0, 1.0) - 6.0 } else { plate.point() + 6.0 },
            );
            canvas.disc(centre, 8.5, theme.ink);
            canvas.tinted(icon, square(centre, 12.0), theme.paper);
        }
        let (name, score) = if let Some(heading) = heading {
            (heading, rest)
        } else if rest.w > 90.0 {
            let score = rest.cut_right(34.0);
            (rest, score)
        } else {
            (rest.cut_top(rest.h * 0.4), rest)
        };
        let label = words::label(game.players(), seat);
        let ink = Ink::new((name.h * 0.8).min(16.0), if lit { theme.ink } else { theme.muted });
        canvas.one_line(label, name.pad(1.0, 0.0), ink);
        canvas.text(Text::plain(pairs), score, Ink::new(score.h.min(22.0).floor(), theme.ink));
    }
}

pub const PODIUM_HEIGHT: f32 = 100.0;

/// Everybody side by side with their pairs, the winners larger and starred.
pub fn draw_podium(canvas: &mut Canvas, driver: &Driver, area: Rect) {
    let (game, theme) = (driver.game(), canvas.theme);
    for (index, pairs) in game.scores().into_iter().enumerate() {
        let (seat, mut cell) = (Seat::new(index), area.cell(index, game.players().len(), 1, GAP));
        let (won, pairs) = (game.winners().contains(&seat), words::PAIRS.with(&[&pairs]));
        canvas.fill(cell, 14.0, if won { theme.wash(AMBER) } else { theme.well });
        canvas.announce(cell, NAMED.with(&[&words::name(game.players(), seat), &pairs]));
        cell = cell.pad(2.0, 5.0);
        canvas.text(pairs, cell.cut_bottom(21.0), Ink::new(16.0, theme.ink));
        canvas.text(words::label(game.players(), seat), cell.cut_bottom(17.0), Ink::new(13.0, theme.muted));
        let face = square(cell.center(), if won { 48.0 } else { 36.0 });
        canvas.art(Avatar::of(game.players(), seat), face);
        if won {
            canvas.tinted(Icon::Star, square(face.at(0.92, 0.12), 26.0), theme.card);
            canvas.tinted(Icon::Star, square(face.at(0.92, 0.12), 20.0), AMBER);
        }
    }
}
