//! The tiles from which a map is drawn.

use std::f32::consts::FRAC_PI_2;

use super::paint::LINE;
use super::tin::flame;
use crate::games::tactics::rules::Terrain;
use crate::play::Rng;
use crate::ui::theme::{WHITE, hex, mix};
use crate::ui::{Affine2, Art, Color, Pen, Vec2, vec2};

pub const GRASS: Color = hex(0xA5D07C);

/// How far a piece reaches beyond its square on each side, in squares. Neighbours overlap by this, so
/// no seam shows at any zoom.
pub const OVERLAP: f32 = 0.04;

fn overlapping(pen: &mut Pen, draw: impl FnOnce(&mut Pen)) {
    let middle = Vec2::splat(50.0);
    pen.moved(crate::ui::about(middle, Vec2::splat(1.0 / (1.0 + 2.0 * OVERLAP)), 0.0), draw);
}

/// The part of a patch of any terrain but grass and wall round the point where four squares meet. Laying these
/// rather than squares rounds a patch's inner corners as well as its outer ones.
#[derive(Hash)]
pub struct Patch {
    pub terrain: Terrain,
    /// Which of the four squares it covers, clockwise from the upper left.
    pub covers: [bool; 4],
}

impl Art for Patch {
    fn draw(&self, pen: &mut Pen) {
        let (inside, shallows, rim) = match self.terrain {
            Terrain::Sand => (0xF3DC9E, 0xF7E6B4, 0xD9BB72),
            Terrain::Water => (0x5BB6E4, 0x9ADAF2, 0x4E9A8E),
            Terrain::Ice => (0xC4E9F8, 0xF2FBFF, 0x86B9DA),
            Terrain::Shallows => (0xC8BC9A, 0xB7D6CC, 0x8FA594),
            Terrain::Flood => (0x62CBC8, 0xB2ECE2, 0x5E9F94),
            Terrain::Brush => (0xC99F54, 0xD6B468, 0x9C7A3A),
            Terrain::Fire => (0x7A4438, 0xC8582E, 0x5A3630),
            _ => (0xB3ABA6, 0xC4BDB6, 0x8E8A82),
        };
        if self.covers == [true; 4] {
            return pen.fill("M0 0H100V100H0Z", hex(inside));
        }
        for turn in 0..4 {
            // Each run of covered squares is drawn once, turned so that it starts at the upper left.
            let covers = |step: usize| self.covers[(turn + step) % 4];
            let (shore, back) = match (covers(0) && !covers(3), covers(1), covers(2)) {
                (false, ..) => continue,
                (_, false, _) => ("M47 -20V8C47 22 50 30 40 40C30 50 22 47 8 47H-20", "V-20Z"),
                (_, _, false) => {
                    ("M120 47H92C78 47 76 51 64 50C50 49 46 43 34 44C22 45 20 47 8 47H-20", "V-20H120Z")
                }
                _ => ("M53 120V92C53 76 52 66 43 57C34 48 24 47 8 47H-20", "V-20H120V120Z"),
            };
            let area = format!("{shore}{back}");
            overlapping(pen, |pen| {
                pen.moved(crate::ui::about(Vec2::splat(50.0), Vec2::ONE, turn as f32 * FRAC_PI_2), |pen| {
                    pen.fill(&area, hex(inside));
                    pen.within(&area, |pen| pen.stroke(shore, 17.0, hex(shallows)));
                    pen.stroke(shore, 4.0, hex(rim));
                });
            });
        }
    }
}

/// How many different textures each terrain has.
pub const VARIANTS: u8 = 8;

/// Tufts, ripples, boulders or waves for one square.
#[derive(Hash)]
pub struct Texture(pub Terrain, pub u8);

impl Art for Texture {
    fn draw(&self, pen: &mut Pen) {
        let Self(terrain, variant) = *self;
        let mut rng = Rng::new(u64::from(variant) + 11);
        let mut spots = [vec2(30.0, 32.0), vec2(69.0, 36.0), vec2(33.0, 70.0), vec2(70.0, 71.0)];
        spots.rotate_left(usize::from(variant % 4));
        for (index, spot) in spots.into_iter().enumerate() {
            let at = spot + vec2(rng.between(-6.0, 6.0), rng.between(-6.0, 6.0));
            let size = Vec2::splat(rng.between(0.85, 1.15));
            pen.moved(Affine2::from_scale_angle_translation(size, 0.0, at), |pen| match (terrain, index) {
                (Terrain::Grass, 0) if variant % 3 == 0 => {
                    flower(pen, if variant == 3 { hex(0xFFC7D6) } else { WHITE })
                }
                (Terrain::Grass, 0 | 3) => {
                    pen.stroke("M-4 4Q-4.5 0 -8 -3M0 4V-6M4 4Q4.5 0 8 -3", 2.4, hex(0x76AB58))
                }
                (Terrain::Sand, 0 | 3) => pen.stroke("M-13 1Q-6 -6 0 -1Q6 4 13 -2", 2.8, hex(0xDDBC70)),
                (Terrain::Sand, _) => pen.stroke("M-5 2v.1M3 -4v.1M6 5v.1", 3.2, hex(0xCFA95E)),
                (Terrain::Ice, 0 | 3) => pen.stroke("M-12 8L6 -10M0 9L11 -2", 3.4, WHITE),
                (Terrain::Ice, 1) if variant % 2 == 0 => {
                    pen.stroke("M-9 -6L-1 0L-3 8M-1 0L9 -2", 1.8, hex(0x8FC3E2))
                }
                (Terrain::Shallows, 0 | 3) => {
                    pen.oval(0.0, 0.0, 16.0, 7.5, hex(0x8FD6D2));
                    pen.stroke("M-7 -1H2", 2.2, WHITE);
                }
                (Terrain::Shallows, 1) if variant % 3 == 0 => {
                    pen.stroke("M0 0V-7M0 0L7 -2M0 0L4 6M0 0L-4 6M0 0L-7 -2", 3.6, hex(0xF2806A))
                }
                (Terrain::Flood, 0 | 3) => pen.stroke("M-14 2q5 -8 9 0q5 -8 9 0q5 -8 9 0", 3.2, WHITE),
                (Terrain::Flood, 1) => pen.stroke("M-4 7Q-8 0 -4 -6M3 7Q7 1 4 -3", 2.8, hex(0x2F9A86)),
                (Terrain::Brush, 0 | 1 | 3) => bush(pen),
                (Terrain::Fire, 2) => pen.stroke("M-5 2v.1M4 -4v.1M6 6v.1", 4.4, hex(0xFFB13B)),
                (Terrain::Fire, _) => flame(pen, 0.0, 17.0, [1.15, 0.8, 0.0, 0.95][index]),
                (Terrain::Water, 0 | 3) => pen.stroke("M-12 0Q-6 6 0 -1Q6 6 12 0", 2.8, hex(0xD5F1FB)),
                (Terrain::Water, 1) if variant == 5 => {
                    pen.fill("M0 0L11 -4A12 9 0 1 0 11 4Z", hex(0x62B26A));
                    pen.disc(-3.0, -3.0, 3.6, hex(0xFFC7D6));
                }
                (Terrain::Rock, 2) => pen.stroke("M-5 2h2M5 -3h1M6 6h.1", 5.0, hex(0x8F8884)),
                (Terrain::Rock, _) => boulder(pen, [1.25, 0.75, 0.0, 0.95][index]),
                _ => {}
            });
        }
    }
}

fn flower(pen: &mut Pen, petals: Color) {
    for petal in 0..5 {
        let at = Vec2::from_angle(petal as f32 * 1.257) * 4.2;
        pen.disc(at.x, at.y, 2.9, petals);
    }
    pen.disc(0.0, 0.0, 2.3, hex(0xF5B82E));
}

fn bush(pen: &mut Pen) {
    let outline = "M-16 11L-19 -2L-11 1L-11 -13L-3 -5L2 -18L6 -5L15 -12L13 0L20 -1L15 11Z";
    pen.plump(outline, 1.8, hex(0x6E4A26));
    pen.fill(outline, hex(0xA8742E));
    pen.stroke("M0 10L1 -8M-2 10L-9 -3M2 10L10 -3", 2.0, hex(0xEBCB7A));
}

fn boulder(pen: &mut Pen, size: f32) {
    pen.moved(Affine2::from_scale(Vec2::splat(size)), |pen| {
        let outline = "M-14 7L-11 -5L-2 -12L9 -9L15 2L12 9Z";
        pen.oval(1.0, 9.0, 17.0, 5.0, LINE.with_alpha(0.2));
        pen.plump(outline, 2.0, hex(0x756E70));
        pen.fill(outline, hex(0x9A9392));
        pen.fill("M-13 3L-11 -5L-2 -12L9 -9L6 -1L-3 2Z", hex(0xDDD8D0));
    });
}

/// A square of brick wall, with battlements unless more wall stands behind it.
#[derive(Hash)]
pub struct Wall {
    /// Whether it joins more wall to the left, above, to the right and below.
    pub joins: [bool; 4],
    pub mossy: bool,
}

impl Art for Wall {
    fn draw(&self, pen: &mut Pen) {
        let (coping, brick, mortar) = (hex(0xEBD9BC), hex(0xB07A62), hex(0x65443E));
        let edge = |side: usize, free: i32, joined: i32| if self.joins[side] { joined } else { free };
        let (left, top, right, foot) =
            (edge(0, 7, -20), edge(1, 22, -20), edge(2, 93, 120), edge(3, 93, 120));
        let block = format!("M{left} {top}H{right}V{foot}H{left}Z");
        overlapping(pen, |pen| {
            pen.plump(&block, 5.0, mortar);
            pen.plump(&block, 1.5, brick);
            pen.within(&block, |pen| {
                pen.fill("M25 40H75V60H25ZM50 60H100V80H50ZM0 20H50V40H0Z", WHITE.with_alpha(0.12));
                let joints = "M-9 0H109M-9 20H109M-9 40H109M-9 60H109M-9 80H109M-9 100H109\
                    M25 0V20M75 0V20M0 20V40M50 20V40M100 20V40M25 40V60M75 40V60M0 60V80M50 60V80M100 60V80M25 80V100M75 80V100";
                pen.stroke(joints, 2.6, mix(brick, mortar, 0.6));
            });
            if !self.joins[1] {
                let crest = format!("M{left} 22H10V6H36V22H64V6H90V22H{right}V33H{left}Z");
                pen.plump(&crest, 5.0, mortar);
                pen.plump(&crest, 1.5, coping);
                pen.stroke(&format!("M{left} 32H{right}"), 4.0, mix(coping, brick, 0.45));
            }
            if self.mossy {
                pen.stroke("M62 86h18M68 78h10M74 70v.1", 11.0, hex(0x5C9C4C));
                pen.stroke("M62 84h3M76 77h2M73 68v.1", 5.0, hex(0x8CC868));
            }
        });
    }
}
