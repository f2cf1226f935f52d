//! The colour and the sign by which a card shows when it is read.

use crate::games::soccer::rules::Situation;
use crate::ui::theme::{AMBER, CORAL, PLUM, SKY, WHITE};
use crate::ui::{Art, Color, Pen};

pub fn colour(situation: Situation) -> Color {
    match situation {
        Situation::OnTheBall => AMBER,
        Situation::Attacking => SKY,
        Situation::Defending => CORAL,
        Situation::OffTheBall => PLUM,
    }
}

/// A ball, arrows, a shield or footprints, in white so that they can be tinted.
#[derive(Hash)]
pub struct SituationMark(pub Situation);

impl Art for SituationMark {
    fn draw(&self, pen: &mut Pen) {
        match self.0 {
            Situation::OnTheBall => {
                pen.stroke("M10 50A40 40 0 0 1 90 50A40 40 0 0 1 10 50Z", 10.0, WHITE);
                pen.fill("M50 30L69 44L62 66H38L31 44Z", WHITE);
                pen.stroke("M50 30V12M69 44L86 38M62 66L73 81M38 66L27 81M31 44L14 38", 7.0, WHITE);
            }
            Situation::Attacking => pen.stroke("M18 20L46 50L18 80M54 20L82 50L54 80", 16.0, WHITE),
            Situation::Defending => pen.plump("M50 12L82 23Q84 70 50 89Q16 70 18 23Z", 4.0, WHITE),
            Situation::OffTheBall => {
                for (x, y) in [(30.0, 48.0), (70.0, 28.0)] {
                    pen.oval(x, y, 15.0, 23.0, WHITE);
                    pen.disc(x, y + 38.0, 11.0, WHITE);
                }
            }
        }
    }
}
