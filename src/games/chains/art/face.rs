//! Faces: red is bold, blue is shy, yellow laughs, green wonders and purple is sleepy.

use super::body::shades;
use crate::games::chains::rules::field::{Cell, Colour};
use crate::ui::theme::{WHITE, hex, mix};
use crate::ui::{Art, Color, Pen};

const PUPIL: Color = hex(0x2A1B3D);
const TONGUE: Color = hex(0xFF8E9A);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mood {
    #[default]
    Calm,
    /// The blob screws its eyes shut, as it does on landing.
    Wincing,
    /// The blob is about to pop.
    Startled,
    Worried,
    Happy,
    Dizzy,
}

#[derive(Clone, Copy, Hash)]
pub(super) struct Face(pub Cell, pub Mood);

impl Art for Face {
    fn draw(&self, pen: &mut Pen) {
        let Cell::Blob(colour) = self.0 else { return pebble(pen, self.1) };
        match self.1 {
            Mood::Calm => calm(pen, colour),
            Mood::Wincing => {
                pen.both_sides(|pen| pen.stroke("M27 47L41 55L27 62", 5.0, PUPIL));
                pen.stroke("M45 73H55", 3.5, PUPIL);
            }
            Mood::Startled => {
                eyes(pen, 15.5, 4.0);
                pen.oval(50.0, 79.0, 6.0, 7.0, PUPIL);
            }
            Mood::Worried => {
                eyes(pen, 12.5, 4.5);
                pen.both_sides(|pen| pen.stroke("M24 42L41 35", 3.5, PUPIL));
                pen.stroke("M39 78Q43 72 47 77T54 77T61 77", 3.0, PUPIL);
            }
            Mood::Happy => {
                pen.both_sides(|pen| pen.stroke("M25 57Q34 42 43 57", 5.0, PUPIL));
                laugh(pen);
            }
            Mood::Dizzy => {
                pen.both_sides(|pen| pen.stroke("M27 47L41 61M41 47L27 61", 4.5, PUPIL));
                pen.stroke("M42 77Q50 70 58 77", 3.5, PUPIL);
            }
        }
    }
}

fn eyes(pen: &mut Pen, size: f32, pupil: f32) {
    pen.both_sides(|pen| {
        pen.oval(34.5, 54.0, size + 1.4, size * 1.12 + 1.4, PUPIL.with_alpha(0.35));
        pen.oval(34.5, 54.0, size, size * 1.12, WHITE);
        pen.oval(36.5, 55.0, pupil, pupil * 1.18, PUPIL);
    });
    for x in [36.5, 63.5] {
        pen.disc(x - pupil * 0.3, 55.0 - pupil * 0.45, pupil * 0.36, WHITE);
    }
}

fn laugh(pen: &mut Pen) {
    let mouth = "M39 68H61Q60 83 50 83Q40 83 39 68Z";
    pen.plump(mouth, 0.8, PUPIL);
    pen.within(mouth, |pen| pen.oval(50.0, 82.0, 8.0, 6.5, TONGUE));
}

fn calm(pen: &mut Pen, colour: Colour) {
    let [shadow, own, _] = shades(Cell::Blob(colour));
    match colour {
        Colour::Red => {
            eyes(pen, 12.0, 7.0);
            pen.both_sides(|pen| pen.stroke("M24 38.5L44 44", 5.0, mix(shadow, PUPIL, 0.6)));
            pen.stroke("M42 74Q51 81 60 72", 3.6, PUPIL);
        }
        Colour::Blue => {
            pen.both_sides(|pen| pen.oval(21.0, 72.0, 7.0, 4.5, TONGUE.with_alpha(0.75)));
            eyes(pen, 12.5, 9.0);
            pen.stroke("M46 75Q50 79 54 75", 3.2, PUPIL);
        }
        Colour::Yellow => {
            pen.both_sides(|pen| {
                pen.oval(22.0, 67.0, 8.0, 5.5, hex(0xFF8A4A).with_alpha(0.7));
                pen.oval(34.0, 52.0, 6.5, 9.0, PUPIL);
            });
            for x in [32.5, 64.5] {
                pen.disc(x, 48.0, 2.8, WHITE);
            }
            laugh(pen);
        }
        Colour::Green => {
            eyes(pen, 13.5, 5.8);
            pen.oval(50.0, 78.0, 4.2, 4.6, PUPIL);
        }
        Colour::Purple => {
            eyes(pen, 12.0, 7.5);
            pen.both_sides(|pen| {
                pen.fill("M20 52Q20 38 34.5 38Q49 38 49 52Z", mix(own, shadow, 0.3));
                pen.stroke("M21 52H47", 3.2, PUPIL);
                pen.stroke("M50 73Q46 80 40 75", 3.0, PUPIL);
            });
        }
    }
}

fn pebble(pen: &mut Pen, mood: Mood) {
    let ink = hex(0x4A4B6B);
    pen.both_sides(|pen| match mood {
        Mood::Wincing | Mood::Startled | Mood::Dizzy => pen.stroke("M32 52L41 57L32 62", 3.6, ink),
        _ => pen.oval(38.0, 57.0, 4.2, 5.4, ink),
    });
    pen.stroke("M45 71H55", 3.0, ink);
}
