//! Each team's shirt and supporters.

use crate::games::soccer::rules::{Kit, Pattern};
use crate::play::Animal;
use crate::ui::cast::{Face, Head, Mood, edged, fur};
use crate::ui::{Art, Color, Pen, Vec2, about, vec2};

pub fn rgb([red, green, blue]: [u8; 3]) -> Color {
    Color::from_rgba(red, green, blue, u8::MAX)
}

#[derive(Hash)]
pub struct Shirt(pub Kit);

impl Art for Shirt {
    fn draw(&self, pen: &mut Pen) {
        const BODY: &str = "M30 8H70Q90 14 91 44V80Q91 92 78 92H22Q9 92 9 80V44Q10 14 30 8Z";
        let kit = self.0;
        edged(pen, BODY, rgb(kit.main()));
        let trim = match kit.pattern {
            Pattern::Plain => "M20 0H80L50 38Z",
            Pattern::Stripes => "M24 0H41V99H24ZM59 0H76V99H59Z",
            Pattern::Hoops => "M0 32H99V48H0ZM0 64H99V80H0Z",
            Pattern::Halves => "M50 0H99V99H50Z",
            Pattern::Sash => "M0 12L22 4L99 76V99H86Z",
            Pattern::Quarters => "M50 0H99V56H50ZM0 56H50V99H0Z",
            Pattern::Chevron => "M0 26L50 56L99 26V50L50 80L0 50Z",
            Pattern::Spot => "M29 57A21 21 0 0 1 71 57A21 21 0 0 1 29 57Z",
        };
        pen.within(BODY, |pen| pen.fill(trim, rgb(kit.trim())));
    }
}

/// A supporter, seen from the chest up.
#[derive(Hash)]
pub struct Fan {
    pub animal: Animal,
    pub kit: Kit,
    pub cheering: bool,
}

impl Art for Fan {
    fn draw(&self, pen: &mut Pen) {
        let Self { animal, kit, cheering } = *self;
        if cheering {
            pen.both_sides(|pen| pen.stroke("M30 82L8 48", 13.0, fur(animal)));
        }
        pen.plump("M28 94V80Q50 58 72 80V94Z", 5.0, rgb(kit.main()));
        pen.moved(about(vec2(50.0, 0.0), Vec2::splat(0.8), 0.0), |pen| {
            Head(animal).draw(pen);
            Face(animal, if cheering { Mood::Happy } else { Mood::Calm }).draw(pen);
        });
    }
}
