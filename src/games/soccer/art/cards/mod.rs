//! The pictures on a team's cards.

use crate::ui::{Canvas, Icon, Rect};

/// My team's picture on the home screen.
pub fn draw_cover(canvas: &mut Canvas, rect: Rect) {
    canvas.tinted(Icon::Shirt, rect, crate::ui::theme::SKY);
}
