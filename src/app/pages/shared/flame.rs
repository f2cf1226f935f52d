//! The mascot of the daily challenge.

use crate::ui::theme::{AMBER, CORAL, CREAM, INK, Theme, hex};
use crate::ui::{Art, Color, Pen};

/// The streak's mascot, which sleeps until the day's first win.
#[derive(Hash)]
pub struct Flame {
    pub awake: bool,
}

impl Art for Flame {
    fn draw(&self, pen: &mut Pen) {
        let (outer, inner) = if self.awake { (CORAL, hex(0xFFD262)) } else { (AMBER, CREAM) };
        pen.plump(
            "M50 6C56 26 84 36 84 63A34 32 0 0 1 16 63Q16 46 27 33Q30 41 35 43Q34 20 50 6Z",
            2.0,
            outer,
        );
        pen.fill("M52 36C58 50 75 54 75 70A25 21 0 0 1 25 70C25 56 46 52 52 36Z", inner);
        pen.both_sides(|pen| match self.awake {
            true => pen.disc(40.0, 68.0, 3.4, INK),
            false => pen.stroke("M35 68q4 4 8 0", 2.6, INK),
        });
        pen.stroke(if self.awake { "M44 76q6 7 12 0" } else { "M48 79h4" }, 2.8, INK);
    }
}

/// The ground behind the flame. Amber would be muddy in the dark.
pub fn warmth(theme: &Theme) -> Color {
    theme.wash(if theme.dark { CORAL } else { AMBER })
}
