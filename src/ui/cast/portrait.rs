//! An animal's head and shoulders on a round badge.

use super::face::{Face, Mood};
use super::head::{Head, edged, fur};
use crate::play::Animal;
use crate::ui::theme::{AMBER, CORAL, INK, LEAF, PLUM, SKY, WHITE, hex, mix};
use crate::ui::{Affine2, Art, Color, Pen, Vec2, vec2};

const BADGE: &str = "M4 50A46 46 0 0 1 96 50A46 46 0 0 1 4 50Z";

#[derive(Hash)]
pub struct Portrait(pub Animal, pub Mood);

/// The colour of the badge and, darker, of the scarf. It sets off the fur.
fn ground(animal: Animal) -> Color {
    use Animal::*;
    match animal {
        Dog | Duck | Crane | Boar => SKY,
        Sheep | Fox | Panda => LEAF,
        Hare | Frog | Cat | Turtle => CORAL,
        Mouse | Penguin | Whale | Owl => AMBER,
        Bee | Tanuki | Dragon => PLUM,
    }
}

impl Portrait {
    /// What shows the mood from across a room.
    fn draw_sign(&self, pen: &mut Pen) {
        let paw = |pen: &mut Pen, x: f32, y: f32| {
            pen.disc(x, y, 9.4, mix(fur(self.0), INK, 0.68));
            pen.disc(x, y, 7.0, fur(self.0));
        };
        match self.1 {
            Mood::Calm | Mood::Blinking => {}
            Mood::Thinking => {
                paw(pen, 66.0, 84.0);
                for (x, y, radius) in [(82.0, 31.0, 3.0), (88.0, 14.0, 8.0)] {
                    pen.disc(x, y, radius + 2.0, hex(0x7C768C));
                    pen.disc(x, y, radius, WHITE);
                }
            }
            Mood::Gloating => pen.moved(
                Affine2::from_scale_angle_translation(Vec2::splat(0.7), 0.0, vec2(85.0, 24.0)),
                |pen| edged(pen, "M0 -16Q2 -2 14 0Q2 2 0 16Q-2 2 -14 0Q-2 -2 0 -16Z", hex(0xFFE07A)),
            ),
            Mood::Sweating => pen.moved(
                Affine2::from_scale_angle_translation(Vec2::splat(0.7), -0.2, vec2(83.0, 36.0)),
                |pen| edged(pen, "M0 -17Q11 0 11 6A11 11 0 0 1 -11 6Q-11 0 0 -17Z", hex(0x9FDCFF)),
            ),
            Mood::Happy => pen.both_sides(|pen| paw(pen, 12.0, 72.0)),
            Mood::Clapping => pen.both_sides(|pen| {
                paw(pen, 42.0, 89.0);
                pen.stroke("M28 84L22 81M27 92L21 93", 2.6, hex(0xFFE07A));
            }),
        }
    }
}

impl Art for Portrait {
    fn draw(&self, pen: &mut Pen) {
        let Self(animal, mood) = *self;
        pen.disc(50.0, 50.0, 50.0, WHITE);
        pen.fill(BADGE, mix(ground(animal), WHITE, 0.5));
        pen.within(BADGE, |pen| edged(pen, "M20 104Q22 76 50 76Q78 76 80 104Z", ground(animal)));
        pen.moved(Affine2::from_scale_angle_translation(Vec2::splat(0.86), 0.0, vec2(7.0, 1.0)), |pen| {
            Head(animal).draw(pen);
            Face(animal, mood).draw(pen);
        });
        self.draw_sign(pen);
    }
}
