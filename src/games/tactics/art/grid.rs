//! Where the squares of a map are on screen.

use crate::games::tactics::rules::{Map, Square};
use crate::ui::theme::WHITE;
use crate::ui::{Affine2, Art, Canvas, Color, Cut, Rect, Vec2, square, vec2};

/// The middle of a square, measured in squares from the map's upper left corner.
pub fn middle(at: Square) -> Vec2 {
    vec2(at.x.into(), at.y.into()) + 0.5
}

#[derive(Clone, Copy, Default)]
pub struct Grid {
    /// The map's upper left corner.
    pub origin: Vec2,
    /// The side of a square.
    pub cell: f32,
    /// The part of the screen in which the map shows.
    pub window: Rect,
}

impl Grid {
    /// A whole map, as large as fits.
    pub fn fitting(area: Rect, map: &Map) -> Self {
        let extent = vec2(map.width().into(), map.height().into());
        let cell = (area.size() / extent).min_element().floor().max(1.0);
        let window = crate::ui::around(area.center(), extent * cell);
        Self { origin: window.point(), cell, window }
    }

    pub fn point(&self, place: Vec2) -> Vec2 {
        self.origin + place * self.cell
    }

    pub fn centre(&self, at: Square) -> Vec2 {
        self.point(middle(at))
    }

    pub fn rect(&self, at: Square) -> Rect {
        square(self.centre(at), self.cell)
    }

    pub fn square_at(&self, point: Vec2) -> Option<Square> {
        let place = (point - self.origin) / self.cell;
        self.window.inset(0.01).contains(point).then(|| Square::new(place.x as u8, place.y as u8))
    }

    /// The first and last of the squares that show.
    pub fn corners(&self) -> [Square; 2] {
        let inner = self.window.inset(0.1);
        [inner.point(), inner.at(1.0, 1.0)].map(|corner| self.square_at(corner).unwrap_or_default())
    }

    /// The squares that show, in reading order.
    pub fn visible(&self) -> impl Iterator<Item = Square> + use<> {
        let [first, last] = self.corners();
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Square::new(x, y)))
    }

    pub fn shows(&self, at: Square) -> bool {
        self.window.overlaps(&self.rect(at))
    }

    /// Draws a picture `size` squares wide round a point of the screen.
    pub fn put(&self, canvas: &mut Canvas, art: impl Art, centre: Vec2, size: f32) {
        self.tint(canvas, art, centre, size, WHITE);
    }

    pub fn tint(&self, canvas: &mut Canvas, art: impl Art, centre: Vec2, size: f32, colour: Color) {
        if self.cell.fract() == 0.0 {
            return canvas.tinted(art, square(centre, self.cell * size), colour);
        }
        // A pinch passes through every size. Pictures are therefore cached at a few sizes and scaled between
        // them.
        let stored = ((self.cell.log2() * 2.0).ceil() / 2.0).exp2();
        let transform = Affine2::from_scale_angle_translation(Vec2::splat(self.cell / stored), 0.0, centre);
        canvas.moved(transform, |canvas| canvas.tinted(art, square(Vec2::ZERO, stored * size), colour));
    }
}
