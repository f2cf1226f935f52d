//! The children's deck. No two pictures share both an outline and a colour.

use std::f32::consts::TAU;

use super::style::{radius, smile};
use crate::games::concentration::rules::Picture;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{CREAM, INK, LEAF, PLUM, SKY, WHITE, hex, mix};
use crate::ui::{Art, Canvas, Color, Cut, Pen, Rect, Vec2, about, vec2};

texts! {
    APPLE: "apple", "りんご";
    CAT: "cat", "ねこ";
    FISH: "fish", "さかな";
    SUN: "sun", "たいよう";
    FROG: "frog", "かえる";
    CAR: "car", "くるま";
    RABBIT: "rabbit", "うさぎ";
    FLOWER: "flower", "はな";
    BOAT: "boat", "ふね";
    PANDA: "panda", "パンダ";
    UMBRELLA: "umbrella", "かさ";
    LADYBIRD: "ladybird", "てんとうむし";
    MOON: "moon", "つき";
    HOUSE: "house", "いえ";
    BUTTERFLY: "butterfly", "ちょうちょ";
    ICE_CREAM: "ice cream", "アイスクリーム";
    ROCKET: "rocket", "ロケット";
    TREE: "tree", "き";
}

const RED: Color = hex(0xE5484D);
const ORANGE: Color = hex(0xF29A3F);
const YELLOW: Color = hex(0xFBCB3C);
const PINK: Color = hex(0xF58FB2);
const BROWN: Color = hex(0x96623D);
const NAVY: Color = hex(0x3D4C8F);
const TEAL: Color = hex(0x2FB3A8);
const MIDDLE: Vec2 = vec2(50.0, 50.0);

/// A name, the colour that tints its ground, and the drawing.
type Design = (Text, Color, fn(&mut Pen));

static DESIGNS: [Design; Picture::COUNT] = [
    (APPLE, YELLOW, apple),
    (CAT, TEAL, cat),
    (FISH, SKY, fish),
    (SUN, SKY, sun),
    (FROG, YELLOW, frog),
    (CAR, ORANGE, car),
    (RABBIT, PINK, rabbit),
    (FLOWER, LEAF, flower),
    (BOAT, YELLOW, boat),
    (PANDA, LEAF, panda),
    (UMBRELLA, NAVY, umbrella),
    (LADYBIRD, LEAF, ladybird),
    (MOON, PLUM, moon),
    (HOUSE, SKY, house),
    (BUTTERFLY, PINK, butterfly),
    (ICE_CREAM, TEAL, ice_cream),
    (ROCKET, NAVY, rocket),
    (TREE, ORANGE, tree),
];

pub fn name(picture: Picture) -> Text {
    DESIGNS[picture.index()].0.clone()
}

pub fn draw(canvas: &mut Canvas, picture: Picture, rect: Rect) {
    let tint = DESIGNS[picture.index()].1;
    canvas.shade(
        rect.inset(rect.w * 0.05),
        radius(rect) * 0.65,
        mix(CREAM, tint, 0.14),
        mix(CREAM, tint, 0.36),
    );
    canvas.art(picture, rect.inset(rect.w * 0.07).fit(1.0));
}

impl Art for Picture {
    fn draw(&self, pen: &mut Pen) {
        DESIGNS[self.index()].2(pen);
    }
}

fn all_round(pen: &mut Pen, centre: Vec2, count: u8, draw: impl Fn(&mut Pen)) {
    for step in 0..count {
        pen.moved(about(centre, Vec2::ONE, TAU * f32::from(step) / f32::from(count)), &draw);
    }
}

fn apple(pen: &mut Pen) {
    pen.stroke("M50 30Q49 18 44 10", 5.0, BROWN);
    pen.fill("M52 22Q56 4 78 8Q74 26 52 22Z", LEAF);
    pen.fill("M50 29C74 14 96 34 89 62C84 84 66 98 50 90C34 98 16 84 11 62C4 34 26 14 50 29Z", RED);
    pen.stroke("M21 48Q22 37 31 35", 4.0, WHITE.with_alpha(0.6));
    smile(pen, 50.0, 58.0, 1.15);
}

fn cat(pen: &mut Pen) {
    pen.both_sides(|pen| {
        pen.plump("M16 44L17 14L42 29Z", 4.0, ORANGE);
        pen.plump("M21 36L22 22L33 29Z", 1.5, PINK);
    });
    pen.oval(50.0, 57.0, 40.0, 33.0, ORANGE);
    pen.oval(50.0, 71.0, 17.0, 13.0, CREAM);
    pen.stroke("M50 27V39M40 29L41 37M60 29L59 37", 3.6, BROWN);
    pen.both_sides(|pen| pen.stroke("M3 60L19 63M5 74L20 70", 2.0, BROWN));
    smile(pen, 50.0, 57.0, 1.3);
    pen.oval(50.0, 63.0, 3.4, 2.4, RED);
}

fn fish(pen: &mut Pen) {
    let body = "M5 54C20 20 62 20 78 54C62 86 20 86 5 54Z";
    pen.plump("M72 54L93 34Q87 54 93 74ZM34 30Q50 12 62 34ZM40 76Q52 92 58 72Z", 2.5, NAVY);
    pen.fill(body, SKY);
    pen.within(body, |pen| pen.stroke("M42 24Q54 54 42 84M58 24Q68 54 58 84", 6.0, WHITE));
    pen.disc(25.0, 49.0, 7.0, WHITE);
    pen.disc(24.0, 49.0, 4.0, INK);
    pen.stroke("M14 61Q20 66 26 63", 2.4, INK);
    pen.disc(12.0, 25.0, 4.0, WHITE);
    pen.disc(20.0, 13.0, 5.5, WHITE);
}

fn sun(pen: &mut Pen) {
    all_round(pen, MIDDLE, 10, |pen| pen.plump("M44 20L50 5L56 20Z", 2.0, ORANGE));
    pen.disc(50.0, 50.0, 30.0, YELLOW);
    smile(pen, 50.0, 47.0, 1.1);
}

fn frog(pen: &mut Pen) {
    pen.oval(50.0, 60.0, 44.0, 29.0, LEAF);
    pen.both_sides(|pen| {
        pen.disc(28.0, 32.0, 16.0, LEAF);
        pen.disc(28.0, 32.0, 10.5, WHITE);
        pen.disc(29.0, 33.0, 5.5, INK);
        pen.oval(17.0, 62.0, 6.0, 4.5, PINK);
        pen.disc(45.0, 52.0, 1.5, INK);
    });
    pen.stroke("M28 62Q50 84 72 62", 3.2, INK);
}

fn car(pen: &mut Pen) {
    pen.plump("M9 68V56Q10 49 22 48L32 27H64L76 48Q91 50 91 58V68Z", 4.0, TEAL);
    pen.plump("M29 46L36 32H45V46ZM53 32H61L69 46H53Z", 1.5, WHITE);
    pen.disc(89.0, 57.0, 4.5, YELLOW);
    pen.both_sides(|pen| {
        pen.disc(28.0, 72.0, 12.0, INK);
        pen.disc(28.0, 72.0, 5.0, WHITE);
    });
}

fn rabbit(pen: &mut Pen) {
    for (grown, colour) in [(2.0, hex(0xD9A3B8)), (0.0, WHITE)] {
        pen.both_sides(|pen| pen.oval(36.0, 27.0, 10.0 + grown, 23.0 + grown, colour));
        pen.oval(50.0, 68.0, 32.0 + grown, 27.0 + grown, colour);
    }
    pen.both_sides(|pen| pen.oval(36.0, 26.0, 4.5, 15.0, PINK));
    smile(pen, 50.0, 66.0, 1.15);
    pen.oval(50.0, 70.0, 3.0, 2.2, PINK);
}

fn flower(pen: &mut Pen) {
    pen.stroke("M50 60V95", 5.0, hex(0x3F8546));
    pen.both_sides(|pen| pen.fill("M50 94Q24 96 20 76Q44 74 50 94Z", hex(0x3F8546)));
    all_round(pen, vec2(50.0, 39.0), 6, |pen| pen.disc(50.0, 17.0, 13.5, hex(0xF06A9B)));
    pen.disc(50.0, 39.0, 17.0, YELLOW);
    smile(pen, 50.0, 37.0, 0.65);
}

fn boat(pen: &mut Pen) {
    pen.stroke("M50 8V68", 3.5, BROWN);
    pen.plump("M56 14Q80 34 84 58H56Z", 1.5, RED);
    pen.plump("M44 24L19 58H44Z", 1.5, SKY);
    pen.plump("M12 68H88L75 85H25Z", 2.5, BROWN);
    pen.stroke("M6 88Q17 80 28 88T50 88T72 88T94 88", 7.0, SKY);
}

fn panda(pen: &mut Pen) {
    pen.both_sides(|pen| pen.disc(21.0, 26.0, 14.0, INK));
    pen.oval(50.0, 56.0, 41.0, 35.0, WHITE);
    pen.both_sides(|pen| {
        pen.moved(about(vec2(32.0, 54.0), Vec2::ONE, 0.5), |pen| pen.oval(32.0, 54.0, 9.5, 13.0, INK));
        pen.disc(34.0, 52.0, 3.2, WHITE);
        pen.stroke("M50 69Q48 79 41 75", 2.2, INK);
    });
    pen.oval(50.0, 67.0, 6.0, 4.2, INK);
}

fn umbrella(pen: &mut Pen) {
    pen.stroke("M50 7V82Q50 93 40 93Q31 93 31 84", 5.0, BROWN);
    pen.fill("M5 56C6 0 94 0 95 56Q80 44 65 56Q50 44 35 56Q20 44 5 56Z", hex(0xF06A5B));
    pen.fill("M50 14Q66 26 65 56Q50 44 35 56Q34 26 50 14Z", YELLOW);
    pen.fill("M76 64Q88 82 76 83Q64 82 76 64ZM16 62Q26 77 16 78Q6 77 16 62Z", SKY);
}

fn ladybird(pen: &mut Pen) {
    pen.both_sides(|pen| pen.stroke("M42 18Q40 8 32 6M20 46L8 40M17 62H5M22 78L11 87", 3.2, INK));
    pen.disc(50.0, 30.0, 18.0, INK);
    pen.oval(50.0, 62.0, 35.0, 33.0, RED);
    pen.stroke("M50 30V94", 2.6, INK);
    pen.both_sides(|pen| {
        pen.disc(43.0, 22.0, 3.4, WHITE);
        for (x, y, radius) in [(36.0, 47.0, 6.0), (28.0, 65.0, 6.5), (39.0, 80.0, 5.0)] {
            pen.disc(x, y, radius, INK);
        }
    });
}

fn moon(pen: &mut Pen) {
    pen.disc(50.0, 50.0, 47.0, NAVY);
    pen.plump("M47 15C6 24 8 84 54 85Q72 84 81 68C46 78 30 42 47 15Z", 1.5, YELLOW);
    pen.stroke("M25 54Q29 59 34 55M35 69Q41 74 46 72", 2.2, INK);
    pen.plump("M68 24L71 33L80 36L71 39L68 48L65 39L56 36L65 33Z", 1.0, WHITE);
    pen.disc(83.0, 52.0, 2.2, WHITE);
}

fn house(pen: &mut Pen) {
    pen.plump("M67 16H75V38H67Z", 1.5, BROWN);
    pen.plump("M20 48H80V89H20Z", 2.5, hex(0xF8D58A));
    pen.plump("M8 49L50 12L92 49Z", 3.0, hex(0xD9573F));
    pen.fill("M27 91V70C27 56 47 56 47 70V91Z", BROWN);
    pen.plump("M57 62H73V77H57Z", 1.5, SKY);
    pen.stroke("M65 61V78M56 69.5H74", 2.0, WHITE);
    pen.disc(50.0, 35.0, 6.0, WHITE);
}

fn butterfly(pen: &mut Pen) {
    pen.both_sides(|pen| {
        pen.fill("M48 54C10 44 4 88 28 89Q46 88 48 54Z", hex(0xC08BE0));
        pen.fill("M48 54C44 10 2 4 4 32Q8 62 48 54Z", PLUM);
        pen.disc(22.0, 35.0, 8.0, YELLOW);
        pen.disc(30.0, 73.0, 5.5, WHITE);
        pen.stroke("M48 30Q46 16 39 12", 2.4, INK);
    });
    pen.stroke("M50 40V74", 8.0, INK);
    pen.disc(50.0, 32.0, 6.5, INK);
}

fn ice_cream(pen: &mut Pen) {
    let cone = "M29 56H71L50 97Z";
    pen.plump(cone, 1.5, hex(0xE3A75C));
    pen.within(cone, |pen| pen.stroke("M30 58L60 88M46 58L66 78M70 58L40 88M54 58L34 78", 1.8, BROWN));
    pen.disc(50.0, 37.0, 25.0, PINK);
    for x in [30.0, 43.0, 57.0, 70.0] {
        pen.disc(x, 53.0, 9.0, PINK);
    }
    pen.disc(50.0, 10.0, 7.0, RED);
    smile(pen, 50.0, 37.0, 0.85);
}

fn rocket(pen: &mut Pen) {
    let hull = "M50 -4C74 16 72 52 65 74H35C28 52 26 16 50 -4Z";
    pen.moved(about(MIDDLE, Vec2::ONE, 0.65), |pen| {
        pen.fill("M38 74H62Q64 92 50 106Q36 92 38 74Z", ORANGE);
        pen.fill("M44 74H56Q57 86 50 94Q43 86 44 74Z", YELLOW);
        pen.both_sides(|pen| pen.plump("M34 50Q17 62 19 82L37 71Z", 1.5, RED));
        pen.fill(hull, WHITE);
        pen.within(hull, |pen| pen.oval(50.0, 2.0, 30.0, 18.0, RED));
        pen.disc(50.0, 40.0, 11.5, NAVY);
        pen.disc(50.0, 40.0, 7.5, SKY);
    });
}

fn tree(pen: &mut Pen) {
    pen.plump("M45 76H55V93H45Z", 2.0, BROWN);
    pen.plump("M50 36L86 77H14Z", 3.0, hex(0x2C7248));
    pen.plump("M50 20L77 55H23Z", 3.0, hex(0x3C8C52));
    pen.plump("M50 7L68 33H32Z", 3.0, LEAF);
}
