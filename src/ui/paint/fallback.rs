//! Words that the typeface lacks, such as a level's name in Korean, drawn in the system's fonts.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use foldhash::fast::FixedState;
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::{Bitmap, Painter};
use crate::platform::system_font::{self, Stamp};
use crate::ui::id::id_of;
use crate::ui::theme::WHITE;

/// The room around the words for accents, emoji and overhangs, in ems.
const ABOVE: f32 = 1.25;
const BELOW: f32 = 0.55;
const BESIDE: f32 = 0.25;
/// Wider words are stretched, since they would not fit the atlas.
const WIDEST_PIXELS: f32 = 2000.0;
const MOST_WIDTHS: usize = 2000;

/// The widths of words in ems. Every frame needs them, and the system is slow to ask.
#[derive(Default)]
pub struct Widths(RefCell<HashMap<String, f32, FixedState>>);

impl Widths {
    pub fn of(&self, words: &str) -> f32 {
        let mut known = self.0.borrow_mut();
        if let Some(&width) = known.get(words) {
            return width;
        }
        if known.len() >= MOST_WIDTHS {
            known.clear();
        }
        *known.entry(words.to_owned()).or_insert(system_font::width(words))
    }
}

/// The part of a line that the system draws: from the first word with a missing letter to the last.
/// It is one piece so that letters join, accents sit on their letters and Arabic runs from the right.
pub fn span(line: &str, is_missing: impl Fn(char) -> bool + Copy) -> Option<Range<usize>> {
    let (first, last) = (line.find(is_missing)?, line.trim_end_matches(|it| !is_missing(it)).len());
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '#' || letter == '*';
    Some(
        line[..first].trim_end_matches(is_in_word).len()
            ..line.len() - line[last..].trim_start_matches(is_in_word).len(),
    )
}

impl Painter {
    /// Writes words from a point on their baseline. Emoji keep their own colours.
    pub(super) fn write_fallback(&mut self, words: &str, start: Vec2, size: f32, colour: Color) {
        let ems = vec2(self.fallback_widths.of(words) + 2.0 * BESIDE, ABOVE + BELOW);
        let em = (size * self.scale).round().max(1.0).min(WIDEST_PIXELS / ems.max_element());
        let unit = if em < (size * self.scale).round() { size / em } else { 1.0 / self.scale };
        let (room, origin) = ((ems * em).ceil(), (vec2(BESIDE, ABOVE) * em).round());
        let [red, green, blue, _] = colour.into();
        let stamp = Stamp {
            em,
            size: [room.x as u32, room.y as u32],
            origin: origin.into(),
            colour: [red, green, blue],
        };
        let sprite = self.renderer.sprite(id_of(&(words.to_owned(), em.to_bits(), stamp.colour)), &|| {
            let premultiplied = |[red, green, blue, alpha]: [u8; 4]| {
                [red, green, blue, u8::MAX].map(|part| (u16::from(part) * u16::from(alpha) / 255) as u8)
            };
            let pixels = system_font::draw(words, &stamp).into_iter().map(premultiplied).collect();
            Bitmap { width: stamp.size[0], height: stamp.size[1], pixels }
        });
        self.sprite(
            sprite,
            self.snap(start) - origin * unit,
            sprite.pixels * unit,
            WHITE.with_alpha(colour.a),
        );
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_system_draws_whole_words_from_the_first_missing_letter_to_the_last() {
        let drawn = |line: &'static str| super::span(line, |it| !it.is_ascii()).map(|span| &line[span]);
        assert_eq!(drawn("Delete Cafe\u{301}s, now"), Some("Cafe\u{301}s"));
        assert_eq!(drawn("Go: שלום 1 עולם."), Some("שלום 1 עולם"));
        assert_eq!(drawn("No. 1\u{fe0f}\u{20e3}!"), Some("1\u{fe0f}\u{20e3}"));
        assert_eq!(drawn("plain"), None);
    }
}
