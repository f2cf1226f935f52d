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

pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}

/// A darker shade of a game's colour, on which white text reads.
pub fn deep(colour: Color) -> Color {
    let mut shade = colour;
    while contrast(shade, WHITE) < 4.5 {
        shade = Color::new(shade.r * 0.96, shade.g * 0.96, shade.b * 0.96, shade.a);
    }
    shade
}

/// The WCAG contrast ratio, from 1 to 21, with sRGB taken as a power curve.
fn contrast(a: Color, b: Color) -> f32 {
    let light = |c: Color| 0.2126 * c.r.powf(2.2) + 0.7152 * c.g.powf(2.2) + 0.0722 * c.b.powf(2.2) + 0.05;
    light(a).max(light(b)) / light(a).min(light(b))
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
        muted: hex(0x655F73),
        shadow: hex(0x5A4320).with_alpha(0.22),
    };

    pub const DARK: Self = Self {
        dark: true,
        paper: hex(0x211E2B),
        card: hex(0x353046),
        well: hex(0x2A2637),
        line: hex(0x4B4560),
        ink: hex(0xF4EEE1),
        muted: hex(0xB7B0C6),
        shadow: hex(0x05040A).with_alpha(0.5),
    };

    /// A colour as text or a mark on paper or card.
    pub fn vivid(&self, colour: Color) -> Color {
        if self.dark { mix(colour, WHITE, 0.35) } else { deep(colour) }
    }

    /// A colour as a wash behind ink.
    pub fn wash(&self, colour: Color) -> Color {
        mix(self.card, colour, 0.24)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_has_enough_contrast_in_both_themes() {
        for theme in [Theme::LIGHT, Theme::DARK] {
            for ground in [theme.paper, theme.card, theme.well] {
                assert!(contrast(theme.ink, ground) > 7.0 && contrast(theme.muted, ground) > 4.5);
            }
            for colour in [LEAF, PLUM, CORAL, SKY, AMBER] {
                assert!(contrast(theme.vivid(colour), theme.card) > 4.4, "{colour:?}");
                assert!(contrast(theme.ink, theme.wash(colour)) > 4.5, "{colour:?}");
            }
        }
    }
}
