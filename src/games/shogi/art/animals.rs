//! Drawings of the five animals.

use std::f32::consts::TAU;

use crate::games::shogi::rules::Kind;
use crate::ui::theme::{INK, WHITE, hex};
use crate::ui::{Art, Color, Pen};

const BLUSH: Color = hex(0xF58A7A).with_alpha(0.6);
const BEAK: Color = hex(0xF08A24);

impl Art for Kind {
    fn draw(&self, pen: &mut Pen) {
        match self {
            Self::Lion => lion(pen),
            Self::Giraffe => giraffe(pen),
            Self::Elephant => elephant(pen),
            Self::Chick => chick(pen),
            Self::Hen => hen(pen),
        }
    }
}

/// Draws two eyes, each `apart` from the middle, with cheeks below them.
fn face(pen: &mut Pen, apart: f32, y: f32) {
    pen.both_sides(|pen| {
        pen.oval(43.5 - apart, y + 9.0, 5.2, 3.6, BLUSH);
        pen.oval(50.0 - apart, y, 3.7, 4.5, INK);
    });
    for x in [50.0 - apart, 50.0 + apart] {
        pen.disc(x + 1.1, y - 1.6, 1.4, WHITE);
    }
}

fn lion(pen: &mut Pen) {
    let (fur, brown) = (hex(0xFAC95C), hex(0x6B3A22));
    for (colour, reach, size, offset) in [(hex(0xC4601F), 35.0, 13.5, 0.0), (hex(0xE07F2A), 29.0, 12.0, 0.5)]
    {
        for tuft in 0..12 {
            let (sin, cos) = ((tuft as f32 + offset) * TAU / 12.0).sin_cos();
            pen.disc(50.0 + reach * sin, 51.0 + reach * cos, size, colour);
        }
    }
    pen.both_sides(|pen| {
        pen.disc(28.0, 31.0, 9.0, fur);
        pen.disc(28.5, 31.5, 4.8, hex(0xE58F55));
    });
    pen.oval(50.0, 55.0, 29.5, 27.5, fur);
    pen.plump("M39 28L36.5 13L44.5 19.5L50 9.5L55.5 19.5L63.5 13L61 28Q50 25.5 39 28Z", 1.6, hex(0xFFF1A8));
    pen.disc(50.0, 21.5, 2.3, hex(0xE5533F));
    face(pen, 12.5, 50.0);
    pen.both_sides(|pen| pen.oval(44.5, 66.0, 9.0, 8.0, hex(0xFFF3D6)));
    pen.plump("M46.5 58.5H53.5L50 62Z", 2.0, brown);
    pen.both_sides(|pen| pen.stroke("M50 63V65Q48.5 70.5 42.5 67.5", 2.0, brown));
}

fn giraffe(pen: &mut Pen) {
    let (fur, spot) = (hex(0xF6BC3F), hex(0xB96A2B));
    let neck = "M39 55L33 93Q32.5 98 38 98.5Q50 100 62 98.5Q67.5 98 67 93L61 55Z";
    pen.fill(neck, hex(0xEDAE33));
    pen.within(neck, |pen| {
        for (x, y, size) in
            [(38.0, 83.0, 6.5), (59.0, 81.0, 5.0), (52.0, 94.0, 6.0), (67.0, 92.0, 4.0), (35.0, 98.0, 4.0)]
        {
            pen.oval(x, y, size, size * 0.85, spot);
        }
    });
    pen.both_sides(|pen| {
        pen.stroke("M42 24L39 9", 5.5, fur);
        pen.disc(38.6, 7.0, 5.6, spot);
        pen.fill("M31 36Q12 38 7 22Q26 16 35 28Z", fur);
        pen.fill("M28 32Q17 33 14 25Q24 23 29 29Z", hex(0xF29B78));
    });
    let head = "M50 18C66 18 75 29 75 42C75 56 66 68 50 68C34 68 25 56 25 42C25 29 34 18 50 18Z";
    pen.fill(head, fur);
    pen.within(head, |pen| {
        pen.oval(50.0, 21.0, 6.5, 8.0, spot);
        pen.oval(69.0, 27.0, 5.0, 5.5, spot);
        pen.oval(32.0, 26.0, 3.8, 4.0, spot);
    });
    face(pen, 12.0, 40.0);
    pen.oval(50.0, 62.0, 21.0, 13.5, hex(0xFDE4B8));
    pen.both_sides(|pen| pen.oval(43.5, 57.5, 1.8, 2.4, spot));
    pen.stroke("M42.5 65.5Q50 71.5 57.5 65.5", 2.0, hex(0x6B3A22));
}

fn elephant(pen: &mut Pen) {
    let (skin, shade) = (hex(0x9DB7DE), hex(0x7B98C8));
    pen.both_sides(|pen| {
        pen.fill("M36 28C26 10 1 16 1 42C1 62 14 76 26 72C34 69 38 60 38 50Z", shade);
        pen.fill("M30 33C23 21 8 25 8 42C8 55 16 66 24 64C29 62 31 56 31 50Z", hex(0xF3B9C0));
    });
    pen.stroke("M50 20Q49 13 44 11M50 20Q52 14 56 12", 2.2, shade);
    pen.oval(50.0, 46.0, 28.0, 28.0, skin);
    pen.both_sides(|pen| {
        pen.plump("M35 64Q31 73 33 80Q40 76 42 67Z", 1.4, hex(0xD5C6A4));
        pen.fill("M35 64Q31 73 33 80Q40 76 42 67Z", WHITE);
    });
    pen.fill(
        "M40 55C41 70 41 94 58 95C68 95.5 75 89 74 80Q69 76 64 79C64 84 61 85 59 84C55 81 59 68 60 55Z",
        skin,
    );
    pen.stroke("M45.5 61Q50 63 54.5 61M46 68Q50 70 53.5 68M46.5 75Q50 76.5 53 74.7", 1.7, shade);
    face(pen, 13.0, 43.0);
}

fn feet(pen: &mut Pen, y: f32) {
    pen.both_sides(|pen| pen.stroke(&format!("M40 {y}v8m-6 2l6-2l5 3"), 3.4, BEAK));
}

fn chick(pen: &mut Pen) {
    let (down, shade) = (hex(0xFFD640), hex(0xF3B52B));
    feet(pen, 82.0);
    pen.both_sides(|pen| pen.fill("M24 52Q10 50 7 45Q3 66 24 73Z", shade));
    pen.stroke("M50 24Q48 14 41 13M51 24Q52 12 58 10", 4.2, shade);
    let body = "M50 20C70 20 82 38 82 56C82 75 68 86 50 86C32 86 18 75 18 56C18 38 30 20 50 20Z";
    pen.fill(body, shade);
    pen.within(body, |pen| pen.oval(49.0, 49.0, 34.0, 32.0, down));
    pen.oval(50.0, 72.0, 15.0, 8.0, hex(0xFFE788));
    face(pen, 13.5, 47.0);
    pen.plump("M43.5 55L50 51L56.5 55L50 61Z", 1.4, BEAK);
    pen.stroke("M44 55.2Q50 57 56 55.2", 1.1, hex(0xC2600F));
}

fn hen(pen: &mut Pen) {
    let (red, edge) = (hex(0xE5493A), hex(0xC98B4E));
    feet(pen, 86.0);
    for (x, y, size) in [(38.5, 16.0, 7.5), (50.0, 10.5, 9.0), (61.5, 16.0, 7.5)] {
        pen.oval(x, y, size, size * 1.1, red);
    }
    pen.both_sides(|pen| {
        let wing = "M24 50Q10 44 3 46Q3 54 9 58Q4 60 5 63Q8 69 15 70Q12 73 14 75Q20 80 28 78Z";
        pen.plump(wing, 1.5, edge);
        pen.fill(wing, hex(0xF6DDB4));
    });
    let body = "M50 18C67 18 74 31 76 44C78 52 83 57 83 66C83 81 68 89 50 89C32 89 17 81 17 66C17 57 22 52 24 44C26 31 33 18 50 18Z";
    pen.plump(body, 1.5, edge);
    pen.fill(body, WHITE);
    pen.stroke("M34 71Q39 78 44.5 72Q50 79 55.5 72Q61 78 66 71", 2.0, hex(0xE7C9A0));
    face(pen, 12.0, 39.0);
    pen.both_sides(|pen| pen.oval(46.8, 57.0, 4.2, 6.5, red));
    pen.plump("M43.5 47L50 42.5L56.5 47L50 54Z", 1.4, hex(0xF7A92B));
}
