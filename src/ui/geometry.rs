//! Layout by cutting rectangles.

use macroquad::math::{Affine2, Rect, Vec2, vec2};

pub fn around(centre: Vec2, size: Vec2) -> Rect {
    Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}

pub fn square(centre: Vec2, side: f32) -> Rect {
    around(centre, Vec2::splat(side))
}

/// Scales, then turns clockwise by radians, keeping `pivot` in place.
#[inline(never)]
pub fn about(pivot: Vec2, scale: Vec2, turn: f32) -> Affine2 {
    Affine2::from_scale_angle_translation(scale, turn, pivot) * Affine2::from_translation(-pivot)
}

/// The `cut_` methods take a strip off one side and leave the rest in `self`.
pub trait Cut: Sized {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// Smaller by `x` at each side and `y` at top and bottom; larger if they are negative.
    fn pad(self, x: f32, y: f32) -> Rect;
    /// No wider than `width`, about the same centre.
    fn narrowed(self, width: f32) -> Rect;
    /// The largest centred rectangle whose width is `aspect` times its height.
    fn fit(self, aspect: f32) -> Rect;
    /// The point at these fractions of the width and height.
    fn at(self, x: f32, y: f32) -> Vec2;
    /// One cell of an even grid of `columns` by `rows`, counted row by row.
    fn cell(self, index: usize, columns: usize, rows: usize, gap: f32) -> Rect;

    fn inset(self, by: f32) -> Rect {
        self.pad(by, by)
    }
}

impl Cut for Rect {
    #[inline(never)]
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = Rect { h: height.min(self.h), ..*self };
        (self.y, self.h) = (self.y + strip.h, self.h - strip.h);
        strip
    }

    #[inline(never)]
    fn cut_bottom(&mut self, height: f32) -> Rect {
        let height = height.min(self.h);
        self.h -= height;
        Rect { y: self.bottom(), h: height, ..*self }
    }

    #[inline(never)]
    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = Rect { w: width.min(self.w), ..*self };
        (self.x, self.w) = (self.x + strip.w, self.w - strip.w);
        strip
    }

    #[inline(never)]
    fn cut_right(&mut self, width: f32) -> Rect {
        let width = width.min(self.w);
        self.w -= width;
        Rect { x: self.right(), w: width, ..*self }
    }

    #[inline(never)]
    fn pad(self, x: f32, y: f32) -> Rect {
        around(self.center(), (self.size() - 2.0 * vec2(x, y)).max(Vec2::ZERO))
    }

    #[inline(never)]
    fn narrowed(self, width: f32) -> Rect {
        self.pad((self.w - width).max(0.0) / 2.0, 0.0)
    }

    #[inline(never)]
    fn fit(self, aspect: f32) -> Rect {
        let height = self.h.min(self.w / aspect);
        around(self.center(), vec2(height * aspect, height))
    }

    #[inline(never)]
    fn at(self, x: f32, y: f32) -> Vec2 {
        self.point() + self.size() * vec2(x, y)
    }

    #[inline(never)]
    fn cell(self, index: usize, columns: usize, rows: usize, gap: f32) -> Rect {
        let pitch = (self.size() + gap) / vec2(columns as f32, rows as f32);
        let corner = self.point() + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::new(corner.x, corner.y, (pitch.x - gap).max(0.0), (pitch.y - gap).max(0.0))
    }
}

/// Whether a screen is sideways and so low that a sheet has room for four rows at most.
pub fn is_low(safe: Rect) -> bool {
    safe.h < 500.0 && safe.w > safe.h
}
