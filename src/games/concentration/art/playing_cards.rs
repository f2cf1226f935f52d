//! The faces of playing cards: a big rank and suit when small, pips and court figures when large.

use std::f32::consts::PI;

use super::style::{GOLD, smile};
use crate::games::concentration::rules::{Rank, Suit};
use crate::ui::theme::{INK, WHITE, hex, mix};
use crate::ui::{Art, Canvas, Color, Cut, Ink, Pen, Rect, Vec2, about, around, square, vec2};

const RED: Color = hex(0xD23445);
/// The least width at which pips can be counted at a glance.
const LARGE: f32 = 58.0;

fn colour(suit: Suit) -> Color {
    if suit.is_red() { RED } else { INK }
}

pub fn draw(canvas: &mut Canvas, rank: Rank, suit: Suit, rect: Rect) {
    let write = |canvas: &mut Canvas, centre: Vec2, size: f32| {
        canvas.text(rank.label(), around(centre, vec2(size * 3.0, size * 1.5)), Ink::new(size, colour(suit)));
    };
    let pip = |canvas: &mut Canvas, centre: Vec2, side: f32| {
        canvas.tinted(Pip(suit), square(centre, side), colour(suit))
    };
    if rect.w < LARGE {
        let unit = rect.w.min(rect.h * 0.82);
        write(canvas, rect.at(0.5, 0.28), unit * 0.64);
        return pip(canvas, rect.at(0.5, 0.73), unit * 0.5);
    }
    let upside_down = |centre| about(centre, Vec2::ONE, PI);
    match rank.number() {
        1 => pip(canvas, rect.center(), rect.w * 0.56),
        11.. => canvas.art(Court(rank, suit), around(rect.center(), vec2(0.66, 0.86) * rect.w)),
        count => {
            let field = rect.pad(rect.w * 0.37, rect.h * if count > 8 { 0.19 } else { 0.235 });
            let side = rect.w
                * match count {
                    ..=3 => 0.27,
                    4..=6 => 0.21,
                    _ => 0.175,
                };
            for (x, y) in pips(count) {
                let centre = field.at(x, y);
                if y > 0.5 {
                    canvas.moved(upside_down(centre), |canvas| pip(canvas, centre, side));
                } else {
                    pip(canvas, centre, side);
                }
            }
        }
    }
    let index = |canvas: &mut Canvas| {
        let (x, size) = if rank.number() == 10 { (0.175, 0.23) } else { (0.15, 0.28) };
        write(canvas, rect.point() + vec2(x, 0.165) * rect.w, rect.w * size);
        pip(canvas, rect.point() + vec2(0.145, 0.4) * rect.w, rect.w * 0.15);
    };
    index(canvas);
    canvas.moved(upside_down(rect.center()), index);
}

/// Where a number's pips lie, as shares of the field between the outermost.
fn pips(count: u8) -> Vec<(f32, f32)> {
    const FOUR_ROWS: &[f32] = &[0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0];
    let (sides, middle): (&[f32], &[f32]) = match count {
        2 => (&[], &[0.0, 1.0]),
        3 => (&[], &[0.0, 0.5, 1.0]),
        4 => (&[0.0, 1.0], &[]),
        5 => (&[0.0, 1.0], &[0.5]),
        6 => (&[0.0, 0.5, 1.0], &[]),
        7 => (&[0.0, 0.5, 1.0], &[0.25]),
        8 => (&[0.0, 0.5, 1.0], &[0.25, 0.75]),
        9 => (FOUR_ROWS, &[0.5]),
        _ => (FOUR_ROWS, &[1.0 / 6.0, 5.0 / 6.0]),
    };
    sides.iter().flat_map(|&y| [(0.0, y), (1.0, y)]).chain(middle.iter().map(|&y| (0.5, y))).collect()
}

/// White, so that it can be tinted.
#[derive(Hash)]
struct Pip(Suit);

fn outline(suit: Suit) -> &'static str {
    match suit {
        Suit::Spades => {
            "M50 4C62 24 92 38 92 60C92 80 66 86 54 70C55 82 59 90 66 96H34C41 90 45 82 46 70C34 86 8 80 8 60C8 38 38 24 50 4Z"
        }
        Suit::Hearts => "M50 94C36 74 6 58 6 32C6 6 42 0 50 28C58 0 94 6 94 32C94 58 64 74 50 94Z",
        Suit::Diamonds => "M50 3Q66 29 88 50Q66 71 50 97Q34 71 12 50Q34 29 50 3Z",
        Suit::Clubs => {
            "M40 44C16 24 34 4 50 4C66 4 84 24 60 44C82 28 96 46 96 60C96 82 66 88 54 66C55 82 59 90 66 96H34C41 90 45 82 46 66C34 88 4 82 4 60C4 46 18 28 40 44Z"
        }
    }
}

impl Art for Pip {
    fn draw(&self, pen: &mut Pen) {
        pen.fill(outline(self.0), WHITE);
    }
}

#[derive(Hash)]
struct Court(Rank, Suit);

impl Art for Court {
    fn extent(&self) -> Vec2 {
        vec2(100.0, 130.0)
    }

    fn draw(&self, pen: &mut Pen) {
        let Self(rank, suit) = *self;
        let robe = [hex(0x3F6FB5), RED, hex(0xE5823A), hex(0x46905A)][suit as usize];
        let (skin, brown, silver) = (hex(0xFBD9B8), hex(0x8A5535), hex(0xD9D5E2));
        let cameo = "M50 1C74 1 88 30 88 65C88 100 74 129 50 129C26 129 12 100 12 65C12 30 26 1 50 1Z";
        pen.fill(cameo, mix(robe, WHITE, 0.8));
        pen.within(cameo, |pen| {
            match rank.number() {
                11 => pen.plump("M30 46H70L73 68H27Z", 4.0, hex(0xE0A23F)),
                12 => pen.fill("M50 30C80 30 76 62 82 84Q50 98 18 84C24 62 20 30 50 30Z", brown),
                _ => pen.oval(50.0, 58.0, 27.0, 22.0, silver),
            }
            pen.oval(50.0, 122.0, 42.0, 42.0, robe);
            pen.stroke("M30 86Q50 100 70 86", 7.0, WHITE);
            pen.oval(50.0, 60.0, 21.0, 22.0, skin);
            if rank.number() == 13 {
                pen.fill("M29 63Q38 72 50 66Q62 72 71 63Q72 88 50 97Q28 88 29 63Z", silver);
            }
            smile(pen, 50.0, 60.0, 0.85);
            match rank.number() {
                11 => {
                    pen.fill("M54 36Q54 14 74 12Q76 32 54 36Z", WHITE);
                    pen.fill("M24 48C18 22 74 18 76 46Q50 40 24 48Z", robe);
                    pen.stroke("M27 47Q50 40 73 46", 4.0, GOLD);
                }
                12 => {
                    pen.fill("M28 60Q26 34 50 35Q74 34 72 60Q58 54 50 43Q42 54 28 60Z", brown);
                    pen.plump("M37 36L33 23L43 29L50 18L57 29L67 23L63 36Z", 1.5, GOLD);
                    pen.disc(50.0, 31.0, 3.0, robe);
                }
                _ => {
                    pen.plump("M31 44L28 20L40 30L50 13L60 30L72 20L69 44Z", 2.0, hex(0xEDB23C));
                    pen.disc(50.0, 36.0, 4.0, robe);
                }
            }
            pen.moved(
                crate::ui::Affine2::from_scale_angle_translation(Vec2::splat(0.2), 0.0, vec2(40.0, 101.0)),
                |pen| {
                    pen.fill(outline(suit), WHITE);
                },
            );
        });
        pen.stroke(cameo, 2.0, GOLD);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_number_card_has_that_many_pips() {
        for count in 2..=10 {
            assert_eq!(super::pips(count).len(), usize::from(count));
        }
    }
}
