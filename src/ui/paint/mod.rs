//! Drawing. Every shape, glyph and picture is a quad under one shader, so a frame is a few draw calls.

mod atlas;
mod batch;
mod fallback;
mod gpu;
mod lettering;
mod pen;
mod renderer;
mod typeface;
mod wrap;

use std::hash::Hash;

use macroquad::color::Color;
use macroquad::math::{Affine2, Rect, Vec2, Vec4, vec2, vec4};

use super::geometry::{Cut, about, around, square};
use super::id::id_of;
use super::theme::WHITE;
use crate::play::Language;
pub use gpu::Gpu;
pub use lettering::Ink;
pub use pen::Pen;
pub use renderer::{Bitmap, Renderer, Sprite, Vertex};
use typeface::Typeface;

/// A picture drawn from curves. It is rasterised once for each value and size, then reused.
pub trait Art: Hash + 'static {
    /// The size of the box that [`Art::draw`] draws in.
    fn extent(&self) -> Vec2 {
        Vec2::splat(100.0)
    }

    fn draw(&self, pen: &mut Pen);
}

/// What applies to everything drawn: see [`crate::ui::Canvas::moved`] and its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Layer {
    pub transform: Affine2,
    pub opacity: f32,
    pub clip: Option<Rect>,
}

impl Layer {
    const PLAIN: Self = Self { transform: Affine2::IDENTITY, opacity: 1.0, clip: None };

    #[inline(never)]
    pub fn moved(self, transform: Affine2) -> Self {
        Self { transform: self.transform * transform, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    #[inline(never)]
    pub fn clipped(self, rect: Rect) -> Self {
        let [a, b] =
            [rect.at(0.0, 0.0), rect.at(1.0, 1.0)].map(|corner| self.transform.transform_point2(corner));
        let rect = around(a.midpoint(b), (b - a).abs());
        Self { clip: Some(self.clip.map_or(rect, |outer| outer.intersect(rect).unwrap_or_default())), ..self }
    }
}

/// A shape's outline width in the shader; these two values mean something else.
const FILLED: f32 = 0.0;
const TEXTURED: f32 = -1.0;

const LARGEST_SPRITE: u32 = 1008;

/// Small pictures are stored pixel for pixel; large ones in steps, so that resizing reuses them.
fn stored_size(pixels: f32) -> u32 {
    let pixels = pixels as u32;
    if pixels <= 192 { pixels } else { pixels.next_multiple_of(16).min(LARGEST_SPRITE) }
}

/// Draws in layout units, which are CSS pixels on all but large screens.
pub struct Painter {
    pub language: Language,
    pub(super) layer: Layer,
    /// Physical pixels in a layout unit.
    scale: f32,
    typeface: Typeface,
    fallback_widths: fallback::Widths,
    /// The screen, in physical pixels.
    size: Vec2,
    renderer: Box<dyn Renderer>,
}

impl Painter {
    pub(super) fn new(renderer: Box<dyn Renderer>) -> Self {
        Self {
            language: Language::English,
            layer: Layer::PLAIN,
            scale: 1.0,
            typeface: Typeface::load(),
            fallback_widths: fallback::Widths::default(),
            size: Vec2::ONE,
            renderer,
        }
    }

    pub(super) fn resize(&mut self, size: Vec2, scale: f32) {
        (self.size, self.scale) = (size, scale);
    }

    pub(super) fn begin(&mut self, background: Color) {
        self.renderer.begin(self.size, background);
    }

    pub(super) fn end(&mut self) {
        self.renderer.end();
    }

    /// A rounded rectangle.
    #[inline(never)]
    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Color) {
        self.shape(rect, radius, FILLED, 0.0, [colour; 2]);
    }

    /// A rounded rectangle that shades from top to bottom.
    #[inline(never)]
    pub fn shade(&mut self, rect: Rect, radius: f32, top: Color, bottom: Color) {
        self.shape(rect, radius, FILLED, 0.0, [top, bottom]);
    }

    /// A line just inside a rounded rectangle's edge.
    #[inline(never)]
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Color) {
        if width > 0.0 {
            self.shape(rect, radius, width * self.scale, 0.0, [colour; 2]);
        }
    }

    /// A rounded rectangle whose edge fades over `blur` each way: a shadow or a glow.
    #[inline(never)]
    pub fn glow(&mut self, rect: Rect, radius: f32, blur: f32, colour: Color) {
        self.shape(rect, radius, FILLED, blur, [colour; 2]);
    }

    #[inline(never)]
    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.fill(square(centre, radius * 2.0), radius, colour);
    }

    #[inline(never)]
    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color) {
        self.outline(square(centre, radius * 2.0), radius, width, colour);
    }

    /// A line with round ends.
    #[inline(never)]
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let (middle, before) = (from.midpoint(to), self.layer.transform);
        self.layer.transform = before * about(middle, Vec2::ONE, (to.y - from.y).atan2(to.x - from.x));
        self.fill(around(middle, vec2(from.distance(to) + width, width)), width, colour);
        self.layer.transform = before;
    }

    /// A picture stretched over `rect`. Each new size is rasterised, so animate with
    /// [`crate::ui::Canvas::moved`] rather than by resizing.
    pub fn art(&mut self, art: impl Art, rect: Rect) {
        self.tinted(art, rect, WHITE);
    }

    /// A picture multiplied by a colour.
    pub fn tinted(&mut self, art: impl Art, rect: Rect, tint: Color) {
        self.picture(id_of(&art), art.extent(), &|pen| art.draw(pen), rect, tint);
    }

    fn picture(&mut self, key: u64, extent: Vec2, draw: &dyn Fn(&mut Pen), rect: Rect, tint: Color) {
        // A cramped layout may leave no room, and a picture with no extent would be scaled without end.
        if !(rect.w > 0.0 && rect.h > 0.0 && extent.min_element() > 0.0) {
            return;
        }
        let pixels = (rect.size() * self.scale).round().max(Vec2::ONE);
        let (width, height) = (stored_size(pixels.x), stored_size(pixels.y));
        let sprite = self.renderer.sprite(key ^ u64::from(width << 16 | height), &|| {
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
        self.quad(rect, sprite.uv, Some(sprite.page), TEXTURED, Vec4::ZERO, [tint; 2]);
    }

    fn shape(&mut self, rect: Rect, radius: f32, outline: f32, blur: f32, colours: [Color; 2]) {
        if rect.w <= 0.0 || rect.h <= 0.0 {
            return;
        }
        let half = rect.size() * self.scale / 2.0;
        let softness = (blur * self.scale).max(0.7);
        let form = vec4(half.x, half.y, (radius * self.scale).clamp(0.0, half.min_element()), softness);
        let reach = around(Vec2::ZERO, (half + softness) * 2.0);
        self.quad(rect.inset(-softness / self.scale), reach, None, outline, form, colours);
    }

    fn quad(
        &mut self,
        rect: Rect,
        uv: Rect,
        page: Option<usize>,
        mode: f32,
        form: Vec4,
        colours: [Color; 2],
    ) {
        let Layer { transform, opacity, clip } = self.layer;
        if opacity * colours[0].a.max(colours[1].a) <= 0.0 {
            return;
        }
        // This runs thousands of times a frame, so it has no loops or closures.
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
        self.renderer.quad(&corners, page, clip);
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
