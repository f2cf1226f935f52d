//! Their side: angular wind-up toys of red and grey tin, each with a key.

use super::paint::{BRASS, LINE, STEEL, WOOD, ball, part, rod, solid};
use super::tin::{IRON, LAMP, PAINT, TIN, boots, flame, glare, key, wheel};
use crate::ui::theme::{WHITE, hex};
use crate::ui::{Affine2, Pen, vec2};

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

/// A horseshoe magnet on wheels, crackling.
pub fn magnet(pen: &mut Pen) {
    key(pen, 24.0, 64.0, -0.2);
    wheel(pen, 32.0, 86.0, 8.0);
    wheel(pen, 72.0, 86.0, 8.0);
    let shoe = "M20 10H41V38Q41 48 52 48Q63 48 63 38V10H84V52Q84 84 52 84Q20 84 20 52Z";
    solid(pen, shoe, PAINT);
    pen.within(shoe, |pen| {
        pen.fill("M10 0H90V27H10Z", STEEL);
        pen.stroke("M10 27H90", 2.2, LINE);
    });
    rod(pen, "M55 6L48 18L56 20L49 33", 2.4, LAMP);
    glare(pen, 52.0, 64.0);
}

/// A humming top with blades round its rim.
pub fn spinner(pen: &mut Pen) {
    key(pen, 50.0, 28.0, 1.57);
    part(pen, "M45 82H55L50 95Z", IRON);
    pen.both_sides(|pen| part(pen, "M20 50L2 47Q6 63 22 64Z", STEEL));
    let top = "M50 26Q78 30 86 56Q70 76 55 85H45Q30 76 14 56Q22 30 50 26Z";
    solid(pen, top, hex(0xF2B632));
    pen.within(top, |pen| {
        pen.stroke("M10 55Q50 72 90 55", 9.0, PAINT);
        pen.stroke("M26 72Q50 82 74 72", 5.0, hex(0x2FA598));
    });
    glare(pen, 50.0, 46.0);
    pen.both_sides(|pen| pen.stroke("M12 72Q17 81 29 85", 2.4, WHITE));
}

/// A knight with a plume and a long striped lance.
pub fn lancer(pen: &mut Pen) {
    key(pen, 26.0, 64.0, 0.2);
    boots(pen);
    solid(pen, "M31 54H63L67 82H27Z", IRON);
    solid(pen, "M44 20Q40 2 22 5Q12 9 13 24Q22 14 36 24Z", PAINT);
    solid(pen, "M26 56V34Q26 16 46 16Q66 16 66 34L72 46L64 56Z", STEEL);
    glare(pen, 48.0, 37.0);
    pen.stroke("M42 49V53M49 49V53M56 49V53", 2.0, LINE);
    rod(pen, "M30 76L50 72", 4.0, WOOD);
    let lance = "M48 62L98 60L52 82Z";
    part(pen, lance, WHITE);
    pen.within(lance, |pen| pen.stroke("M58 56L66 84M74 56L80 80M89 56L93 72", 6.0, PAINT));
    rod(pen, "M47 60L52 84", 3.6, BRASS);
}

/// A stove with a shovelful of fire.
pub fn stoker(pen: &mut Pen) {
    key(pen, 24.0, 58.0, 0.0);
    boots(pen);
    solid(pen, "M38 26V10H52V26Z", TIN);
    rod(pen, "M35 9H55", 3.4, PAINT);
    rod(pen, "M68 74L85 50", 3.6, WOOD);
    solid(pen, "M28 25H64L72 54L66 82H26L20 54Z", hex(0xC46A3A));
    glare(pen, 46.0, 40.0);
    part(pen, "M33 58H59V75H33Z", hex(0xFF8A2B));
    pen.oval(46.0, 70.0, 9.0, 5.0, LAMP);
    pen.stroke("M40 58V75M46 58V75M52 58V75", 2.2, LINE);
    flame(pen, 85.0, 44.0, 0.75);
    part(pen, "M73 43H97Q95 52 85 52Q75 52 73 43Z", IRON);
}

/// A kite of tin, with a tail of bows.
pub fn kite(pen: &mut Pen) {
    key(pen, 32.0, 24.0, 0.7);
    pen.stroke("M52 74Q46 92 32 84Q18 78 8 90", 2.2, LINE);
    part(pen, "M34 78L44 92L34 93L44 79Z", BRASS);
    part(pen, "M16 77L24 90L15 91L25 77Z", PAINT);
    let sail = "M54 3L90 36L52 76L18 36Z";
    solid(pen, sail, STEEL);
    pen.within(sail, |pen| pen.fill("M54 0H95V36H53ZM53 36L52 80H10V36Z", PAINT));
    pen.stroke("M54 4L52 75M19 36H89", 2.0, LINE);
    glare(pen, 53.0, 36.0);
}

/// A bandsman in a tall hat, beating a drum.
pub fn drummer(pen: &mut Pen) {
    key(pen, 28.0, 56.0, 0.3);
    boots(pen);
    solid(pen, "M30 28H70V54H30Z", TIN);
    solid(pen, "M28 29L31 6H69L72 29Z", IRON);
    pen.stroke("M30 25H70", 3.0, BRASS);
    ball(pen, 50.0, 13.0, 4.0, PAINT);
    glare(pen, 50.0, 41.0);
    let drum = "M24 62H76V82Q50 92 24 82Z";
    solid(pen, drum, PAINT);
    pen.within(drum, |pen| pen.stroke("M24 66L33 85L42 68L50 87L58 68L67 85L76 66", 2.4, BRASS));
    part(pen, "M24 62Q50 50 76 62Q50 73 24 62Z", hex(0xFFF3D6));
    rod(pen, "M88 40L66 59", 2.8, WOOD);
    ball(pen, 89.0, 38.0, 4.6, WHITE);
}
