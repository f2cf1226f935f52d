//! Drawing. Every shape, glyph and picture is a quad under one shader, so a frame is a few draw calls.

mod atlas;
mod batch;
mod lettering;
mod pen;
mod typeface;
mod wrap;

use std::hash::Hash;

use macroquad::color::Color;
use macroquad::math::{Affine2, Rect, Vec2, Vec4, vec2, vec4};
use macroquad::models::Vertex;

use super::geometry::{Cut, about, around, square};
use super::key_of;
use super::theme::WHITE;
use crate::play::Language;
use atlas::{Atlas, Sprite};
use batch::Batch;
pub use lettering::Ink;
pub use pen::Pen;
use typeface::Typeface;

/// A picture drawn from curves. It is rasterised once for each value and size, then reused.
pub trait Art: Hash + 'static {
    /// The size of the box that [`Art::draw`] draws in.
    fn extent(&self) -> Vec2 {
        Vec2::splat(100.0)
    }

    fn draw(&self, pen: &mut Pen);
}

/// What applies to everything drawn: see [`crate::ui::Ui::moved`] and its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Layer {
    pub transform: Affine2,
    pub opacity: f32,
    pub clip: Option<Rect>,
}

impl Layer {
    const PLAIN: Self = Self { transform: Affine2::IDENTITY, opacity: 1.0, clip: None };
}

/// A shape's outline width in the shader; these two values mean something else.
const FILLED: f32 = 0.0;
const TEXTURED: f32 = -1.0;

/// Draws in layout units, which are CSS pixels on all but large screens.
pub struct Painter {
    pub language: Language,
    pub(super) layer: Layer,
    /// Physical pixels in a layout unit.
    scale: f32,
    typeface: Typeface,
    atlas: Atlas,
    batch: Batch,
}

impl Painter {
    pub(super) fn new() -> Self {
        Self {
            language: Language::English,
            layer: Layer::PLAIN,
            scale: 1.0,
            typeface: Typeface::unpack(),
            atlas: Atlas::new(),
            batch: Batch::new(),
        }
    }

    pub(super) fn begin(&mut self, pixels: Vec2, scale: f32, background: Color) {
        self.scale = scale;
        self.atlas.make_room();
        self.batch.begin(pixels, background);
    }

    pub(super) fn end(&mut self) {
        self.batch.flush(&self.atlas);
    }

    /// A rounded rectangle.
    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Color) {
        self.shape(rect, radius, FILLED, 0.0, [colour; 2]);
    }

    /// A rounded rectangle that shades from top to bottom.
    pub fn shade(&mut self, rect: Rect, radius: f32, top: Color, bottom: Color) {
        self.shape(rect, radius, FILLED, 0.0, [top, bottom]);
    }

    /// A line just inside a rounded rectangle's edge.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Color) {
        if width > 0.0 {
            self.shape(rect, radius, width * self.scale, 0.0, [colour; 2]);
        }
    }

    /// A rounded rectangle whose edge fades over `blur` each way: a shadow or a glow.
    pub fn glow(&mut self, rect: Rect, radius: f32, blur: f32, colour: Color) {
        self.shape(rect, radius, FILLED, blur, [colour; 2]);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.fill(square(centre, radius * 2.0), radius, colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color) {
        self.outline(square(centre, radius * 2.0), radius, width, colour);
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let (middle, before) = (from.midpoint(to), self.layer.transform);
        self.layer.transform = before * about(middle, Vec2::ONE, (to.y - from.y).atan2(to.x - from.x));
        self.fill(around(middle, vec2(from.distance(to) + width, width)), width, colour);
        self.layer.transform = before;
    }

    /// A picture stretched over `rect`. Each new size is rasterised, so animate with
    /// [`crate::ui::Ui::moved`] rather than by resizing.
    pub fn art(&mut self, art: impl Art, rect: Rect) {
        self.tinted(art, rect, WHITE);
    }

    /// A picture multiplied by a colour.
    pub fn tinted(&mut self, art: impl Art, rect: Rect, tint: Color) {
        self.picture(key_of(&art), art.extent(), &|pen| art.draw(pen), rect, tint);
    }

    /// Not generic, so that the download holds one copy of it.
    #[inline(never)]
    fn picture(&mut self, key: u64, extent: Vec2, draw: &dyn Fn(&mut Pen), rect: Rect, tint: Color) {
        // A cramped layout may leave no room, and a picture with no extent would be scaled without end.
        if !(rect.w > 0.0 && rect.h > 0.0 && extent.min_element() > 0.0) {
            return;
        }
        let pixels = (rect.size() * self.scale).round().max(Vec2::ONE);
        let (width, height) = (atlas::stored_size(pixels.x), atlas::stored_size(pixels.y));
        let sprite = self.atlas.sprite(key ^ u64::from(width << 16 | height), || {
            let mut pen = Pen::new(width, height, extent);
            draw(&mut pen);
            pen.finish()
        });
        let corner = self.snap(rect.center() - pixels / self.scale / 2.0);
        self.sprite(sprite, corner, pixels / self.scale, tint);
    }

    /// The nearest point on the pixel grid, where small pictures and text are sharp.
    fn snap(&self, point: Vec2) -> Vec2 {
        (point * self.scale).round() / self.scale
    }

    /// The quad includes the sprite's clear border, which smooths its edge when it is turned.
    fn sprite(&mut self, sprite: Sprite, corner: Vec2, size: Vec2, tint: Color) {
        let border = size / sprite.pixels;
        let rect = Rect::new(corner.x, corner.y, size.x, size.y).pad(-border.x, -border.y);
        self.batch.use_page(sprite.page, &self.atlas);
        self.quad(rect, sprite.uv, TEXTURED, Vec4::ZERO, [tint; 2]);
    }

    fn shape(&mut self, rect: Rect, radius: f32, outline: f32, blur: f32, colours: [Color; 2]) {
        if rect.w <= 0.0 || rect.h <= 0.0 {
            return;
        }
        let half = rect.size() * self.scale / 2.0;
        let softness = (blur * self.scale).max(0.7);
        let form = vec4(half.x, half.y, (radius * self.scale).clamp(0.0, half.min_element()), softness);
        let reach = around(Vec2::ZERO, (half + softness) * 2.0);
        self.quad(rect.inset(-softness / self.scale), reach, outline, form, colours);
    }

    fn quad(&mut self, rect: Rect, uv: Rect, mode: f32, form: Vec4, colours: [Color; 2]) {
        let Layer { transform, opacity, clip } = self.layer;
        if opacity * colours[0].a.max(colours[1].a) <= 0.0 {
            return;
        }
        // This runs thousands of times a frame in a program compiled for size, so it has no loops or closures.
        let [top, foot] = [premultiplied(colours[0], opacity), premultiplied(colours[1], opacity)];
        let origin = transform.transform_point2(rect.point()) * self.scale;
        let across = transform.x_axis * (rect.w * self.scale);
        let down = transform.y_axis * (rect.h * self.scale);
        let corners = [
            vertex(origin, mode, uv.x, uv.y, top, form),
            vertex(origin + across, mode, uv.x + uv.w, uv.y, top, form),
            vertex(origin + across + down, mode, uv.x + uv.w, uv.y + uv.h, foot, form),
            vertex(origin + down, mode, uv.x, uv.y + uv.h, foot, form),
        ];
        let clip = clip.map(|clip| around(clip.center() * self.scale, clip.size() * self.scale));
        self.batch.push(&corners, clip, &self.atlas);
    }
}

#[inline(always)]
fn premultiplied(Color { r, g, b, a }: Color, opacity: f32) -> [u8; 4] {
    let full = (a * opacity).min(1.0) * 255.0;
    [(r * full) as u8, (g * full) as u8, (b * full) as u8, full as u8]
}

#[inline(always)]
fn vertex(place: Vec2, mode: f32, u: f32, v: f32, color: [u8; 4], normal: Vec4) -> Vertex {
    Vertex { position: place.extend(mode), uv: vec2(u, v), color, normal }
}
