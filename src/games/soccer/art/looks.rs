//! What each player wears to show their talent. No two in a team have the same.

use crate::games::soccer::rules::Talent;
use crate::ui::theme::{INK, WHITE, hex};
use crate::ui::{Art, Color, Pen};

const GOLD: Color = hex(0xFFD23F);
const RED: Color = hex(0xE5383B);
const TEAL: Color = hex(0x17B8A6);
const NAVY: Color = hex(0x27427A);

/// What is worn on the head, drawn in the head's own square.
#[derive(Hash)]
pub struct Headgear(pub Talent);

impl Art for Headgear {
    fn draw(&self, pen: &mut Pen) {
        let mut edged = |path: &str, colour: Color| {
            pen.plump(path, 5.0, INK);
            pen.plump(path, 2.0, colour);
        };
        match self.0 {
            // A cap and a woolly hat.
            Talent::Catching => edged("M26 38Q28 16 50 16Q72 16 74 38H88V41H26Z", TEAL),
            Talent::Reaching => edged("M26 39Q28 20 46 18Q40 6 50 6Q60 6 54 18Q72 20 74 39Z", RED),
            // A padded helmet, a scarf, a headband and a star.
            Talent::Tackling => edged("M14 66Q10 22 50 22Q90 22 86 66H81Q80 37 50 37Q20 37 19 66Z", NAVY),
            Talent::Dribbling => edged("M26 84Q50 93 74 84L92 80L90 93L74 91Q50 98 26 91Z", TEAL),
            Talent::Heading => edged("M17 41Q50 29 83 41V47Q50 37 17 47Z", WHITE),
            Talent::Shooting => edged("M50 8L55 21L68 21L58 30L62 42L50 35L38 42L42 30L32 21L45 21Z", GOLD),
            // Round glasses.
            Talent::Passing => pen.both_sides(|pen| {
                pen.stroke("M21 57A13 13 0 0 1 47 57A13 13 0 0 1 21 57ZM47 56H50", 5.0, INK);
            }),
        }
    }
}

pub fn boots(talent: Talent) -> Color {
    if talent == Talent::Shooting { GOLD } else { INK }
}
