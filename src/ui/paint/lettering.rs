//! Text, rasterised at the exact pixel size at which it is shown.

use macroquad::color::Color;
use macroquad::math::{Affine2, Rect, vec2};

use super::wrap::{cuts_a_phrase, longest_start, wrap};
use super::{Painter, Pen, fallback};
use crate::play::Say;

/// In ems.
const LINE_HEIGHT: f32 = 1.3;
const BASELINE_BELOW_MIDDLE: f32 = 0.365;
const SMALLEST: f32 = 9.0;
const LARGEST_PIXELS: f32 = 400.0;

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
        self.paragraph(&text.say(self.language), rect, ink);
    }

    /// Writes text on one line, shrunk if it is wider than `rect`.
    pub fn one_line(&mut self, text: impl Say, rect: Rect, ink: Ink) {
        let text = text.say(self.language);
        self.paragraph(&text, rect, Ink { size: self.size_to_fit(&*text, rect.w, ink.size), ..ink });
    }

    /// Writes text on one line. If a little shrinking does not make it fit, it is cut short with an ellipsis.
    pub fn shortened(&mut self, text: impl Say, rect: Rect, ink: Ink) {
        let mut text = text.say(self.language).replace('\n', " ");
        let size = self.size_to_fit(&text, rect.w, ink.size).max((ink.size * 0.85).floor());
        if self.line_width(&text, size) > rect.w {
            let room = rect.w - self.line_width("…", size);
            text.truncate(longest_start(&text, |start| self.line_width(start, size) <= room));
            text.push('…');
        }
        self.paragraph(&text, rect, Ink { size, ..ink });
    }

    /// The largest whole size, up to `most`, at which text fits on one line.
    pub fn size_to_fit(&self, text: impl Say, width: f32, most: f32) -> f32 {
        (width / self.text_width(text, 1.0)).min(most).floor()
    }

    fn paragraph(&mut self, text: &str, rect: Rect, ink: Ink) {
        let mut size = ink.size;
        let mut lines = self.lines(text, rect.w, size);
        while size > SMALLEST && lines.len() > 1 && lines.len() as f32 * size * LINE_HEIGHT > rect.h + 0.5 {
            size = (size * 0.94).floor();
            lines = self.lines(text, rect.w, size);
        }
        // A last line of one word looks lost, so short texts are evened out.
        if (2..=3).contains(&lines.len()) && !text.contains('\n') {
            let even = self.line_width(text, size) / lines.len() as f32 + size * 1.5;
            let evened = self.lines(text, even.min(rect.w), size);
            let whole_words = text
                .split_ascii_whitespace()
                .all(|word| !word.is_ascii() || self.line_width(word, size) <= even);
            if evened.len() == lines.len() && whole_words && !cuts_a_phrase(text, &evened) {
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
        let (width, measure) = (width + 0.5, |line: &str| self.line_width(line, size));
        // Most text is a label that fits, and looking for places to break it is slow.
        if !text.is_empty() && !text.contains('\n') && measure(text) <= width {
            return vec![text.trim_end()];
        }
        wrap(text, width, measure)
    }

    fn line_width(&self, line: &str, size: f32) -> f32 {
        let advances = |part: &str| -> Option<f32> {
            part.chars().map(|letter| Some(self.typeface.glyph(letter)?.advance)).sum()
        };
        let with_fallback = || {
            let [before, lacking, after] = self.split(line);
            Some(advances(before)? + self.fallback_widths.of(lacking) + advances(after)?)
        };
        advances(line).or_else(with_fallback).unwrap_or(0.0) * size
    }

    /// The part of a line that needs the system's fonts, between the parts that do not.
    fn split<'a>(&self, line: &'a str) -> [&'a str; 3] {
        let span = fallback::span(line, |letter| self.typeface.glyph(letter).is_none()).unwrap_or(0..0);
        [&line[..span.start], &line[span.clone()], &line[span.end..]]
    }

    fn write(&mut self, line: &str, mut x: f32, baseline: f32, size: f32, colour: Color) {
        let [before, lacking, after] = self.split(line);
        if !lacking.is_empty() {
            self.write_glyphs(before, x, baseline, size, colour);
            x += self.line_width(before, size);
            self.write_fallback(lacking, vec2(x, baseline), size, colour);
            x += self.fallback_widths.of(lacking) * size;
        }
        self.write_glyphs(after, x, baseline, size, colour);
    }

    fn write_glyphs(&mut self, line: &str, mut x: f32, baseline: f32, size: f32, colour: Color) {
        let pixels = (size * self.scale).round().clamp(1.0, LARGEST_PIXELS);
        // Past the largest size, glyphs are stretched.
        let unit = (size / LARGEST_PIXELS).max(1.0 / self.scale);
        for letter in line.chars() {
            let Some(glyph) = self.typeface.glyph(letter) else { continue };
            let (advance, [least, most]) = (glyph.advance, glyph.corners);
            if least != most {
                let corner = (least * pixels).floor();
                let sprite = self.renderer.sprite(u64::from(glyph.id) << 16 | pixels as u64, &|| {
                    let room = (most * pixels).ceil() - corner;
                    let mut pen = Pen::new(room.x as u32, room.y as u32, room / pixels);
                    pen.moved(Affine2::from_translation(-corner / pixels), |pen| {
                        pen.letter(&self.typeface.outline(glyph))
                    });
                    pen.finish()
                });
                self.sprite(
                    sprite,
                    self.snap(vec2(x, baseline)) + corner * unit,
                    sprite.pixels * unit,
                    colour,
                );
            }
            x += advance * size;
        }
    }
}
