//! The seam between painting and the screen. The program draws with [`super::Gpu`]; tests need no window.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};
pub use macroquad::models::Vertex;

/// Premultiplied RGBA pixels.
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<[u8; 4]>,
}

/// Where a renderer keeps a bitmap.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub page: usize,
    /// Includes a clear border of one pixel.
    pub uv: Rect,
    pub pixels: Vec2,
}

/// It works in physical pixels.
pub trait Renderer {
    fn begin(&mut self, size: Vec2, background: Color);

    /// The sprite with this id. `draw` is called only if the renderer does not have it yet.
    fn sprite(&mut self, id: u64, draw: &dyn Fn() -> Bitmap) -> Sprite;

    /// Draws a sprite from a page, or else a rounded rectangle, on corners that run clockwise from the top left.
    ///
    /// For a shape, a vertex's `uv` is in pixels from its centre, its `position.z` is the outline's width
    /// or 0 if it is filled, and its `normal` holds the half size, the corner radius and the softness.
    fn quad(&mut self, corners: &[Vertex; 4], page: Option<usize>, clip: Option<Rect>);

    fn end(&mut self);
}
