//! The pieces from which every card's picture is put together. The team attacks to the right. Its players are
//! round and blue, and its opponents are square and red.

use crate::ui::theme::{INK, WHITE, hex};
use crate::ui::{Color, Pen, Vec2, vec2};

pub const GRASS: Color = hex(0x5DAE5B);
pub const YELLOW: Color = hex(0xFFE14D);
const OURS: Color = hex(0x1F6FD0);
const THEIRS: Color = hex(0xE5483B);
const TILE: &str = "M18 0H82Q100 0 100 18V82Q100 100 82 100H18Q0 100 0 82V18Q0 0 18 0Z";
const LINE: f32 = 7.0;

type Place = (u8, u8);

fn place((x, y): Place) -> Vec2 {
    vec2(x.into(), y.into())
}

pub enum Piece {
    Us(u8, u8),
    Them(u8, u8),
    Ball(u8, u8),
    /// A player's way, and the ball's along the grass.
    Run(Place, Place),
    Kick(Place, Place),
    /// The ball's way through the air, bent toward the middle place.
    Loft(Place, Place, Place),
    OurGoal,
    TheirGoal,
    /// The halfway line and the centre circle.
    Halfway,
    /// A lit patch of grass, a white line and a yellow shape, each as a path.
    Zone(&'static str),
    Chalk(&'static str),
    Sign(&'static str),
}

fn arrow(pen: &mut Pen, [from, bend, to]: [Vec2; 3], colour: Color) {
    let back = (bend - to).normalize_or_zero() * 15.0;
    let [left, right] = [-0.65, 0.65].map(|turn| to + Vec2::from_angle(turn).rotate(back));
    let [from, bend, to, left, right] =
        [from, bend, to, left, right].map(|at| format!("{} {}", at.x.round() as i32, at.y.round() as i32));
    pen.stroke(&format!("M{from}Q{bend} {to}M{left}L{to}L{right}"), LINE, colour);
}

fn goal(pen: &mut Pen, frame: &str) {
    pen.fill(frame, WHITE.with_alpha(0.45));
    pen.stroke(frame, 5.0, WHITE);
}

impl Piece {
    fn draw(&self, pen: &mut Pen) {
        match *self {
            Self::Us(x, y) => {
                pen.disc(x.into(), y.into(), 13.5, WHITE);
                pen.disc(x.into(), y.into(), 10.0, OURS);
            }
            Self::Them(x, y) => {
                let square = format!("M{x} {y}m-6 -6h12v12h-12Z");
                pen.plump(&square, 6.0, WHITE);
                pen.plump(&square, 2.8, THEIRS);
            }
            Self::Ball(x, y) => {
                for (radius, colour) in [(9.0, INK), (6.8, WHITE), (2.8, INK)] {
                    pen.disc(x.into(), y.into(), radius, colour);
                }
            }
            Self::Run(from, to) => arrow(pen, [from, from, to].map(place), WHITE),
            Self::Kick(from, to) => arrow(pen, [from, from, to].map(place), YELLOW),
            Self::Loft(from, bend, to) => arrow(pen, [from, bend, to].map(place), YELLOW),
            Self::OurGoal => goal(pen, "M0 26H13V74H0Z"),
            Self::TheirGoal => goal(pen, "M100 26H87V74H100Z"),
            Self::Halfway => pen.stroke("M50 0V100M35 50A15 15 0 0 1 65 50A15 15 0 0 1 35 50", 3.5, WHITE),
            Self::Zone(path) => pen.fill(path, YELLOW.with_alpha(0.8)),
            Self::Chalk(path) => pen.stroke(path, 6.0, WHITE),
            Self::Sign(path) => pen.plump(path, 2.0, YELLOW),
        }
    }
}

/// Draws pieces on a tile of grass, each over those before it.
pub fn sketch(pen: &mut Pen, pieces: &[Piece]) {
    pen.fill(TILE, GRASS);
    pen.within(TILE, |pen| pieces.iter().for_each(|piece| piece.draw(pen)));
}
