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

/// An otter in a straw hat, with a fishing rod.
pub fn angler(pen: &mut Pen) {
    let (fur, straw) = (hex(0x8C6A55), hex(0xF0D083));
    solid(pen, "M34 87Q8 94 3 66Q16 80 34 74Z", fur);
    pen.stroke("M94 8V47", 1.6, LINE);
    rod(pen, "M94 52V60Q94 67 88 65Q85 63 86 60", 2.0, STEEL);
    ball(pen, 94.0, 44.0, 3.4, hex(0xF2685A));
    rod(pen, "M72 84Q76 36 94 7", 3.2, WOOD);
    body(pen, fur);
    pen.stroke("M34 72H66M33 80H67", 3.0, WHITE);
    ball(pen, 73.0, 72.0, 4.8, fur);
    for x in [21.0, 73.0] {
        ball(pen, x, 38.0, 4.6, fur);
    }
    let head = "M47 23C65 23 74 34 74 47C74 61 62 67 47 67C32 67 20 61 20 47C20 34 29 23 47 23Z";
    solid(pen, head, fur);
    pen.within(head, |pen| pen.fill("M16 54Q32 54 38 48Q47 44 56 48Q62 54 78 54V70H16Z", hex(0xFBEBD2)));
    solid(pen, "M14 32L47 8L80 32Q47 38 14 32Z", straw);
    pen.stroke("M47 11L35 33M47 11L59 33", 1.4, hex(0xB98F3E));
    eyes(pen, 47.0, 44.0, 12.5);
    pen.oval(47.0, 51.5, 4.6, 3.1, LINE);
    pen.stroke("M41 57Q44 61 47 57Q50 61 53 57", 1.8, LINE);
    pen.stroke("M33 56L15 54M33 59L18 62M61 56L70 55M61 59L69 61", 1.2, LINE);
}

/// A tanuki with a leaf on its head, about to vanish.
pub fn trickster(pen: &mut Pen) {
    let (fur, mask) = (hex(0xB9966E), hex(0x6A5048));
    let tail = "M66 86Q98 94 96 62Q94 52 84 56Q74 62 66 76Z";
    solid(pen, tail, fur);
    pen.within(tail, |pen| pen.stroke("M84 54L100 64M74 64L94 80M68 76L80 90", 5.5, mask));
    body(pen, mask);
    pen.oval(50.0, 78.0, 11.0, 8.0, CREAM);
    pen.both_sides(|pen| {
        ball(pen, 27.0, 26.0, 8.0, mask);
        pen.disc(28.0, 27.0, 3.6, hex(0xFBE6C2));
    });
    let head = "M50 21C67 21 75 32 76 42L82 53Q70 67 50 67Q30 67 18 53L24 42C25 32 33 21 50 21Z";
    solid(pen, head, fur);
    pen.within(head, |pen| {
        pen.both_sides(|pen| {
            pen.fill("M46 42Q42 33 32 38Q22 45 22 57Q40 62 46 42Z", mask);
            pen.disc(37.5, 45.0, 5.8, CREAM);
        });
    });
    pen.oval(50.0, 57.0, 9.0, 7.5, CREAM);
    eyes(pen, 50.0, 45.0, 12.5);
    pen.oval(50.0, 53.5, 3.8, 2.8, LINE);
    pen.stroke("M46 59Q51 63 56 58", 1.8, LINE);
    solid(pen, "M38 25Q34 5 66 4Q68 27 38 25Z", hex(0x6CC551));
    pen.stroke("M34 29L58 11", 2.0, hex(0x2F7A3A));
}

/// A frog in a scarf, crouched to spring.
pub fn leaper(pen: &mut Pen) {
    let skin = hex(0x4FBF6B);
    pen.both_sides(|pen| {
        solid(pen, "M36 88Q12 88 11 68Q13 58 23 62Q34 68 38 78Z", skin);
        part(pen, "M5 93Q8 84 18 86L32 86V93Z", skin);
    });
    part(pen, "M68 60Q84 48 97 54L90 60L96 68Q82 64 68 68Z", CLOTH);
    body(pen, skin);
    pen.both_sides(|pen| ball(pen, 31.0, 25.0, 12.0, skin));
    let head = "M50 24C72 24 83 36 83 47C83 61 66 66 50 66C34 66 17 61 17 47C17 36 28 24 50 24Z";
    solid(pen, head, skin);
    pen.within(head, |pen| pen.fill("M12 49Q50 63 88 49V70H12Z", hex(0xF1F7C8)));
    pen.both_sides(|pen| {
        pen.disc(31.0, 25.0, 11.5, skin);
        pen.disc(31.0, 25.0, 8.2, WHITE);
        pen.oval(32.0, 25.5, 4.2, 5.0, LINE);
        pen.disc(33.2, 23.6, 1.5, WHITE);
        pen.oval(26.0, 44.0, 5.0, 3.2, PINK);
        pen.disc(46.0, 41.0, 1.3, LINE);
    });
    pen.stroke("M31 50Q50 62 69 50", 2.2, LINE);
}

/// A tortoise in a helmet, behind a shield of shell.
pub fn guard(pen: &mut Pen) {
    let (skin, shell) = (hex(0xC3D27A), hex(0x8A6A3C));
    solid(pen, "M8 84Q2 48 36 46H56V84Z", shell);
    pen.stroke("M9 66L20 62L26 50M20 62L26 74L18 83", 2.0, hex(0xD9B873));
    body(pen, skin);
    solid(pen, "M45 21C61 21 69 32 69 45C69 59 59 66 45 66C31 66 21 59 21 45C21 32 29 21 45 21Z", skin);
    solid(pen, "M21 33Q22 11 45 11Q68 11 69 33Q45 27 21 33Z", CLOTH);
    rod(pen, "M45 7V27", 3.6, BRASS);
    eyes(pen, 45.0, 44.0, 11.0);
    pen.stroke("M38 55Q45 60 52 55", 1.9, LINE);
    solid(pen, "M77 46L96 57V82L77 94L58 82V57Z", hex(0x3E8F63));
    pen.stroke("M77 59L86 64.5V75.5L77 81L68 75.5V64.5Z", 2.2, hex(0xD6F0B8));
    pen.stroke(
        "M77 49V59M86 64.5L94 59M86 75.5L94 81M77 81V91M68 75.5L60 81M68 64.5L60 59",
        2.2,
        hex(0xD6F0B8),
    );
}

/// A boar with a topknot, in a sumo belt.
pub fn wrestler(pen: &mut Pen) {
    let (fur, hair) = (hex(0xA8705A), hex(0x4A3540));
    pen.both_sides(|pen| {
        part(pen, "M20 94Q18 80 32 78L42 84L38 94Z", fur);
        rod(pen, "M28 62L12 64L9 50", 9.0, fur);
        pen.stroke("M9 49v.1", 9.0, hair);
    });
    let belly = "M32 52H68Q82 68 76 84Q50 94 24 84Q18 68 32 52Z";
    solid(pen, belly, fur);
    pen.within(belly, |pen| {
        pen.oval(50.0, 70.0, 17.0, 12.0, hex(0xE8BE9C));
        pen.fill("M10 74Q50 82 90 74V96H10Z", CLOTH);
    });
    part(pen, "M41 79H59V94H41Z", hex(0x2F78CC));
    pen.disc(50.0, 86.0, 3.6, BRASS);
    pen.both_sides(|pen| part(pen, "M26 32Q18 22 21 13Q34 14 40 22Z", fur));
    part(pen, "M45 18Q38 4 50 4Q62 4 55 18Z", hair);
    let head = "M50 17C67 17 76 29 77 43C78 58 65 65 50 65C35 65 22 58 23 43C24 29 33 17 50 17Z";
    solid(pen, head, fur);
    pen.within(head, |pen| pen.fill("M34 12H66Q60 26 50 30Q40 26 34 12Z", hair));
    eyes(pen, 50.0, 40.0, 13.0);
    pen.both_sides(|pen| part(pen, "M39 59Q31 57 32 48Q35 53 40 53Z", WHITE));
    part(pen, "M50 46Q61 46 61 53Q61 60 50 60Q39 60 39 53Q39 46 50 46Z", PINK);
    pen.stroke("M46 52V54M54 52V54", 3.0, LINE);
}
