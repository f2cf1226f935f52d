//! The one typeface, which `scripts/font` cuts down to the characters that Goraku uses.

use std::collections::HashMap;

use foldhash::fast::FixedState;
use macroquad::math::{Vec2, vec2};
use ttf_parser::{Face, GlyphId, OutlineBuilder};
use zeno::{Command, PathBuilder};

const FONT: &[u8] = include_bytes!("../../../assets/font/ZenMaruGothic-Bold.subset.ttf");

/// Lengths are in ems from the start of the baseline, with y downward.
pub struct Glyph {
    pub id: u16,
    pub advance: f32,
    /// The top left and bottom right of the ink; equal if there is none.
    pub corners: [Vec2; 2],
}

pub struct Typeface {
    face: Face<'static>,
    /// Every letter is measured several times a frame, which would be slow in the font's own tables.
    glyphs: HashMap<char, Glyph, FixedState>,
}

/// Collects an outline in the units of [`Glyph`].
struct Outline {
    path: Vec<Command>,
    scale: Vec2,
}

impl Outline {
    fn point(&self, x: f32, y: f32) -> [f32; 2] {
        (vec2(x, y) * self.scale).into()
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.move_to(to);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.line_to(to);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, to) = (self.point(x1, y1), self.point(x, y));
        self.path.quad_to(control, to);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second, to) = (self.point(x1, y1), self.point(x2, y2), self.point(x, y));
        self.path.curve_to(first, second, to);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

/// What turns the font's units, with y upward, into those of [`Glyph`].
fn scale(face: &Face) -> Vec2 {
    vec2(1.0, -1.0) / f32::from(face.units_per_em())
}

fn measure(face: &Face, letter: char) -> Option<Glyph> {
    let id = face.glyph_index(letter)?;
    let corners = face.tables().glyf?.bbox(id).map(|ink| [(ink.x_min, ink.y_max), (ink.x_max, ink.y_min)]);
    Some(Glyph {
        id: id.0,
        advance: f32::from(face.glyph_hor_advance(id)?) * scale(face).x,
        corners: corners.unwrap_or_default().map(|(x, y)| vec2(x.into(), y.into()) * scale(face)),
    })
}

impl Typeface {
    pub fn load() -> Self {
        let face = Face::parse(FONT, 0).expect("the embedded font is whole");
        let mut letters = Vec::new();
        for table in face.tables().cmap.iter().flat_map(|cmap| cmap.subtables) {
            table.codepoints(|code| letters.extend(char::from_u32(code)));
        }
        let glyphs =
            letters.into_iter().filter_map(|letter| Some((letter, measure(&face, letter)?))).collect();
        Self { face, glyphs }
    }

    /// Only players' own text has letters that it lacks.
    pub fn glyph(&self, letter: char) -> Option<&Glyph> {
        self.glyphs.get(&letter)
    }

    pub fn outline(&self, glyph: &Glyph) -> Vec<Command> {
        let mut outline = Outline { path: Vec::new(), scale: scale(&self.face) };
        if let Some(glyf) = self.face.tables().glyf {
            glyf.outline(GlyphId(glyph.id), &mut outline);
        }
        outline.path
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;

    /// Collects the characters outside comments and tests.
    fn characters_in(folder: &Path, found: &mut BTreeSet<char>) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.file_stem() == Some("tests".as_ref()) {
                continue;
            }
            if path.is_dir() {
                characters_in(&path, found);
            } else if path.extension() == Some("rs".as_ref()) {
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
        let typeface = Typeface::load();
        let missing: String =
            used.into_iter().filter(|letter| !typeface.glyphs.contains_key(letter)).collect();
        assert_eq!(missing, "", "run scripts/font, or draw what the typeface lacks as an icon");
    }

    #[test]
    fn every_glyph_is_closed_and_about_an_em_in_size() {
        let typeface = Typeface::load();
        for (letter, glyph) in &typeface.glyphs {
            let [least, most] = glyph.corners;
            assert!(least.min_element() > -1.1 && most.max_element() < 1.2, "{letter}");
            assert!(typeface.outline(glyph).last() == (least != most).then_some(&Command::Close), "{letter}");
        }
    }
}
