//! The players round the table: who they are, their pairs, and whose turn it is.

use super::pictures::smile;
use super::table::Table;
use super::words;
use crate::games::concentration::rules::{Player, Seat};
use crate::play::{Game, Text};
use crate::ui::theme::{AMBER, CORAL, INK, LEAF, SKY, WHITE, hex};
use crate::ui::words::NAMED;
use crate::ui::{Art, Color, Cut, Icon, Ink, Pen, Rect, Ui, square};

const COLOURS: [Color; Seat::MOST] = [CORAL, SKY, AMBER, LEAF];
/// So that seats differ in more than colour.
const HAIR: [&str; Seat::MOST] = [
    "M19 54C12 6 88 6 81 54Q66 48 58 33Q44 50 19 54Z",
    "M20 48L18 24L32 28L38 12L50 24L62 12L68 28L82 24L80 48Q50 30 20 48Z",
    "M20 50C0 36 16 10 34 24Q50 17 66 24C84 10 100 36 80 50Q58 46 50 34Q42 46 20 50Z",
    "M15 76C4 0 96 0 85 76H77V44H23V76Z",
];
const AERIALS: [&str; Seat::MOST] =
    ["M50 30V13", "M40 30L32 16M60 30L68 16", "M50 30V16M38 15H62", "M38 30C36 8 64 8 62 30"];
const GAP: f32 = 5.0;

/// A person or a robot, on its seat's colour.
#[derive(Hash)]
pub struct Avatar {
    seat: Seat,
    robot: bool,
}

impl Avatar {
    pub fn of(players: &[Player], seat: Seat) -> Self {
        Self { seat, robot: players[seat.index()] != Player::Human }
    }
}

impl Art for Avatar {
    fn draw(&self, pen: &mut Pen) {
        let seat = self.seat.index();
        pen.disc(50.0, 50.0, 50.0, COLOURS[seat]);
        if self.robot {
            pen.stroke(AERIALS[seat], 6.0, INK);
            pen.plump("M29 39H71V71H29Z", 10.0, WHITE);
            pen.both_sides(|pen| pen.disc(37.0, 50.0, 6.0, INK));
            pen.stroke("M40 68H60", 5.0, INK);
        } else {
            pen.disc(50.0, 56.0, 31.0, hex(0xFDE3C8));
            pen.fill(HAIR[seat], hex(0x5A3A2B));
            smile(pen, 50.0, 60.0, 1.2);
        }
    }
}

/// A plate for each seat, side by side or one under another. The seat to move, or at the end the
/// winners, stand out.
pub fn draw(ui: &mut Ui, table: &Table, area: Rect, stacked: bool) {
    let (game, theme) = (table.game(), ui.theme);
    let (scores, winners) = (game.scores(), game.winners());
    let (columns, rows) = if stacked { (1, scores.len()) } else { (scores.len(), 1) };
    for (index, pairs) in scores.into_iter().enumerate() {
        let (seat, plate) = (Seat::new(index), area.cell(index, columns, rows, GAP));
        let lit = if game.is_over() { winners.contains(&seat) } else { game.to_move() == seat };
        ui.fill(plate, 12.0, if lit { theme.wash(COLOURS[index]) } else { theme.well });
        if lit {
            ui.outline(plate, 12.0, 2.5, COLOURS[index]);
        }
        ui.announce(plate, NAMED.with(&[&words::name(game.players(), seat), &words::PAIRS.with(&[&pairs])]));

        let mut rest = plate.pad(5.0, 3.0);
        // On a narrow plate the name needs the whole width.
        let heading = (plate.w < 92.0).then(|| rest.cut_top(rest.h * 0.4));
        let side = rest.h.min(rest.w * 0.36).min(36.0);
        let face = square(rest.cut_left(side + 2.0).center(), side);
        ui.art(Avatar::of(game.players(), seat), face);
        if lit {
            let (icon, centre) = (
                if game.is_over() { Icon::Star } else { Icon::Play },
                if heading.is_some() { plate.at(1.0, 1.0) - 6.0 } else { plate.point() + 6.0 },
            );
            ui.disc(centre, 8.5, theme.ink);
            ui.tinted(icon, square(centre, 12.0), theme.paper);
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
        ui.one_line(label, name.pad(1.0, 0.0), ink);
        ui.text(Text::plain(pairs), score, Ink::new(score.h.min(22.0).floor(), theme.ink));
    }
}

pub const PODIUM_HEIGHT: f32 = 100.0;

/// Everybody side by side with their pairs, the winners larger and starred.
pub fn draw_podium(ui: &mut Ui, table: &Table, area: Rect) {
    let (game, theme) = (table.game(), ui.theme);
    for (index, pairs) in game.scores().into_iter().enumerate() {
        let (seat, mut cell) = (Seat::new(index), area.cell(index, game.players().len(), 1, GAP));
        let (won, pairs) = (game.winners().contains(&seat), words::PAIRS.with(&[&pairs]));
        ui.fill(cell, 14.0, if won { theme.wash(AMBER) } else { theme.well });
        ui.announce(cell, NAMED.with(&[&words::name(game.players(), seat), &pairs]));
        cell = cell.pad(2.0, 5.0);
        ui.text(pairs, cell.cut_bottom(21.0), Ink::new(16.0, theme.ink));
        ui.text(words::label(game.players(), seat), cell.cut_bottom(17.0), Ink::new(13.0, theme.muted));
        let face = square(cell.center(), if won { 48.0 } else { 36.0 });
        ui.art(Avatar::of(game.players(), seat), face);
        if won {
            ui.tinted(Icon::Star, square(face.at(0.92, 0.12), 26.0), theme.card);
            ui.tinted(Icon::Star, square(face.at(0.92, 0.12), 20.0), AMBER);
        }
    }
}
