//! Our side: round woodland animals in blue.

use super::paint::{BRASS, LINE, STEEL, WOOD, ball, eyes, part, rod, solid};
use crate::ui::theme::{CREAM, WHITE, hex};
use crate::ui::{Color, Pen};

const CLOTH: Color = hex(0x3B8FE0);
const PINK: Color = hex(0xF6A9A6);

/// Feet and a tunic.
fn body(pen: &mut Pen, feet: Color) {
    pen.both_sides(|pen| part(pen, "M33 93Q32 84 40 84Q47 84 47 93Z", feet));
    solid(pen, "M35 58H65Q72 72 70 85Q50 91 30 85Q28 72 35 58Z", CLOTH);
}

/// A bear under an acorn cup, with a sword and a shield.
pub fn soldier(pen: &mut Pen) {
    let (fur, cup) = (hex(0xC98648), hex(0xB9C6D4));
    part(pen, "M83 62L82 24L88 13L94 24L92 62Z", STEEL);
    pen.stroke("M88 24V60", 1.6, hex(0xA9B6C4));
    rod(pen, "M79 63H96M87.5 64V76", 4.0, BRASS);
    body(pen, fur);
    rod(pen, "M68 68L84 71", 8.0, fur);
    pen.both_sides(|pen| {
        ball(pen, 26.0, 24.0, 8.5, fur);
        pen.disc(26.0, 24.0, 4.2, PINK);
    });
    solid(pen, "M50 19C68 19 77 31 77 45C77 60 65 67 50 67C35 67 23 60 23 45C23 31 32 19 50 19Z", fur);
    rod(pen, "M50 14Q50 7 56 5", 4.0, CLOTH);
    solid(pen, "M27 32Q29 12 50 12Q71 12 73 32Q50 26 27 32Z", cup);
    pen.stroke("M37 22Q41 17 47 16.5", 2.6, WHITE);
    pen.oval(50.0, 55.0, 11.0, 8.5, hex(0xFBE6C2));
    eyes(pen, 50.0, 44.0, 12.5);
    pen.oval(50.0, 51.5, 4.2, 3.0, LINE);
    pen.stroke("M45 57.5Q50 61.5 55 57.5", 1.9, LINE);
    solid(pen, "M6 59Q15 59 22 54Q29 59 38 59Q40 83 22 92Q4 83 6 59Z", hex(0x2F78CC));
    pen.fill("M22 62Q34 72 22 84Q10 72 22 62Z", CREAM);
    pen.stroke("M22 69V86", 1.6, hex(0x2F78CC));
}

/// A fox with a longbow.
pub fn archer(pen: &mut Pen) {
    let fur = hex(0xF58A33);
    let tail = "M34 84Q6 92 4 58Q26 58 34 74Z";
    solid(pen, tail, fur);
    pen.within(tail, |pen| pen.fill("M0 54H18L15 65L11 66L10 73L0 76Z", CREAM));
    body(pen, hex(0x6B4030));
    pen.stroke("M36 66L64 85", 4.0, hex(0x7A4A2B));
    pen.both_sides(|pen| {
        part(pen, "M25 36Q20 18 25 5Q40 11 46 24Z", fur);
        pen.fill("M29 27Q27 19 28.5 13Q35 17 38 23Z", hex(0x6B4030));
    });
    let head = "M50 19C66 19 74 30 75 40L82 50Q70 66 50 67Q30 66 18 50L25 40C26 30 34 19 50 19Z";
    solid(pen, head, fur);
    pen.within(head, |pen| pen.fill("M14 50Q36 42 50 54Q64 42 86 50V70H14Z", CREAM));
    eyes(pen, 50.0, 43.0, 12.5);
    pen.oval(50.0, 54.0, 3.9, 2.9, LINE);
    pen.stroke("M45 59.5Q50 63 55 59.5", 1.8, LINE);
    pen.stroke("M78 34V94", 1.8, LINE);
    rod(pen, "M78 33Q108 64 78 94", 4.6, hex(0xE2AE5E));
    rod(pen, "M62 72H90", 2.4, CREAM);
    part(pen, "M90 68L97 72L90 76Z", STEEL);
    ball(pen, 70.0, 73.0, 4.5, fur);
}

/// A white rabbit on a pony.
pub fn rider(pen: &mut Pen) {
    let (coat, mane) = (hex(0xE0A45E), hex(0x7A4528));
    part(pen, "M20 64Q2 60 4 86Q16 84 20 72Z", mane);
    rod(pen, "M27 80L23 91M65 80L70 91", 8.0, coat);
    pen.stroke("M22.5 92h1M70 92h1", 8.0, mane);
    part(pen, "M60 62Q56 34 76 28L80 40Z", mane);
    let pony = "M30 59H60Q64 46 70 38L72 27L80 35Q88 38 96 55Q96 65 86 64L78 62Q78 86 60 85H30Q16 84 16 72Q16 60 30 59Z";
    solid(pen, pony, coat);
    pen.within(pony, |pen| pen.disc(95.0, 60.0, 10.0, hex(0xFBE6C2)));
    pen.oval(80.0, 47.0, 3.0, 3.7, LINE);
    pen.disc(81.0, 45.7, 1.1, WHITE);
    part(pen, "M27 60Q27 48 40 48Q53 48 54 60V76Q40 83 27 76Z", CLOTH);
    pen.stroke("M29 73Q40 79 52 73", 2.6, BRASS);
    pen.stroke("M48 60Q68 68 86 57", 2.0, LINE);
    ball(pen, 49.0, 61.0, 3.6, WHITE);
    for (ear, inner) in
        [("M27 26Q15 8 22 3Q33 2 37 22Z", "M30 20L24.5 9"), ("M41 22Q42 2 53 3Q60 8 51 26Z", "M47 20L51 9")]
    {
        part(pen, ear, WHITE);
        pen.stroke(inner, 3.6, PINK);
    }
    solid(pen, "M39 19C53 19 60 28 60 39C60 50 51 55 39 55C27 55 18 50 18 39C18 28 25 19 39 19Z", WHITE);
    eyes(pen, 39.0, 36.5, 9.0);
    pen.oval(39.0, 43.0, 2.8, 2.0, hex(0xE8707A));
    pen.stroke("M35 47Q39 50 43 47", 1.6, LINE);
}

/// A beaver in a hard hat, with a spade.
pub fn engineer(pen: &mut Pen) {
    let fur = hex(0x9A6240);
    solid(pen, "M34 86Q8 96 5 76Q4 62 15 63Q26 66 34 78Z", hex(0x70482F));
    pen.stroke("M10 72L22 85M16 68L27 80M10 81L19 71", 1.4, LINE.with_alpha(0.6));
    rod(pen, "M86 44V92", 4.2, WOOD);
    solid(pen, "M76 46V32Q77 21 86 16Q95 21 96 32V46Z", STEEL);
    body(pen, fur);
    pen.both_sides(|pen| pen.disc(40.0, 75.0, 2.6, BRASS));
    rod(pen, "M68 69L84 70", 8.0, fur);
    solid(pen, "M48 21C65 21 73 32 74 46C75 61 63 68 48 68C33 68 21 61 22 46C23 32 31 21 48 21Z", fur);
    solid(pen, "M24 31Q25 9 48 9Q71 9 72 31Z", hex(0xFFD23E));
    rod(pen, "M20 32H76", 3.6, hex(0xFFD23E));
    ball(pen, 48.0, 20.0, 4.0, WHITE);
    pen.oval(48.0, 55.0, 12.5, 7.5, hex(0xF0CFA2));
    part(pen, "M44 60H52V67H44Z", WHITE);
    pen.stroke("M48 60V67", 1.2, LINE);
    eyes(pen, 48.0, 45.0, 12.5);
    pen.oval(48.0, 52.0, 4.4, 3.0, LINE);
}
