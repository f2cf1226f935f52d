//! Painting with no window: nothing at all, or on request the same pixels as the shader.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use goraku::ui::paint::{Bitmap, Renderer, Sprite, Vertex};
use goraku::ui::{Color, Rect, Vec2, vec2};

/// The screen's pixels, while a test wants them.
pub type Film = Rc<RefCell<Option<Bitmap>>>;

pub struct Software {
    film: Film,
    bitmaps: Vec<Bitmap>,
    pages: HashMap<u64, usize>,
}

impl Software {
    pub fn new(film: Film) -> Self {
        Self { film, bitmaps: Vec::new(), pages: HashMap::new() }
    }
}

/// The colour of a bitmap with a clear border, at a point from (0, 0) to (1, 1).
fn sample(bitmap: &Bitmap, uv: Vec2) -> [f32; 4] {
    let at = uv * (vec2(bitmap.width as f32, bitmap.height as f32) + 2.0) - 1.5;
    let mut colour = [0.0; 4];
    for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|step| at.floor() + step) {
        let weight = (Vec2::ONE - (at - corner).abs()).element_product();
        if (0.0..bitmap.width as f32).contains(&corner.x) && (0.0..bitmap.height as f32).contains(&corner.y) {
            let pixel = bitmap.pixels[corner.y as usize * bitmap.width as usize + corner.x as usize];
            (0..4).for_each(|part| colour[part] += weight * f32::from(pixel[part]) / 255.0);
        }
    }
    colour
}

/// How much of a pixel a rounded rectangle covers.
fn coverage(shape: &Vertex, uv: Vec2) -> f32 {
    let ([half_width, half_height, radius, softness], outline) = (shape.normal.to_array(), shape.position.z);
    let corner = uv.abs() - vec2(half_width, half_height) + radius;
    let outside = corner.max(Vec2::ZERO).length() + corner.max_element().min(0.0) - radius;
    let outside = if outline > 0.01 { outside.max(-outside - outline) } else { outside };
    let share = ((softness - outside) / (2.0 * softness)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

impl Renderer for Software {
    fn begin(&mut self, size: Vec2, background: Color) {
        if let Some(film) = &mut *self.film.borrow_mut() {
            let (width, height) = (size.x as u32, size.y as u32);
            *film = Bitmap { width, height, pixels: vec![background.into(); (width * height) as usize] };
        }
    }

    fn sprite(&mut self, id: u64, draw: &dyn Fn() -> Bitmap) -> Sprite {
        let uv = Rect::new(0.0, 0.0, 1.0, 1.0);
        if self.film.borrow().is_none() {
            return Sprite { page: 0, uv, pixels: Vec2::ONE };
        }
        let page = *self.pages.entry(id).or_insert_with(|| {
            self.bitmaps.push(draw());
            self.bitmaps.len() - 1
        });
        Sprite { page, uv, pixels: vec2(self.bitmaps[page].width as f32, self.bitmaps[page].height as f32) }
    }

    fn quad(&mut self, corners: &[Vertex; 4], page: Option<usize>, clip: Option<Rect>) {
        let Some(film) = &mut *self.film.borrow_mut() else { return };
        let places = corners.map(|corner| corner.position.truncate());
        let (across, down) = (places[1] - places[0], places[3] - places[0]);
        let screen = Rect::new(0.0, 0.0, film.width as f32, film.height as f32);
        let bounds =
            places.map(|at| Rect::new(at.x, at.y, 0.0, 0.0)).into_iter().reduce(Rect::combine_with).unwrap();
        let Some(area) = bounds.intersect(screen).and_then(|area| area.intersect(clip.unwrap_or(screen)))
        else {
            return;
        };
        for y in area.y.round() as u32..area.bottom().round() as u32 {
            for x in area.x.round() as u32..area.right().round() as u32 {
                let offset = vec2(x as f32, y as f32) + 0.5 - places[0];
                let share = vec2(offset.perp_dot(down), across.perp_dot(offset)) / across.perp_dot(down);
                if !((0.0..1.0).contains(&share.x) && (0.0..1.0).contains(&share.y)) {
                    continue;
                }
                let uv = corners[0].uv + (corners[2].uv - corners[0].uv) * share;
                let mask = page
                    .map_or_else(|| [coverage(&corners[0], uv); 4], |page| sample(&self.bitmaps[page], uv));
                let tint = |part: usize| {
                    f32::from(corners[0].color[part]) * (1.0 - share.y)
                        + f32::from(corners[3].color[part]) * share.y
                };
                let (pixel, alpha) =
                    (&mut film.pixels[(y * film.width + x) as usize], tint(3) * mask[3] / 255.0);
                (0..3).for_each(|part| {
                    pixel[part] =
                        (tint(part) * mask[part] + f32::from(pixel[part]) * (1.0 - alpha)).round() as u8
                });
            }
        }
    }

    fn end(&mut self) {}
}
