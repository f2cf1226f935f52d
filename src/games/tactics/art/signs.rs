//! Small pictures that stand for a rule or a reward. They are kept apart from the props, which the menu's cover
//! needs and so every visit downloads.

use super::paint::{BRASS, LINE, STEEL, WOOD, ball, part, rod, solid};
use super::tin::flame;
use crate::ui::theme::{CREAM, WHITE, hex};
use crate::ui::{Art, Pen};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sign {
    Shield,
    Flame,
    Wave,
    /// The tide going out.
    Shell,
    /// An enemy is about to arrive.
    Parachute,
    Balloon,
    Hook,
    /// An enemy has lost its aim.
    Dizzy,
    /// The golden key of the campaign's story.
    Key,
    Lock,
    /// An upgrade.
    Acorn,
    /// The expedition.
    Map,
}

impl Art for Sign {
    fn draw(&self, pen: &mut Pen) {
        match self {
            Self::Shield => {
                let shield = "M12 18Q34 18 50 6Q66 18 88 18Q92 72 50 94Q8 72 12 18Z";
                pen.plump(shield, 5.0, LINE);
                pen.fill(shield, WHITE);
                pen.fill("M23 28Q38 27 50 19Q62 27 77 28Q77 65 50 82Q23 65 23 28Z", hex(0x3EC6C0));
            }
            Self::Flame => flame(pen, 50.0, 94.0, 2.2),
            Self::Wave => {
                let wave = "M6 84Q10 20 56 16Q84 16 88 42Q70 30 60 44Q54 68 94 70V84Z";
                solid(pen, wave, hex(0x3E9BD6));
                pen.within(wave, |pen| pen.stroke("M22 34Q56 2 90 40", 14.0, WHITE));
            }
            Self::Shell => {
                solid(pen, "M38 88L40 78L8 50Q14 14 50 12Q86 14 92 50L60 78L62 88Z", hex(0xFFD9C0));
                pen.stroke("M50 74V22M44 72L26 32M56 72L74 32", 3.4, hex(0xD98E70));
            }
            Self::Parachute => {
                pen.stroke("M10 46L44 80M90 46L56 80M36 46L48 80M64 46L52 80", 3.0, LINE);
                let canopy = "M8 48Q10 8 50 8Q90 8 92 48Q78 38 64 48Q50 38 36 48Q22 38 8 48Z";
                part(pen, canopy, hex(0xE0473C));
                pen.within(canopy, |pen| pen.fill("M50 4Q34 20 36 52H64Q66 20 50 4Z", WHITE));
                part(pen, "M39 76H61V94H39Z", hex(0xB4BCCB));
            }
            Self::Balloon => {
                pen.stroke("M50 62Q42 78 50 98", 3.0, LINE);
                solid(pen, "M50 4C84 4 84 48 53 64L56 70H44L47 64C16 48 16 4 50 4Z", hex(0xFFD23E));
                pen.stroke("M35 28Q36 19 43 15", 4.0, WHITE);
            }
            Self::Hook => rod(pen, "M58 10V62Q58 86 38 86Q20 84 22 60L32 68", 9.0, STEEL),
            Self::Dizzy => {
                rod(pen, "M50 50Q60 42 62 54Q60 70 42 66Q24 58 32 38Q46 16 70 28Q90 44 80 70", 8.0, BRASS)
            }
            Self::Key => {
                rod(pen, "M50 46V90M50 86H62M50 75H59", 8.0, BRASS);
                solid(
                    pen,
                    "M50 26C70 -6 100 14 88 38C80 54 60 50 50 44C40 50 20 54 12 38C0 14 30 -6 50 26Z",
                    BRASS,
                );
                pen.both_sides(|pen| ball(pen, 28.0, 29.0, 6.0, CREAM));
            }
            Self::Lock => {
                rod(pen, "M32 46V32Q32 12 50 12Q68 12 68 32V46", 8.0, STEEL);
                solid(pen, "M20 44H80V90H20Z", BRASS);
                pen.stroke("M50 60V74", 10.0, LINE);
            }
            Self::Acorn => {
                rod(pen, "M50 22Q50 10 60 7", 5.0, WOOD);
                solid(pen, "M22 44H78Q80 80 50 94Q20 80 22 44Z", BRASS);
                solid(pen, "M14 48Q14 18 50 18Q86 18 86 48Q50 56 14 48Z", WOOD);
                pen.stroke("M34 60Q35 70 41 76", 5.0, WHITE.with_alpha(0.8));
            }
            Self::Map => {
                let sheet = "M6 20L35 12L65 22L94 14V80L65 88L35 78L6 86Z";
                part(pen, sheet, hex(0xFBE6C2));
                pen.within(sheet, |pen| {
                    pen.fill("M35 0H65V100H35Z", hex(0xEDD2A0));
                    pen.fill("M0 0H44Q40 34 0 44Z", hex(0x9ADAF2));
                    pen.fill("M100 100H52Q60 62 100 60Z", hex(0xA5D07C));
                });
                pen.stroke("M18 72v.1M28 65v.1M39 63v.1M49 57v.1M56 48v.1", 6.0, hex(0x7A4A2B));
                pen.stroke("M66 28L82 44M82 28L66 44", 7.0, hex(0xE0473C));
            }
        }
    }
}
