//! The outlines of the one typeface, as `scripts/font` packs them.
//!
//! They compress to under two thirds of the same glyphs in a TrueType file. The file holds:
//!
//! 1. The number of glyphs and, for each in order of character: the character, its advance, the size
//!    of a step (both in thousandths of an em) and its number of points. All are little-endian `u16`.
//! 2. A byte for each point. From the lowest bit: on the curve, last of its contour, moves along x,
//!    backwards, moves along y, backwards. Curves are quadratic, as in TrueType.
//! 3. The length in steps of each of those moves, as bytes to add up, of which only the last is not 255.

use macroquad::math::{Vec2, vec2};
use zeno::{Command, PathBuilder};

const PACKED: &[u8] = include_bytes!("../../../assets/font/glyphs.bin");
const EM: f32 = 1000.0;
/// Stands in for what the typeface lacks, which can only come from a link or a paste.
const MISSING: char = '□';

#[derive(Clone, Copy)]
struct Point {
    place: Vec2,
    on_curve: bool,
    ends_contour: bool,
}

/// Lengths are in ems from the start of the baseline, with y downward.
pub struct Glyph {
    pub character: u16,
    pub advance: f32,
    /// The top left and bottom right of the ink; equal if there is none.
    pub corners: [Vec2; 2],
    points: Vec<Point>,
}

impl Glyph {
    pub fn path(&self) -> Vec<Command> {
        let mut path = Vec::new();
        for contour in self.points.split_inclusive(|point| point.ends_contour) {
            // Two control points in a row have a point of the curve midway between them.
            let between = |point: &Point, next: &Point| match (point.on_curve, next.on_curve) {
                (true, _) => point.place,
                (false, true) => next.place,
                (false, false) => point.place.midpoint(next.place),
            };
            path.move_to(between(&contour[contour.len() - 1], &contour[0]).to_array());
            for (point, next) in contour.iter().zip(contour.iter().cycle().skip(1)) {
                path.quad_to(point.place.to_array(), between(point, next).to_array());
            }
            path.close();
        }
        path
    }
}

pub struct Typeface {
    glyphs: Vec<Glyph>,
    /// For each character, the place of its glyph. Every letter is looked up several times a frame.
    places: Vec<u16>,
}

impl Typeface {
    pub fn unpack() -> Self {
        let number = |index: usize| u16::from_le_bytes([PACKED[index * 2], PACKED[index * 2 + 1]]);
        let head = |glyph: usize| [1, 2, 3, 4].map(|field| number(glyph * 4 + field));
        let count = usize::from(number(0));
        let points = (0..count).map(|glyph| usize::from(head(glyph)[3])).sum();
        let (flags, distances) = PACKED[2 + count * 8..].split_at(points);
        let (mut flags, mut distances) = (flags.iter(), distances.iter());
        let mut travel = |bits: u8| {
            let mut steps = 0.0;
            while let Some(&part) = (bits & 1 != 0).then(|| distances.next()).flatten() {
                steps += f32::from(part);
                if part < u8::MAX {
                    break;
                }
            }
            if bits & 2 == 0 { steps } else { -steps }
        };
        let glyphs = (0..count).map(head).map(|[character, advance, step, points]| {
            let (mut place, mut corners) = (Vec2::ZERO, None);
            let points = flags.by_ref().take(points.into()).map(|&bits| {
                place += vec2(travel(bits >> 2), -travel(bits >> 4)) * (f32::from(step) / EM);
                let [least, most] = corners.unwrap_or([place; 2]);
                corners = Some([least.min(place), most.max(place)]);
                Point { place, on_curve: bits & 1 != 0, ends_contour: bits & 2 != 0 }
            });
            let points = points.collect();
            Glyph {
                character,
                advance: f32::from(advance) / EM,
                corners: corners.unwrap_or_default(),
                points,
            }
        });
        let mut places = vec![u16::MAX; 1 << u16::BITS];
        (0..count).for_each(|glyph| places[usize::from(head(glyph)[0])] = glyph as u16);
        Self { glyphs: glyphs.collect(), places }
    }

    fn find(&self, letter: char) -> Option<&Glyph> {
        self.glyphs.get(usize::from(*self.places.get(letter as usize)?))
    }

    pub fn glyph(&self, letter: char) -> &Glyph {
        self.find(letter).or_else(|| self.find(MISSING)).expect("the box is always kept")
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
        let typeface = Typeface::unpack();
        let missing: String = used.into_iter().filter(|&letter| typeface.find(letter).is_none()).collect();
        assert_eq!(missing, "", "run scripts/font, or draw what the typeface lacks as an icon");
    }

    #[test]
    fn every_glyph_is_closed_and_about_an_em_in_size() {
        for glyph in Typeface::unpack().glyphs {
            let [least, most] = glyph.corners;
            assert!(least.min_element() > -1.1 && most.max_element() < 1.2, "{:x}", glyph.character);
            assert!(glyph.points.last().is_none_or(|point| point.ends_contour));
        }
    }
}
