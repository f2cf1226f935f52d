//! A flower with a petal for each pleasure. `web/icon.svg` is the same drawing.

use crate::ui::theme::{AMBER, CORAL, CREAM, INK, LEAF, PLUM, SKY};
use crate::ui::{Art, Pen};

#[derive(Hash)]
pub struct Logo;

impl Art for Logo {
    fn draw(&self, pen: &mut Pen) {
        let petals = [
            (50.0, 25.0, CORAL),
            (76.0, 44.0, AMBER),
            (66.0, 74.0, LEAF),
            (34.0, 74.0, SKY),
            (24.0, 44.0, PLUM),
        ];
        for (x, y, colour) in petals {
            pen.disc(x, y, 21.0, colour);
        }
        pen.disc(50.0, 52.0, 21.0, CREAM);
        pen.both_sides(|pen| pen.disc(42.0, 49.0, 2.8, INK));
        pen.stroke("M43 57q7 7 14 0", 2.8, INK);
    }
}
