//! Eyes, noses and mouths, which lie over a [`super::Head`] in the same box.

use crate::play::Animal;
use crate::ui::theme::{CREAM, INK, WHITE, hex};
use crate::ui::{Affine2, Art, Color, Pen, vec2};

const BLUSH: Color = hex(0xFF8E8E);
const BEAK: Color = hex(0xF5A623);
const TONGUE: Color = hex(0xF0708A);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mood {
    #[default]
    Calm,
    Blinking,
    Thinking,
    Gloating,
    Sweating,
    Happy,
    /// Happy for the other player.
    Clapping,
}

#[derive(Hash)]
pub struct Face(pub Animal, pub Mood);

impl Face {
    /// Draws an eye around the origin. The nose is to its right, and `side` is -1 if it is mirrored.
    fn draw_eye(&self, pen: &mut Pen, side: f32) {
        let Self(animal, mood) = *self;
        match animal {
            Animal::Owl => pen.disc(0.0, 0.0, 15.0, CREAM),
            Animal::Frog => pen.disc(0.0, 0.0, 10.5, WHITE),
            Animal::Panda | Animal::Tanuki => pen.disc(0.0, 0.0, 8.0, WHITE),
            Animal::Turtle => pen.stroke("M5 -11Q-5 -15 -13 -6", 5.0, WHITE),
            _ => {}
        }
        let open = |pen: &mut Pen, x: f32, y: f32, size: f32| {
            pen.oval(x, y, 5.4 * size, 6.6 * size, INK);
            pen.disc(x + 1.4 * size * side, y - 2.4 * size, 1.9 * size, WHITE);
        };
        match mood {
            Mood::Calm => open(pen, 0.0, 0.0, 1.0),
            Mood::Blinking => pen.stroke("M-5.5 1q5.5 3.5 11 0", 3.4, INK),
            Mood::Thinking => {
                open(pen, 2.2 * side, -2.0, 0.88);
                pen.stroke(if side > 0.0 { "M-5 -12h10" } else { "M-7 -13q5 -4 10 -1" }, 2.4, INK);
            }
            Mood::Gloating if side > 0.0 => {
                open(pen, 0.0, 0.0, 1.0);
                pen.stroke("M-6 -12q5 -4 10 -1", 2.4, INK);
            }
            Mood::Gloating => pen.stroke("M-5 -4L5 0.5L-5 4", 3.4, INK),
            Mood::Sweating => {
                pen.oval(0.0, 0.0, 7.4, 8.0, INK);
                pen.oval(0.0, 0.0, 5.6, 6.2, WHITE);
                pen.disc(0.6, 0.0, 2.7, INK);
                pen.stroke("M-7 -11L4 -15", 2.6, INK);
            }
            Mood::Happy | Mood::Clapping => pen.stroke("M-5.5 2q5.5 -9 11 0", 4.0, INK),
        }
    }

    /// Draws a mouth whose middle is at the origin.
    fn draw_mouth(&self, pen: &mut Pen, calm: &str) {
        const OPEN: &str = "M-8 -1Q0 1 8 -1Q7 9 0 9Q-7 9 -8 -1Z";
        match self.1 {
            Mood::Calm | Mood::Blinking => pen.stroke(calm, 2.8, INK),
            Mood::Thinking => pen.stroke("M-2 3L6 1.5", 2.8, INK),
            Mood::Gloating => pen.stroke("M-7 2Q3 7 9 -2", 3.0, INK),
            Mood::Sweating => pen.stroke("M-8 4q2.7 -4 5.3 0t5.3 0t5.3 0", 2.6, INK),
            Mood::Happy | Mood::Clapping => {
                pen.plump(OPEN, 1.0, INK);
                pen.oval(0.0, 6.0, 4.4, 2.8, TONGUE);
            }
        }
    }

    /// A beak opens for joy and for fright.
    fn draw_beak(&self, pen: &mut Pen, upper: &str, lower: &str) {
        if matches!(self.1, Mood::Happy | Mood::Clapping | Mood::Sweating) {
            pen.plump(lower, 2.0, hex(0xC9562B));
        }
        pen.plump(upper, 1.8, BEAK);
    }

    fn draw_muzzle(&self, pen: &mut Pen) {
        const CLEFT: &str = "M-8 1Q-3 5 0 -2Q3 5 8 1";
        const SMILE: &str = "M-8 0Q0 8 8 0";
        let mouth = |pen: &mut Pen, y: f32, calm: &str| {
            pen.moved(Affine2::from_translation(vec2(50.0, y)), |pen| self.draw_mouth(pen, calm))
        };
        match self.0 {
            Animal::Owl | Animal::Penguin => self.draw_beak(pen, "M44 72H56L50 80Z", "M46 76H54L50 86Z"),
            Animal::Crane => self.draw_beak(pen, "M43 73H57L50 90Z", "M44 79H56L50 96Z"),
            Animal::Duck => self.draw_beak(pen, "M36 78Q50 67 64 78Q50 86 36 78Z", "M40 80H60Q50 97 40 80Z"),
            Animal::Frog => mouth(pen, 70.0, "M-17 -3Q0 11 17 -3"),
            Animal::Whale | Animal::Bee | Animal::Turtle => mouth(pen, 77.0, SMILE),
            Animal::Boar => {
                pen.both_sides(|pen| pen.plump("M35 86L29 75L38 81Z", 1.6, CREAM));
                pen.oval(50.0, 79.0, 13.0, 9.5, hex(0xFFB3C4));
                pen.both_sides(|pen| pen.oval(45.0, 79.0, 2.3, 3.4, hex(0x6B3A2A)));
            }
            Animal::Dragon => {
                pen.both_sides(|pen| {
                    pen.disc(45.0, 76.5, 1.7, INK);
                    pen.stroke("M31 80Q20 76 16 84T4 86", 2.4, hex(0xFFD873));
                });
                mouth(pen, 83.0, SMILE);
            }
            Animal::Dog | Animal::Fox | Animal::Tanuki | Animal::Panda => {
                mouth(pen, 82.0, CLEFT);
                pen.oval(50.0, 76.0, 5.6, 4.0, INK);
            }
            Animal::Hare | Animal::Cat | Animal::Mouse | Animal::Sheep => {
                if matches!(self.0, Animal::Cat | Animal::Mouse) {
                    pen.both_sides(|pen| pen.stroke("M5 72L19 75M6 83L19 80", 1.8, INK));
                }
                mouth(pen, 81.0, CLEFT);
                pen.oval(50.0, 75.0, 4.6, 3.4, hex(0xEE7C9B));
            }
        }
    }
}

impl Art for Face {
    fn draw(&self, pen: &mut Pen) {
        let (x, y) = if self.0 == Animal::Frog { (19.0, 42.0) } else { (15.0, 64.0) };
        if !matches!(self.0, Animal::Owl | Animal::Panda | Animal::Tanuki) {
            pen.both_sides(|pen| pen.oval(25.0, 76.0, 6.5, 4.5, BLUSH.with_alpha(0.65)));
        }
        for side in [1.0, -1.0] {
            let place = Affine2::from_scale_angle_translation(vec2(side, 1.0), 0.0, vec2(50.0 - x * side, y));
            pen.moved(place, |pen| self.draw_eye(pen, side));
        }
        self.draw_muzzle(pen);
    }
}
