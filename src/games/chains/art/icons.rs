//! The icons on the buttons that steer a pair, and on the lab's switches.

use std::f32::consts::{FRAC_PI_2, PI};

use crate::games::chains::rules::Button;
use crate::ui::theme::WHITE;
use crate::ui::{Art, Canvas, Color, Icon, Pen, Rect, Vec2, about, vec2};

pub const ICON_SIDE: f32 = 24.0;

#[derive(Clone, Copy, Hash)]
pub enum LabIcon {
    Brush,
    Eraser,
    Pair,
    Groups,
}

impl Art for LabIcon {
    fn extent(&self) -> Vec2 {
        Vec2::splat(ICON_SIDE)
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

pub fn button_icon(canvas: &mut Canvas, button: Button, rect: Rect, colour: Color) {
    let (icon, scale, turn) = match button {
        Button::Left => (Icon::Play, Vec2::ONE, PI),
        Button::Right => (Icon::Play, Vec2::ONE, 0.0),
        Button::Drop => (Icon::Play, Vec2::ONE, FRAC_PI_2),
        Button::Clockwise => (Icon::Again, Vec2::ONE, 0.0),
        Button::Anticlockwise => (Icon::Again, vec2(-1.0, 1.0), 0.0),
    };
    canvas.moved(about(rect.center(), scale, turn), |canvas| canvas.tinted(icon, rect, colour));
}
