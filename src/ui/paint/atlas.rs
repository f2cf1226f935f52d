//! Glyphs and pictures packed into a few large textures.
//!
//! macroquad's glyph atlas never evicts and corrupts text when it grows mid-frame. This one only adds
//! pages during a frame, and empties itself between frames once resizing has littered it.

use etagere::{BucketedAtlasAllocator, size2};
use macroquad::math::{Rect, vec2};
use macroquad::texture::{Image, Texture2D};

use super::renderer::{Bitmap, Sprite};
use crate::ui::id::IdMap;

const PAGE_PIXELS: u16 = 2048;
/// More pages than this are mostly stale sizes.
const USUAL_PAGES: usize = 3;

pub struct Atlas {
    pages: Vec<(Texture2D, BucketedAtlasAllocator)>,
    sprites: IdMap<Sprite>,
    pages_in_use: usize,
    page_limit: usize,
    just_emptied: bool,
}

impl Atlas {
    pub fn new() -> Self {
        Self {
            pages: Vec::new(),
            sprites: IdMap::default(),
            pages_in_use: 0,
            page_limit: USUAL_PAGES,
            just_emptied: false,
        }
    }

    /// Call between frames.
    pub fn make_room(&mut self) {
        if self.just_emptied {
            // One frame needed all these pages, so emptying at that count would never end.
            self.page_limit = USUAL_PAGES.max(self.pages_in_use + 1);
        }
        self.just_emptied = self.pages_in_use > self.page_limit;
        if self.just_emptied {
            self.sprites.clear();
            self.pages.iter_mut().for_each(|(_, space)| space.clear());
            self.pages_in_use = 0;
        }
    }

    pub fn texture(&self, page: usize) -> Option<Texture2D> {
        self.pages.get(page).map(|(texture, _)| texture.weak_clone())
    }

    pub fn sprite(&mut self, key: u64, draw: impl FnOnce() -> Bitmap) -> Sprite {
        if let Some(&sprite) = self.sprites.get(&key) {
            return sprite;
        }
        let sprite = self.add(&draw());
        self.sprites.insert(key, sprite);
        sprite
    }

    fn add(&mut self, bitmap: &Bitmap) -> Sprite {
        let (width, height) = (bitmap.width as usize + 2, bitmap.height as usize + 2);
        let mut bordered = vec![[0; 4]; width * height];
        for (y, row) in bitmap.pixels.chunks(bitmap.width.max(1) as usize).enumerate() {
            bordered[(y + 1) * width + 1..][..row.len()].copy_from_slice(row);
        }
        let (page, x, y) = self.allocate(width as i32, height as i32);
        let image = Image { bytes: bordered.into_flattened(), width: width as u16, height: height as u16 };
        self.pages[page].0.update_part(&image, x, y, width as i32, height as i32);
        self.pages_in_use = self.pages_in_use.max(page + 1);
        let [x, y, width, height] =
            [x as f32, y as f32, width as f32, height as f32].map(|n| n / f32::from(PAGE_PIXELS));
        Sprite {
            page,
            uv: Rect::new(x, y, width, height),
            pixels: vec2(bitmap.width as f32, bitmap.height as f32),
        }
    }

    fn allocate(&mut self, width: i32, height: i32) -> (usize, i32, i32) {
        for (page, (_, space)) in self.pages.iter_mut().enumerate() {
            if let Some(found) = space.allocate(size2(width, height)) {
                return (page, found.rectangle.min.x, found.rectangle.min.y);
            }
        }
        let clear = vec![0; usize::from(PAGE_PIXELS).pow(2) * 4];
        let space = BucketedAtlasAllocator::new(size2(PAGE_PIXELS.into(), PAGE_PIXELS.into()));
        self.pages.push((Texture2D::from_rgba8(PAGE_PIXELS, PAGE_PIXELS, &clear), space));
        self.allocate(width, height)
    }
}
