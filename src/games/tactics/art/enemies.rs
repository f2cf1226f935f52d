//! Their side: angular wind-up toys of red and grey tin, each with a key.

use super::paint::{BRASS, LINE, STEEL, WOOD, ball, part, rod, solid};
use crate::ui::theme::{WHITE, hex};
use crate::ui::{Affine2, Color, Pen, vec2};

const TIN: Color = hex(0xB4BCCB);
const PAINT: Color = hex(0xE0473C);
const IRON: Color = hex(0x5D5A72);
const LAMP: Color = hex(0xFFE45C);

/// The winding key, whose stem starts at a point and sticks out `turn` radians clockwise from leftward.
fn key(pen: &mut Pen, x: f32, y: f32, turn: f32) {
    pen.moved(Affine2::from_angle_translation(turn, vec2(x, y)), |pen| {
        rod(pen, "M4 0H-12", 3.6, BRASS);
        part(pen, "M-11 0C-6 -16 -26 -16 -19 0C-26 16 -6 16 -11 0Z", BRASS);
        pen.stroke("M-15.5 -6.5v.1M-15.5 6.5v.1", 4.0, LINE);
    });
}

/// Two lamps that frown from a dark visor.
fn glare(pen: &mut Pen, x: f32, y: f32) {
    pen.moved(Affine2::from_translation(vec2(x, y)), |pen| {
        pen.stroke("M-12 0H12", 16.0, LINE);
        pen.fill("M-16 -5L-3 0Q-4 5.5 -10 5.5Q-17 5 -16 -5ZM16 -5L3 0Q4 5.5 10 5.5Q17 5 16 -5Z", LAMP);
    });
}

fn wheel(pen: &mut Pen, x: f32, y: f32, radius: f32) {
    ball(pen, x, y, radius, IRON);
    pen.disc(x, y, radius * 0.42, BRASS);
}

fn boots(pen: &mut Pen) {
    pen.both_sides(|pen| part(pen, "M31 94V88L37 85V78H45V94Z", IRON));
}

/// A square-headed robot with a cutlass.
pub fn raider(pen: &mut Pen) {
    key(pen, 29.0, 69.0, 0.0);
    boots(pen);
    part(pen, "M82 64Q78 38 92 20Q101 44 90 65Z", STEEL);
    rod(pen, "M66 68L85 73", 5.0, TIN);
    rod(pen, "M79 65L94 67M86 67L85 77", 3.6, BRASS);
    solid(pen, "M33 57H67L69 82H31Z", PAINT);
    pen.stroke("M50 66v.1M50 75v.1", 5.0, BRASS);
    rod(pen, "M50 18V10", 2.4, TIN);
    ball(pen, 50.0, 8.0, 4.0, PAINT);
    let head = "M29 18H71L75 22V54L71 58H29L25 54V22Z";
    solid(pen, head, TIN);
    pen.within(head, |pen| pen.fill("M20 10H80V26H20Z", PAINT));
    glare(pen, 50.0, 37.0);
    pen.stroke("M39 51L43.5 48.5L48 52L52 48.5L56.5 52L61 49", 2.2, LINE);
}

/// A one-eyed cone with a catapult.
pub fn slinger(pen: &mut Pen) {
    key(pen, 30.0, 70.0, 0.0);
    boots(pen);
    solid(pen, "M39 54H57L68 83H28Z", hex(0x2FA598));
    pen.stroke("M32 77H64", 3.0, BRASS);
    rod(pen, "M60 66L83 68", 5.0, TIN);
    pen.stroke("M74 32Q84 48 95 32", 2.6, PAINT);
    rod(pen, "M84 76V55Q73 50 73 31M84 55Q95 50 95 31", 4.2, WOOD);
    ball(pen, 84.0, 39.0, 3.8, WHITE);
    solid(pen, "M29 32H67V50L60 59H36L29 50Z", TIN);
    solid(pen, "M23 33L48 3L71 33Z", PAINT);
    pen.stroke("M35 24H61", 3.0, WHITE);
    ball(pen, 48.0, 45.0, 8.0, LAMP);
    pen.disc(50.0, 46.0, 3.8, LINE);
    pen.stroke("M37 36L59 40", 4.0, LINE);
}

/// A kettle on wheels, whose spout is a cannon.
pub fn mortar(pen: &mut Pen) {
    key(pen, 24.0, 56.0, 0.45);
    pen.moved(Affine2::from_angle_translation(0.45, vec2(52.0, 48.0)), |pen| {
        solid(pen, "M-13 4L-16 -32H16L13 4Z", IRON);
        pen.stroke("M-7 -8L-8.5 -25", 3.0, WHITE.with_alpha(0.35));
        part(pen, "M-19 -30V-37Q0 -45 19 -37V-30Q0 -25 -19 -30Z", BRASS);
        pen.oval(0.0, -36.0, 13.0, 3.6, LINE);
    });
    let dome = "M17 82V68Q19 41 51 41Q83 41 85 68V82Z";
    solid(pen, dome, PAINT);
    pen.within(dome, |pen| pen.fill("M10 74H90V90H10Z", TIN));
    glare(pen, 51.0, 61.0);
    wheel(pen, 27.0, 84.0, 10.0);
    wheel(pen, 75.0, 84.0, 10.0);
}

/// A sheep on wheels, all brow and horns.
pub fn ram(pen: &mut Pen) {
    key(pen, 50.0, 27.0, 1.57);
    wheel(pen, 24.0, 85.0, 9.0);
    wheel(pen, 76.0, 85.0, 9.0);
    solid(pen, "M28 44H72L80 82H20Z", PAINT);
    pen.both_sides(|pen| {
        rod(pen, "M38 35C24 16 2 32 9 52C14 64 29 59 26 48", 10.0, BRASS);
        pen.stroke("M23 25L25 34M9 34L16 39M6 52L14 50", 1.6, hex(0xB5801C));
    });
    let head = "M34 28H66L72 50L62 86H38L28 50Z";
    solid(pen, head, STEEL);
    pen.within(head, |pen| {
        pen.fill("M20 20H80V38L50 44L20 38Z", IRON);
        pen.fill("M20 70H80V90H20Z", TIN);
    });
    pen.stroke("M40 34v.1M50 36v.1M60 34v.1", 3.2, STEEL);
    glare(pen, 50.0, 55.0);
    pen.both_sides(|pen| pen.stroke("M43 75L46 79", 3.2, LINE));
}

/// A boiler with tusks and a mallet.
pub fn ogre(pen: &mut Pen) {
    let skin = hex(0x9A62C4);
    key(pen, 24.0, 36.0, 0.6);
    pen.both_sides(|pen| part(pen, "M23 95V87L29 84V76H45V95Z", IRON));
    rod(pen, "M87 76V26", 5.0, WOOD);
    solid(pen, "M75 7H97V31H75Z", IRON);
    pen.stroke("M77 12H95M77 26H95", 2.4, TIN);
    solid(pen, "M14 44H86L74 84H26Z", PAINT);
    pen.stroke("M27 78H73", 5.0, LINE);
    part(pen, "M45 74H55V82H45Z", BRASS);
    pen.both_sides(|pen| {
        solid(pen, "M4 58L9 46H21L23 72L19 77H7L3 72Z", skin);
        part(pen, "M31 22Q24 14 29 3Q33 12 42 15Z", hex(0xFFF3D6));
    });
    solid(pen, "M33 15H67L72 22V48H28V22Z", skin);
    glare(pen, 50.0, 32.0);
    solid(pen, "M24 48H76V60L69 67H31L24 60Z", TIN);
    pen.both_sides(|pen| part(pen, "M31 50L34 41L40 50Z", WHITE));
    pen.stroke("M40 56V62M50 56V62M60 56V62", 2.0, LINE);
}

/// A bomb on legs with its fuse alight.
pub fn bomber(pen: &mut Pen) {
    key(pen, 25.0, 52.0, 0.3);
    boots(pen);
    rod(pen, "M56 24Q58 10 72 14", 2.8, hex(0xF0D9A8));
    pen.plump("M77 3L80 10L88 8L84 15L90 20L82 21L80 28L75 22L68 23L72 16L69 9L75 10Z", 1.4, hex(0xFF8A2B));
    pen.disc(78.0, 16.0, 4.4, LAMP);
    part(pen, "M46 21L64 24L62 34L44 31Z", BRASS);
    let shell = "M52 27A29 29 0 0 1 52 85A29 29 0 0 1 52 27Z";
    solid(pen, shell, IRON);
    pen.within(shell, |pen| {
        pen.fill("M10 70H90V90H10Z", PAINT);
        pen.stroke("M22 70L30 76L37 70L45 76L52 70L59 76L67 70L74 76L82 70", 3.0, WHITE);
    });
    pen.stroke("M32 43Q36 36 43 34", 3.4, WHITE.with_alpha(0.6));
    glare(pen, 53.0, 55.0);
}
