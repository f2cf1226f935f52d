//! The desktop's fonts, which are looked for only when a word first needs them.

use std::cell::RefCell;
use std::sync::Arc;

use cosmic_text::fontdb::Source;
use cosmic_text::{Attrs, Buffer, Color, FontSystem, Metrics, Shaping, SwashCache, Weight};

use super::stamp::Stamp;

/// With this among them, there is a font even on a machine that has none installed.
const OUR_OWN: &[u8] = include_bytes!("../../../assets/font/ZenMaruGothic-Bold.subset.ttf");
const MEASURING_EM: f32 = 100.0;

thread_local! {
    static FONTS: RefCell<FontSystem> = RefCell::new(FontSystem::new_with_fonts([Source::Binary(Arc::new(OUR_OWN))]));
}

fn shaped(words: &str, em: f32, fonts: &mut FontSystem) -> Buffer {
    let mut buffer = Buffer::new_empty(Metrics::relative(em, 1.0));
    buffer.set_text(words, &Attrs::new().weight(Weight::BOLD), Shaping::Advanced, None);
    buffer.shape_until_scroll(fonts, false);
    buffer
}

/// In ems.
pub fn width(words: &str) -> f32 {
    let buffer = FONTS.with_borrow_mut(|fonts| shaped(words, MEASURING_EM, fonts));
    buffer.layout_runs().next().map_or(0.0, |line| line.line_w / MEASURING_EM)
}

/// Rows of RGBA pixels, not premultiplied.
pub fn draw(words: &str, stamp: &Stamp) -> Vec<[u8; 4]> {
    let ([width, height], [red, green, blue]) = (stamp.size.map(|side| side as i32), stamp.colour);
    let (mut pixels, mut cache) = (vec![[0; 4]; (width * height) as usize], SwashCache::new());
    FONTS.with_borrow_mut(|fonts| {
        let buffer = shaped(words, stamp.em, fonts);
        for glyph in buffer.layout_runs().take(1).flat_map(|line| line.glyphs) {
            let glyph = glyph.physical(stamp.origin.into(), 1.0);
            cache.with_pixels(fonts, glyph.cache_key, Color::rgb(red, green, blue), |x, y, colour| {
                let (x, y) = (glyph.x + x, glyph.y + y);
                if (0..width).contains(&x) && (0..height).contains(&y) {
                    let pixel = &mut pixels[(y * width + x) as usize];
                    *pixel = std::cmp::max_by_key(*pixel, colour.as_rgba(), |pixel| pixel[3]);
                }
            });
        }
    });
    pixels
}
