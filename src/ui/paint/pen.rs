//! What [`super::Art`] is drawn with. Paths are SVG path data.

use macroquad::color::Color;
use macroquad::math::{Affine2, Vec2, vec2};
use zeno::{Cap, Command, Fill, Join, Mask, PathBuilder, PathData, Placement, Stroke, Style, Transform};

use super::renderer::Bitmap;
use crate::ui::theme::WHITE;

pub struct Pen {
    bitmap: Bitmap,
    extent: Vec2,
    transform: Affine2,
    /// How much of each pixel may be drawn on.
    clip: Option<Vec<u8>>,
}

fn times(a: u8, b: u8) -> u8 {
    ((u16::from(a) * u16::from(b) + 127) / 255) as u8
}

#[inline(never)]
fn parse(path: &str) -> Vec<Command> {
    debug_assert_eq!(zeno::validate_svg(path), Ok(()), "{path}");
    path.commands().collect()
}

impl Pen {
    pub(super) fn new(width: u32, height: u32, extent: Vec2) -> Self {
        Self {
            bitmap: Bitmap { width, height, pixels: vec![[0; 4]; (width * height) as usize] },
            extent,
            transform: Affine2::from_scale(vec2(width as f32, height as f32) / extent),
            clip: None,
        }
    }

    pub(super) fn finish(self) -> Bitmap {
        self.bitmap
    }

    #[inline(never)]
    pub fn fill(&mut self, path: &str, colour: Color) {
        self.paint(&parse(path), Fill::NonZero.into(), colour);
    }

    pub(super) fn letter(&mut self, outline: &[Command]) {
        self.paint(outline, Fill::NonZero.into(), WHITE);
    }

    /// A line with round ends and corners.
    #[inline(never)]
    pub fn stroke(&mut self, path: &str, width: f32, colour: Color) {
        self.paint(&parse(path), (*Stroke::new(width).cap(Cap::Round).join(Join::Round)).into(), colour);
    }

    /// A shape grown by `radius`, which rounds its corners. The colour should be opaque.
    #[inline(never)]
    pub fn plump(&mut self, path: &str, radius: f32, colour: Color) {
        self.fill(path, colour);
        self.stroke(path, radius * 2.0, colour);
    }

    #[inline(never)]
    pub fn oval(&mut self, x: f32, y: f32, radius_x: f32, radius_y: f32, colour: Color) {
        let mut path = Vec::new();
        path.add_ellipse((x, y), radius_x, radius_y);
        self.paint(&path, Fill::NonZero.into(), colour);
    }

    #[inline(never)]
    pub fn disc(&mut self, x: f32, y: f32, radius: f32, colour: Color) {
        self.oval(x, y, radius, radius, colour);
    }

    pub fn moved(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self)) {
        let before = self.transform;
        self.transform = before * transform;
        draw(self);
        self.transform = before;
    }

    /// Draws something and its mirror image across the middle of the box.
    pub fn both_sides(&mut self, draw: impl Fn(&mut Self)) {
        draw(self);
        self.moved(
            Affine2::from_scale_angle_translation(vec2(-1.0, 1.0), 0.0, vec2(self.extent.x, 0.0)),
            draw,
        );
    }

    /// Draws only inside a path.
    pub fn within(&mut self, path: &str, draw: impl FnOnce(&mut Self)) {
        let mut clip = vec![0; self.bitmap.pixels.len()];
        self.cover(&parse(path), Fill::NonZero.into(), |_, index, cover| clip[index] = cover);
        let before = self.clip.replace(clip);
        draw(self);
        self.clip = before;
    }

    fn paint(&mut self, path: &[Command], style: Style, colour: Color) {
        let [red, green, blue, alpha]: [u8; 4] = colour.into();
        let source = [red, green, blue, u8::MAX];
        self.cover(path, style, |pixels, index, cover| match times(cover, alpha) {
            u8::MAX => pixels[index] = source,
            share => {
                let blend =
                    |i: usize| times(source[i], share).saturating_add(times(pixels[index][i], !share));
                pixels[index] = std::array::from_fn(blend);
            }
        });
    }

    /// Calls `visit` with each pixel that a shape touches and how much of it is covered.
    fn cover(&mut self, path: &[Command], style: Style, mut visit: impl FnMut(&mut [[u8; 4]], usize, u8)) {
        let [xx, xy, yx, yy, x, y] = self.transform.to_cols_array();
        let transform = Transform::new(xx, xy, yx, yy, x, y);
        let (mask, Placement { left, top, width, .. }) =
            Mask::new(path).style(style).transform(Some(transform)).render();
        let (columns, rows) = (self.bitmap.width as i32, self.bitmap.height as i32);
        for (y, line) in
            (top..).zip(mask.chunks(width.max(1) as usize)).filter(|(y, _)| (0..rows).contains(y))
        {
            for (x, &cover) in
                (left..).zip(line).filter(|&(x, &cover)| cover > 0 && (0..columns).contains(&x))
            {
                let index = (y * columns + x) as usize;
                let cover = self.clip.as_ref().map_or(cover, |clip| times(cover, clip[index]));
                visit(&mut self.bitmap.pixels, index, cover);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paint_is_mirrored_clipped_and_kept_on_the_page() {
        let mut pen = Pen::new(4, 2, vec2(40.0, 20.0));
        pen.within("M0 0H40V10H0Z", |pen| pen.both_sides(|pen| pen.fill("M-50 -50H10V90H-50Z", WHITE)));
        let alphas: Vec<u8> = pen.finish().pixels.iter().map(|pixel| pixel[3]).collect();
        assert_eq!(alphas, [255, 0, 0, 255, 0, 0, 0, 0]);
    }
}
