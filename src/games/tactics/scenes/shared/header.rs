//! The header of a screen whose "?" opens a sheet of its own, rather than the game's lessons.

use crate::play::Text;
use crate::ui::words::HELP;
use crate::ui::{Button, Control, Cut, Frame, Icon, Ink, Rect, TOUCH, Ui};

const MARGIN: f32 = 8.0;

/// Draws the way home and the "?" at the ends of `row`, and returns what lies between them.
pub fn draw_corners<C: Control>(ui: &mut Ui<C>, mut row: Rect, help: C) -> Rect {
    let home = if Frame::is_wide(ui.safe) { Frame::corner(ui.safe) } else { row.cut_left(TOUCH) };
    Frame::draw_home(ui, home);
    Button::round(help, Icon::Help, HELP).draw(ui, row.cut_right(TOUCH));
    row
}

/// It lies on either side of the frame's banner, or on a wide screen above it, with the title.
pub fn draw<C: Control>(ui: &mut Ui<C>, frame: &Frame, title: &Text, help: C) {
    if frame.wide {
        let above = Rect { y: frame.banner.y - MARGIN - TOUCH, h: TOUCH, ..frame.banner };
        let (place, colour) = (draw_corners(ui, above, help), ui.theme.vivid(ui.accent));
        ui.one_line(title, place.pad(6.0, 0.0), Ink::new(20.0, colour));
    } else {
        draw_corners(ui, frame.banner.pad(-TOUCH - MARGIN, 0.0), help);
    }
}
