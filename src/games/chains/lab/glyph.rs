//! The icons of the buttons beside the well.

use std::hash::Hash;

use crate::play::Text;
use crate::ui::theme::WHITE;
use crate::ui::{Affine2, Art, Button, Cut, Ink, Pen, Rect, Ui, Vec2, square, vec2};

const SIDE: f32 = 24.0;

#[derive(Clone, Copy, Hash)]
pub enum Glyph {
    Brush,
    Eraser,
    Pair,
    Groups,
    Left,
    Right,
    Down,
    Clockwise,
    Anticlockwise,
}

impl Art for Glyph {
    fn extent(&self) -> Vec2 {
        Vec2::splat(SIDE)
    }

    fn draw(&self, pen: &mut Pen) {
        let mirror = Affine2::from_scale_angle_translation(vec2(-1.0, 1.0), 0.0, vec2(SIDE, 0.0));
        let lines = match self {
            Self::Brush => {
                pen.fill("M9.5 13.5C5 13.5 6.5 18.5 3 20C8 22.5 12.5 20 12 16Z", WHITE);
                "M19.5 4.5L12.5 12.5"
            }
            Self::Eraser => "M9 20L4 15L14 5L21 12L13 20H9H20M8.5 10.5L15.5 17.5",
            Self::Pair => return [7.0, 17.0].into_iter().for_each(|y| pen.disc(12.0, y, 4.9, WHITE)),
            Self::Groups => "M12 3A9 9 0 0 1 12 21A9 9 0 0 1 12 3ZM13.3 16.3V7.5L8 14H15.5",
            Self::Left => "M19 12H5M11 6L5 12L11 18",
            Self::Right => return pen.moved(mirror, |pen| Self::Left.draw(pen)),
            Self::Down => "M12 3.5V16M6.5 10.5L12 16L17.5 10.5M5.5 20.5H18.5",
            Self::Clockwise => {
                pen.disc(12.0, 13.0, 2.6, WHITE);
                "M7 19A8 8 0 1 1 19.5 15.5M16 13.5L19.2 16.8L22.5 13.8"
            }
            Self::Anticlockwise => return pen.moved(mirror, |pen| Self::Clockwise.draw(pen)),
        };
        pen.stroke(lines, 2.2, WHITE);
    }
}

/// A button with one of these icons.
pub struct Key<C> {
    pub control: C,
    pub glyph: Glyph,
    pub name: Text,
    pub captioned: bool,
    pub enabled: bool,
    pub chosen: Option<bool>,
}

impl<C: Hash + Clone + 'static> Key<C> {
    pub fn new(control: C, glyph: Glyph, name: Text) -> Self {
        Self { control, glyph, name, captioned: false, enabled: true, chosen: None }
    }

    /// One that stays down, with its name under the icon.
    pub fn switch(control: C, glyph: Glyph, name: Text, on: bool) -> Self {
        Self { captioned: true, chosen: Some(on), ..Self::new(control, glyph, name) }
    }

    pub fn draw(self, ui: &mut Ui, rect: Rect) {
        let button = Button::new(self.control.clone(), Text::default()).named(self.name.clone());
        let on = self.chosen == Some(true);
        self.chosen.into_iter().fold(button.enabled(self.enabled), Button::chosen).draw(ui, rect);
        let sunk = on || !self.enabled || ui.is_pressed(self.control);
        let centre = rect.center() + vec2(0.0, if sunk { 0.5 } else { -1.5 });
        let ink = match (self.enabled, on) {
            (false, _) => ui.theme.muted.with_alpha(0.5),
            (true, true) => WHITE,
            (true, false) => ui.theme.ink,
        };
        if !self.captioned {
            return ui.tinted(self.glyph, square(centre, SIDE), ink);
        }
        ui.tinted(self.glyph, square(centre - vec2(0.0, 7.0), SIDE - 3.0), ink);
        ui.text(&self.name, Rect { y: centre.y + 5.0, h: 14.0, ..rect.pad(2.0, 0.0) }, Ink::new(11.0, ink));
    }
}
