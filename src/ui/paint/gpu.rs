//! Drawing in macroquad's window.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use super::atlas::Atlas;
use super::batch::Batch;
use super::renderer::{Bitmap, Renderer, Sprite, Vertex};

pub struct Gpu {
    atlas: Atlas,
    batch: Batch,
}

impl Gpu {
    /// The window must be open.
    pub fn open() -> Self {
        Self { atlas: Atlas::new(), batch: Batch::new() }
    }
}

impl Renderer for Gpu {
    fn begin(&mut self, size: Vec2, background: Color) {
        self.atlas.make_room();
        self.batch.begin(size, background);
    }

    fn sprite(&mut self, id: u64, draw: &dyn Fn() -> Bitmap) -> Sprite {
        self.atlas.sprite(id, draw)
    }

    fn quad(&mut self, corners: &[Vertex; 4], page: Option<usize>, clip: Option<Rect>) {
        if let Some(page) = page {
            self.batch.use_page(page, &self.atlas);
        }
        self.batch.push(corners, clip, &self.atlas);
    }

    fn end(&mut self) {
        self.batch.flush(&self.atlas);
    }
}
