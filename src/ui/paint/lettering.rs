//! Text, rasterised at the exact pixel size at which it is shown.

use fontdue::{Font, FontSettings};
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::Painter;
use super::atlas::Bitmap;
use super::wrap::wrap;
use crate::play::Say;

const FONT: &[u8] = include_bytes!("../../../assets/font/ZenMaruGothic-Bold.subset.ttf");
/// Stands in for what the font lacks, which can only come from a link or a paste.
const MISSING: char = '□';
/// In ems.
const LINE_HEIGHT: f32 = 1.3;
const BASELINE_BELOW_MIDDLE: f32 = 0.365;
const SMALLEST: f32 = 9.0;
const LARGEST_PIXELS: f32 = 400.0;

pub(super) fn font() -> Font {
    let settings = FontSettings { scale: 64.0, load_substitutions: false, ..FontSettings::default() };
    Font::from_bytes(FONT, settings).expect("the embedded font is whole")
}

/// How text looks. It is centred unless told otherwise.
#[derive(Clone, Copy)]
pub struct Ink {
    size: f32,
    colour: Color,
    align: f32,
}

impl Ink {
    pub fn new(size: f32, colour: Color) -> Self {
        Self { size, colour, align: 0.5 }
    }

    pub fn left(self) -> Self {
        Self { align: 0.0, ..self }
    }
}

impl Painter {
    /// Writes text in the vertical middle of `rect`, wrapped, and shrunk if it would not fit.
    pub fn text(&mut self, text: impl Say, rect: Rect, ink: Ink) {
        let text = text.say(self.language);
        let mut size = ink.size;
        let mut lines = self.lines(&text, rect.w, size);
        while size > SMALLEST && lines.len() > 1 && lines.len() as f32 * size * LINE_HEIGHT > rect.h + 0.5 {
            size = (size * 0.94).floor();
            lines = self.lines(&text, rect.w, size);
        }
        // A last line of one word looks lost, so short texts are evened out.
        if (2..=3).contains(&lines.len()) && !text.contains('\n') {
            let even = self.line_width(&text, size) / lines.len() as f32 + size * 1.5;
            let evened = self.lines(&text, even.min(rect.w), size);
            let whole_words = text
                .split_ascii_whitespace()
                .all(|word| !word.is_ascii() || self.line_width(word, size) <= even);
            if evened.len() == lines.len() && whole_words {
                lines = evened;
            }
        }
        let first = rect.center().y - (lines.len() as f32 - 1.0) * size * LINE_HEIGHT / 2.0;
        for (number, line) in lines.iter().enumerate() {
            let x = rect.x + (rect.w - self.line_width(line, size)) * ink.align;
            let y = first + size * (number as f32 * LINE_HEIGHT + BASELINE_BELOW_MIDDLE);
            self.write(line, x, y, size, ink.colour);
        }
    }

    pub fn text_width(&self, text: impl Say, size: f32) -> f32 {
        self.line_width(&text.say(self.language), size)
    }

    /// The height that text needs at a width.
    pub fn text_height(&self, text: impl Say, width: f32, size: f32) -> f32 {
        self.lines(&text.say(self.language), width, size).len() as f32 * size * LINE_HEIGHT
    }

    fn lines<'a>(&self, text: &'a str, width: f32, size: f32) -> Vec<&'a str> {
        wrap(text, width + 0.5, |line| self.line_width(line, size))
    }

    fn glyph(&self, letter: char) -> u16 {
        self.font.lookup_glyph_index(if self.font.has_glyph(letter) { letter } else { MISSING })
    }

    fn line_width(&self, line: &str, size: f32) -> f32 {
        line.chars().map(|letter| self.font.metrics_indexed(self.glyph(letter), size).advance_width).sum()
    }

    fn write(&mut self, line: &str, mut x: f32, baseline: f32, size: f32, colour: Color) {
        let pixels = (size * self.scale).round().clamp(1.0, LARGEST_PIXELS);
        // Past the largest size, glyphs are stretched.
        let unit = (size / LARGEST_PIXELS).max(1.0 / self.scale);
        for letter in line.chars() {
            let glyph = self.glyph(letter);
            let metrics = self.font.metrics_indexed(glyph, pixels);
            if metrics.width > 0 && metrics.height > 0 {
                let sprite = self.atlas.sprite(u64::from(glyph) << 16 | pixels as u64, || {
                    let pixels = self
                        .font
                        .rasterize_indexed(glyph, pixels)
                        .1
                        .iter()
                        .map(|&cover| [cover; 4])
                        .collect();
                    Bitmap { width: metrics.width as u32, height: metrics.height as u32, pixels }
                });
                let bearing = vec2(metrics.xmin as f32, -metrics.ymin as f32 - sprite.pixels.y);
                self.sprite(
                    sprite,
                    self.snap(vec2(x, baseline)) + bearing * unit,
                    sprite.pixels * unit,
                    colour,
                );
            }
            x += metrics.advance_width * size / pixels;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    /// Collects the characters outside comments and tests.
    fn characters_in(folder: &Path, found: &mut BTreeSet<char>) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                characters_in(&path, found);
            } else if path.extension() == Some("rs".as_ref()) && !path.ends_with("tests.rs") {
                let source = std::fs::read_to_string(path).unwrap();
                let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
                let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
                found.extend(lines.flat_map(str::chars));
            }
        }
    }

    #[test]
    fn the_font_has_every_character_in_the_source() {
        let mut used = BTreeSet::new();
        characters_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
        assert!(used.contains(&'五'));
        let font = super::font();
        let missing: String = used.into_iter().filter(|&letter| !font.has_glyph(letter)).collect();
        assert_eq!(missing, "", "run scripts/font, or draw what the typeface lacks as an icon");
    }
}
