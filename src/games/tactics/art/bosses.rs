//! The three great machines, one at the end of each region.

use super::paint::{BRASS, LINE, STEEL, ball, part, rod, solid};
use super::tin::{IRON, LAMP, PAINT, TIN, flame, glare, key, wheel};
use crate::ui::theme::{WHITE, hex};
use crate::ui::{Affine2, Pen, vec2};

fn crown(pen: &mut Pen, x: f32, y: f32) {
    pen.moved(Affine2::from_translation(vec2(x, y)), |pen| {
        part(pen, "M-11 0L-13 -12L-6 -7L0 -14L6 -7L13 -12L11 0Z", BRASS);
        pen.disc(0.0, -4.0, 2.0, PAINT);
    });
}

/// An engine behind a striped blade, with snow on its roof.
pub fn snowplough(pen: &mut Pen) {
    key(pen, 24.0, 38.0, 0.2);
    solid(pen, "M73 46V20H70V13H86V20H83V46Z", IRON);
    wheel(pen, 13.0, 76.0, 9.0);
    wheel(pen, 87.0, 76.0, 9.0);
    solid(pen, "M26 22H72V46H84V72H16V52H26Z", PAINT);
    part(pen, "M22 25Q22 16 34 17H64Q76 16 76 25Q70 32 64 26Q56 33 48 26Q40 31 34 26Q26 32 22 25Z", WHITE);
    crown(pen, 49.0, 17.0);
    glare(pen, 49.0, 42.0);
    let blade = "M12 56L50 61L88 56Q86 74 96 86L50 96L4 86Q14 74 12 56Z";
    solid(pen, blade, STEEL);
    pen.within(blade, |pen| {
        pen.fill("M0 74L50 83L100 74V100H0Z", LAMP);
        pen.both_sides(|pen| pen.stroke("M18 79L10 92M32 82L24 95M46 85L38 98", 5.5, LINE));
        pen.stroke("M0 74L50 83L100 74M50 60V96", 2.0, LINE);
    });
}

/// A barge with a paddle wheel and a toothed grab.
pub fn dredger(pen: &mut Pen) {
    key(pen, 22.0, 42.0, 0.3);
    rod(pen, "M58 62L72 8L86 13", 5.0, hex(0xF2B632));
    pen.stroke("M86 13V30", 2.2, LINE);
    ball(pen, 72.0, 9.0, 3.6, IRON);
    solid(pen, "M86 28Q73 31 74 52L79 46L83 50L86 38L89 50L93 46L97 52Q99 31 86 28Z", IRON);
    solid(pen, "M22 28H60L63 66H19Z", hex(0x2FA598));
    rod(pen, "M19 27H63", 3.6, TIN);
    crown(pen, 41.0, 22.0);
    glare(pen, 41.0, 44.0);
    let hull = "M4 62H96Q92 86 78 92H20Q6 84 4 62Z";
    solid(pen, hull, PAINT);
    pen.within(hull, |pen| {
        pen.stroke("M0 66H100", 5.0, WHITE);
        pen.stroke(
            "M0 90q6 -7 12 0q6 -7 12 0q6 -7 12 0q6 -7 12 0q6 -7 12 0q6 -7 12 0q6 -7 12 0q6 -7 12 0",
            6.0,
            hex(0x9ADAF2),
        );
    });
    ball(pen, 32.0, 76.0, 13.0, IRON);
    pen.stroke("M21 76H43M32 65V87M24 68L40 84M40 68L24 84", 2.2, BRASS);
    ball(pen, 62.0, 76.0, 3.2, LAMP);
    ball(pen, 77.0, 76.0, 3.2, LAMP);
}

/// A great boiler with two chimneys and a mouthful of fire.
pub fn furnace(pen: &mut Pen) {
    key(pen, 22.0, 56.0, 0.0);
    pen.both_sides(|pen| {
        part(pen, "M16 95V88L24 84V78H40V95Z", IRON);
        flame(pen, 24.0, 21.0, 0.48);
        solid(pen, "M18 44V24H15V19H33V24H30V44Z", TIN);
    });
    crown(pen, 50.0, 21.0);
    let boiler = "M50 21Q84 21 85 56V86H15V56Q16 21 50 21Z";
    solid(pen, boiler, IRON);
    pen.within(boiler, |pen| pen.fill("M0 10H100V51H0Z", PAINT));
    pen.stroke("M16 51H84", 3.0, BRASS);
    glare(pen, 50.0, 38.0);
    let mouth = "M27 82V68Q27 58 38 58H62Q73 58 73 68V82Z";
    part(pen, mouth, hex(0xB8321E));
    pen.within(mouth, |pen| {
        [(37.0, 0.6), (63.0, 0.6), (50.0, 0.75)].into_iter().for_each(|(x, size)| flame(pen, x, 86.0, size));
        pen.fill("M27 56L33 67L39 58L45 67L50 58L55 67L61 58L67 67L73 56Z", STEEL);
    });
}
