//! What a finger plays with: two halves of the screen, or buttons under both thumbs.

use super::layout::Layout;
use crate::games::chains::art::{self, Grid};
use crate::games::chains::rules::{Button, Spin};
use crate::games::chains::scenes::shared::words;
use crate::ui::theme::{INK, WHITE, deep, mix};
use crate::ui::{Cut, Rect, TOUCH, Target, Ui, around, square, vec2};

const GAP: f32 = 6.0;

/// What a finger steers the pair with.
#[derive(Clone, Copy, Hash)]
pub enum Steering {
    /// The half of the screen on which a tap turns the pair this way.
    Half(Spin),
    /// That half while one finger already steers. A touch on it only turns the pair.
    SecondFinger(Spin),
    Button(Button),
}

/// Declares the two halves of the screen that turn the pair. They meet in the middle of the player's field.
pub fn declare_halves(ui: &mut Ui<Steering>, layout: &Layout, grid: Grid, steering: bool) {
    let mut right = layout.touch_area;
    let left = right.cut_left(grid.rect.center().x - right.x);
    for (spin, half) in [(Spin::Anticlockwise, left), (Spin::Clockwise, right)] {
        ui.target(Target::new(Steering::Half(spin), half, words::button(spin.into())).stick());
        if steering {
            ui.target(Target::surface(Steering::SecondFinger(spin), half).stick());
        }
    }
}

pub fn draw_buttons(ui: &mut Ui<Steering>, layout: &Layout) {
    let [mut left, right] = layout.button_areas;
    if left.h >= 2.0 * TOUCH + GAP {
        draw(ui, Button::Drop, left.cut_bottom((left.h * 0.42).max(TOUCH)));
        left.cut_bottom(GAP);
        draw_row(ui, &[Button::Left, Button::Right], left);
    } else {
        // Drop is not between the other two, where a slipping thumb would hit it.
        draw_row(ui, &[Button::Left, Button::Right, Button::Drop], left);
    }
    let turns = around(right.center(), vec2(right.w, right.h.min(right.w / 2.0)));
    draw_row(ui, &[Button::Anticlockwise, Button::Clockwise], turns);
}

fn draw_row(ui: &mut Ui<Steering>, buttons: &[Button], rect: Rect) {
    for (index, &button) in buttons.iter().enumerate() {
        draw(ui, button, rect.cell(index, buttons.len(), 1, GAP));
    }
}

fn draw(ui: &mut Ui<Steering>, button: Button, rect: Rect) {
    ui.target(Target::new(Steering::Button(button), rect, words::button(button)));
    let (theme, turns) = (ui.theme, matches!(button, Button::Clockwise | Button::Anticlockwise));
    let (face, lip, ink, radius) = match turns {
        true => (deep(ui.accent), mix(deep(ui.accent), INK, 0.4), WHITE, rect.h),
        false => (theme.card, theme.line, theme.ink, 16.0),
    };
    let sunk = if ui.is_pressed(Steering::Button(button)) { 3.0 } else { 0.0 };
    let top = Rect { y: rect.y + sunk, h: rect.h - 4.0, ..rect };
    ui.fill(Rect { y: top.y, h: rect.h - sunk, ..rect }, radius, lip);
    ui.fill(top.inset(1.25), radius - 1.0, mix(face, theme.ink, sunk * 0.05));
    art::button_icon(ui, button, square(top.center(), 30.0), ink);
}
