//! The icons of the buttons beside the well.

use std::hash::Hash;

use crate::games::chains::rules;
use crate::games::chains::scene::{pad, words};
use crate::play::Text;
use crate::ui::theme::WHITE;
use crate::ui::{Art, Button, Color, Cut, Ink, Pen, Rect, Ui, Vec2, square, vec2};

const SIDE: f32 = 24.0;

#[derive(Clone, Copy, Hash)]
pub enum Glyph {
    Brush,
    Eraser,
    Pair,
    Groups,
}

impl Art for Glyph {
    fn extent(&self) -> Vec2 {
        Vec2::splat(SIDE)
    }

    fn draw(&self, pen: &mut Pen) {
        let lines = match self {
            Self::Brush => {
                pen.fill("M9.5 13.5C5 13.5 6.5 18.5 3 20C8 22.5 12.5 20 12 16Z", WHITE);
                "M19.5 4.5L12.5 12.5"
            }
            Self::Eraser => "M9 20L4 15L14 5L21 12L13 20H9H20M8.5 10.5L15.5 17.5",
            Self::Pair => return [7.0, 17.0].into_iter().for_each(|y| pen.disc(12.0, y, 4.9, WHITE)),
            Self::Groups => "M12 3A9 9 0 0 1 12 21A9 9 0 0 1 12 3ZM13.3 16.3V7.5L8 14H15.5",
        };
        pen.stroke(lines, 2.2, WHITE);
    }
}

#[derive(Clone, Copy)]
enum Symbol {
    Own(Glyph),
    /// As on the game's own buttons.
    Steering(rules::Button),
}

impl Symbol {
    fn draw(self, ui: &mut Ui, rect: Rect, ink: Color) {
        match self {
            Self::Own(glyph) => ui.tinted(glyph, rect, ink),
            Self::Steering(button) => pad::glyph(ui, button, rect, ink),
        }
    }
}

/// A button with one of these icons.
pub struct Key<C> {
    control: C,
    symbol: Symbol,
    name: Text,
    captioned: bool,
    enabled: bool,
    chosen: Option<bool>,
}

impl<C: Hash + Clone + 'static> Key<C> {
    pub fn steering(control: C, button: rules::Button, enabled: bool) -> Self {
        let (name, captioned) = (words::button(button), button == rules::Button::Drop);
        Self { control, symbol: Symbol::Steering(button), name, captioned, enabled, chosen: None }
    }

    /// One that stays down, with its name under the icon.
    pub fn switch(control: C, glyph: Glyph, name: Text, on: bool) -> Self {
        Self { control, symbol: Symbol::Own(glyph), name, captioned: true, enabled: true, chosen: Some(on) }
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
            return self.symbol.draw(ui, square(centre, SIDE), ink);
        }
        self.symbol.draw(ui, square(centre - vec2(0.0, 7.0), SIDE - 3.0), ink);
        ui.text(&self.name, Rect { y: centre.y + 5.0, h: 14.0, ..rect.pad(2.0, 0.0) }, Ink::new(11.0, ink));
    }
}
