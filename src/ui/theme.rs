//! The colours of the box.

use macroquad::color::Color;

pub const fn hex(rgb: u32) -> Color {
    Color::from_hex(rgb)
}

pub const LEAF: Color = hex(0x5FA55A);
pub const PLUM: Color = hex(0x8E5BA6);
pub const CORAL: Color = hex(0xEE6C5B);
pub const SKY: Color = hex(0x3E9BD6);
pub const AMBER: Color = hex(0xE9A23B);
pub const WHITE: Color = hex(0xFFFFFF);
/// Ink and paper for toys, which look the same in both themes.
pub const INK: Color = hex(0x2E2A3B);
pub const CREAM: Color = hex(0xFFFAF0);

#[inline(never)]
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}

/// A darker shade of a game's colour, on which white text reads.
#[inline(never)]
pub fn deep(colour: Color) -> Color {
    legible(colour, WHITE)
}

/// What WCAG's level AA asks of small text.
const LEAST_CONTRAST: f32 = 4.5;

/// A colour made just dark enough to read on a light ground, or light enough on a dark one.
fn legible(mut colour: Color, ground: Color) -> Color {
    let goal = if contrast(ground, INK) > contrast(ground, WHITE) { hex(0) } else { WHITE };
    while contrast(colour, ground) < LEAST_CONTRAST {
        colour = mix(colour, goal.with_alpha(colour.a), 0.04);
    }
    colour
}

/// The WCAG contrast ratio, from 1 to 21.
fn contrast(a: Color, b: Color) -> f32 {
    let linear = |part: f32| if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) };
    let [a, b] = [a, b].map(|c| 0.2126 * linear(c.r) + 0.7152 * linear(c.g) + 0.0722 * linear(c.b) + 0.05);
    a.max(b) / a.min(b)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    pub dark: bool,
    /// The background.
    pub paper: Color,
    /// What lies on the paper: sheets, tiles, buttons.
    pub card: Color,
    /// What is sunk into it: trays, tracks, fields.
    pub well: Color,
    pub line: Color,
    pub ink: Color,
    pub muted: Color,
    pub shadow: Color,
}

impl Theme {
    pub const LIGHT: Self = Self {
        dark: false,
        paper: hex(0xF7F1E3),
        card: hex(0xFFFDF7),
        well: hex(0xEDE4CF),
        line: hex(0xDFD3B9),
        ink: INK,
        muted: hex(0x5F596D),
        shadow: hex(0x5A4320).with_alpha(0.22),
    };

    pub const DARK: Self = Self {
        dark: true,
        paper: hex(0x211E2B),
        card: hex(0x353046),
        well: hex(0x2A2637),
        line: hex(0x4B4560),
        ink: hex(0xF4EEE1),
        muted: hex(0xC8C2D5),
        shadow: hex(0x05040A).with_alpha(0.5),
    };

    /// A colour as text or a mark on paper, card or well.
    #[inline(never)]
    pub fn vivid(&self, colour: Color) -> Color {
        if self.dark { legible(mix(colour, WHITE, 0.35), self.card) } else { legible(colour, self.well) }
    }

    /// A colour as a wash behind ink.
    #[inline(never)]
    pub fn wash(&self, colour: Color) -> Color {
        mix(self.card, colour, 0.24)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_is_as_wcag_defines_it() {
        assert!((contrast(hex(0), WHITE) - 21.0).abs() < 0.001);
        // The lightest grey that passes on white.
        assert!(contrast(hex(0x767676), WHITE) > 4.5 && contrast(hex(0x777777), WHITE) < 4.5);
    }

    #[test]
    fn all_text_reaches_level_aa_in_both_themes() {
        for theme in [Theme::LIGHT, Theme::DARK] {
            for colour in [LEAF, PLUM, CORAL, SKY, AMBER] {
                let wash = theme.wash(colour);
                let mut pairs = vec![(WHITE, deep(colour)), (theme.ink, wash), (theme.muted, wash)];
                for ground in [theme.paper, theme.card, theme.well] {
                    assert!(contrast(theme.ink, ground) > 7.0);
                    pairs.extend([(theme.muted, ground), (theme.vivid(colour), ground)]);
                }
                for (text, ground) in pairs {
                    assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
                }
            }
        }
    }
}
