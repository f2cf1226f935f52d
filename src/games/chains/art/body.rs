//! A blob without its face. Each colour has an outline of its own.

use std::f32::consts::FRAC_PI_2;

use crate::games::chains::rules::Side;
use crate::games::chains::rules::field::{Cell, Colour};
use crate::ui::theme::{WHITE, hex, mix};
use crate::ui::{Affine2, Art, Color, Pen, Vec2, about};

/// How far a body is drawn past each edge of its cell, in cells, so that necks overlap.
pub(super) const BLEED: f32 = 0.05;

const NECK: &str = "M50 17H72Q86 27 100 27H112V73H100Q86 73 72 83H50Z";
const OUTLINE: f32 = 3.0;

/// The sides on which a blob is joined to a neighbour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Necks([bool; 4]);

impl Necks {
    pub fn on(is_joined: impl FnMut(Side) -> bool) -> Self {
        Self(Side::ALL.map(is_joined))
    }
}

/// A cell's shadow, its own colour and its light.
pub(super) fn shades(cell: Cell) -> [Color; 3] {
    match cell {
        Cell::Blob(Colour::Red) => [0x94122A, 0xF03A44, 0xFF8F86],
        Cell::Blob(Colour::Blue) => [0x1755A6, 0x45A8FF, 0xA8E4FF],
        Cell::Blob(Colour::Yellow) => [0xB06A08, 0xFFCB2E, 0xFFF3A3],
        Cell::Blob(Colour::Green) => [0x147A4C, 0x55E08C, 0xC4FAC0],
        Cell::Blob(Colour::Purple) => [0x4E1896, 0x9440E8, 0xCF92FF],
        Cell::Garbage | Cell::Empty => [0x66688A, 0xB9BDD3, 0xF0F2FB],
    }
    .map(hex)
}

/// A cell's own colour.
pub fn tint(cell: Cell) -> Color {
    shades(cell)[1]
}

/// The outline of a cell. Red is a ball, blue a drop, yellow a tufted chick, green a rounded block, purple a
/// cat and garbage a pebble.
fn silhouette(cell: Cell) -> &'static str {
    match cell {
        Cell::Blob(Colour::Red) => "M50 7C76 7 95 27 95 53C95 79 77 94 50 94C23 94 5 79 5 53C5 27 24 7 50 7Z",
        Cell::Blob(Colour::Blue) => {
            "M53 1C60 17 95 25 95 58C95 81 76 94 50 94C24 94 5 81 5 58C5 24 41 20 53 1Z"
        }
        Cell::Blob(Colour::Yellow) => {
            "M50 1L60 13L73 6L76 21C88 29 95 41 95 56C95 80 76 94 50 94C24 94 5 80 5 56C5 41 12 29 24 21\
             L27 6L40 13Z"
        }
        Cell::Blob(Colour::Green) => {
            "M50 9C85 9 94 16 94 52C94 87 85 94 50 94C15 94 6 87 6 52C6 16 15 9 50 9Z"
        }
        Cell::Blob(Colour::Purple) => {
            "M13 4Q28 5 37 15Q50 12 63 15Q72 5 87 4Q93 18 90 33Q95 43 95 56C95 80 76 94 50 94\
             C24 94 5 80 5 56Q5 43 10 33Q7 18 13 4Z"
        }
        Cell::Garbage | Cell::Empty => {
            "M50 14C73 14 90 31 90 55C90 79 73 93 50 93C27 93 10 79 10 55C10 31 27 14 50 14Z"
        }
    }
}

#[derive(Clone, Copy, Hash)]
pub(super) struct Body {
    pub cell: Cell,
    pub necks: Necks,
    /// Whether the body is plain white, to be tinted for a flash or a ghost.
    pub blank: bool,
}

impl Body {
    fn mass(self, pen: &mut Pen, grown: f32, colour: Color) {
        pen.plump(silhouette(self.cell), grown, colour);
        for side in Side::ALL.into_iter().filter(|&side| self.necks.0[side as usize]) {
            let turn = about(Vec2::splat(50.0), Vec2::ONE, (side as u8 as f32 - 1.0) * FRAC_PI_2);
            pen.moved(turn, |pen| pen.plump(NECK, grown, colour));
        }
    }

    fn paint(self, pen: &mut Pen) {
        if self.blank {
            return self.mass(pen, OUTLINE, WHITE);
        }
        let [shadow, own, light] = shades(self.cell);
        let underside = mix(own, shadow, 0.26);
        self.mass(pen, OUTLINE, shadow);
        self.mass(pen, 0.2, underside);
        pen.within(silhouette(self.cell), |pen| {
            pen.oval(48.0, 42.0, 46.0, 44.0, mix(own, underside, 0.5));
            pen.oval(47.0, 39.0, 43.0, 42.0, own);
            for radius in [34.0, 28.0, 22.0, 16.0] {
                pen.oval(42.0, 34.0, radius * 1.1, radius * 0.9, light.with_alpha(0.13));
            }
            pen.stroke("M36 87Q62 92 80 77", 3.5, light.with_alpha(0.45));
        });
        pen.stroke("M22 38Q26 29 35 25", 7.0, WHITE.with_alpha(0.88));
        pen.disc(45.5, 22.5, 3.0, WHITE.with_alpha(0.88));
    }
}

impl Art for Body {
    fn extent(&self) -> Vec2 {
        Vec2::splat(100.0 + 200.0 * BLEED)
    }

    fn draw(&self, pen: &mut Pen) {
        pen.moved(Affine2::from_translation(Vec2::splat(100.0 * BLEED)), |pen| self.paint(pen));
    }
}

#[cfg(test)]
mod tests {
    use crate::ui::{Vec3, vec3};

    use super::*;

    /// The CIELAB colour that somebody with this vision sees.
    fn seen(colour: Color, vision: [[f32; 3]; 3]) -> Vec3 {
        const XYZ: [[f32; 3]; 3] = [[0.434, 0.376, 0.19], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];
        let through = |rows: [[f32; 3]; 3], light: Vec3| {
            Vec3::from(rows.map(|row| light.dot(row.into()).clamp(0.0, 1.0)))
        };
        let linear = ((vec3(colour.r, colour.g, colour.b) + 0.055) / 1.055).powf(2.4);
        let Vec3 { x, y, z } = through(XYZ, through(vision, linear)).powf(1.0 / 3.0);
        vec3(116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z))
    }

    #[test]
    fn colours_stay_apart_for_colour_blind_players() {
        // Protanopia, deuteranopia and tritanopia, as matrices on linear light.
        let visions = [
            [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
            [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
            [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
        ];
        let cells: Vec<Cell> = Colour::ALL.map(Cell::Blob).into_iter().chain([Cell::Garbage]).collect();
        for (index, &cell) in cells.iter().enumerate() {
            for (&other, vision) in
                cells[..index].iter().flat_map(|other| visions.map(|vision| (other, vision)))
            {
                let apart = seen(tint(cell), vision).distance(seen(tint(other), vision));
                assert!(apart > 20.0, "{cell:?} and {other:?} are {apart} apart");
            }
        }
    }
}
