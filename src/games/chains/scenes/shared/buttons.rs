//! The buttons beside the well in the lab and the puzzles.

use super::words;
use crate::games::chains::art::{self, ICON_SIDE, LabIcon};
use crate::games::chains::rules;
use crate::play::Text;
use crate::ui::{Button, Canvas, Color, Cut, Ink, Rect, Ui, square, vec2};

/// Writes a name at the foot of a button's face, and returns the place for an icon above it.
fn caption(canvas: &mut Canvas, face: Rect, name: Text, ink: Color) -> Rect {
    canvas.text(name, Rect { y: face.center().y + 5.0, h: 14.0, ..face.pad(2.0, 0.0) }, Ink::new(11.0, ink));
    square(face.center() - vec2(0.0, 7.0), ICON_SIDE - 3.0)
}

/// A button that shifts, turns or drops the pair, with the icon that it has in the game.
pub fn draw_steering<C: Clone>(ui: &mut Ui<C>, rect: Rect, control: C, button: rules::Button, enabled: bool) {
    let name = words::button(button);
    let (face, ink) = Button::new(control, name.clone()).enabled(enabled).draw_blank(ui, rect);
    let place = if button == rules::Button::Drop {
        caption(ui, face, name, ink)
    } else {
        square(face.center(), ICON_SIDE)
    };
    art::button_icon(ui, button, place, ink);
}

/// A button that stays down while it is `on`, with its name under its icon.
pub fn draw_switch<C: Clone>(ui: &mut Ui<C>, icon: LabIcon, rect: Rect, control: C, name: Text, on: bool) {
    let (face, ink) = Button::new(control, name.clone()).chosen(on).draw_blank(ui, rect);
    let place = caption(ui, face, name, ink);
    ui.tinted(icon, place, ink);
}
