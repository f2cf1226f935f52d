//! The icons of the buttons beside the well.

use std::hash::Hash;

use super::hand::Steer;
use crate::games::chains::rules;
use crate::games::chains::scenes::{pad, words};
use crate::play::Text;
use crate::ui::theme::WHITE;
use crate::ui::{Art, Button, Color, Cut, Icon, Ink, Pen, Rect, Ui, Vec2, square, vec2};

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
            Self::Eraser => return Icon::Eraser.draw(pen),
            Self::Pair => return [7.0, 17.0].into_iter().for_each(|y| pen.disc(12.0, y, 4.9, WHITE)),
            Self::Groups => "M12 3A9 9 0 0 1 12 21A9 9 0 0 1 12 3ZM13.3 16.3V7.5L8 14H15.5",
        };
        pen.stroke(lines, 2.2, WHITE);
    }
}

/// Writes a name at the foot of a button's face, and returns the place for an icon above it.
fn caption(ui: &mut Ui, face: Rect, name: Text, ink: Color) -> Rect {
    ui.text(name, Rect { y: face.center().y + 5.0, h: 14.0, ..face.pad(2.0, 0.0) }, Ink::new(11.0, ink));
    square(face.center() - vec2(0.0, 7.0), SIDE - 3.0)
}

/// A button with the sign that it has in the game. Its control is a [`Steer`].
pub fn draw_steering(ui: &mut Ui, rect: Rect, button: rules::Button, enabled: bool) {
    let name = words::button(button);
    let (face, ink) = Button::new(Steer::from(button), name.clone()).enabled(enabled).draw_blank(ui, rect);
    let place = if button == rules::Button::Drop {
        caption(ui, face, name, ink)
    } else {
        square(face.center(), SIDE)
    };
    pad::glyph(ui, button, place, ink);
}

impl Glyph {
    /// A button that stays down, with its name under this icon.
    pub fn draw_switch(self, ui: &mut Ui, rect: Rect, control: impl Hash + 'static, name: Text, on: bool) {
        let (face, ink) = Button::new(control, name.clone()).chosen(on).draw_blank(ui, rect);
        let place = caption(ui, face, name, ink);
        ui.tinted(self, place, ink);
    }
}
