//! The header and margins of every page.

use super::words::RECORDS as RECORDS_TITLE;
use crate::play::Text;
use crate::ui::{Button, Cut, Icon, Ink, Rect, Request, TOUCH, Ui, square, words};

/// The name in links of the album.
pub const RECORDS: &str = "records";

pub fn records_button<C>() -> Button<C> {
    Button::round(Request::visit_page(RECORDS), Icon::Trophy, RECORDS_TITLE)
}

pub fn backup_button<C>() -> Button<C> {
    Button::round(Request::Backup, Icon::Download, words::BACKUP)
}

/// The header, what lies under it, and the gap to leave between things.
pub fn cut(safe: Rect) -> (Rect, Rect, f32) {
    let (margin, header, gap) = match safe.size() {
        size if size.x > 700.0 && size.y > 600.0 => (36.0, 64.0, 22.0),
        size if size.max_element() < 640.0 => (8.0, TOUCH, 6.0),
        _ => (12.0, TOUCH, 12.0),
    };
    let mut area = safe.inset(margin);
    area = area.narrowed(1120.0);
    let header = area.cut_top(header);
    area.cut_top(gap);
    (header, area, gap)
}

/// Draws the way home, a title and one more button. Returns the rest of the page, and its gap.
pub fn draw<C: Clone>(ui: &mut Ui<C>, title: &Text, button: &Button<C>) -> (Rect, f32) {
    let (mut header, area, gap) = cut(ui.safe);
    let [left, right] =
        [header.cut_left(TOUCH), header.cut_right(TOUCH)].map(|end| square(end.center(), TOUCH));
    Button::round(Request::Home, Icon::Home, words::MENU).draw(ui, left);
    button.draw(ui, right);
    let ink = Ink::new(header.h / 2.0, ui.theme.ink);
    ui.one_line(title, header.pad(8.0, 0.0), ink);
    (area, gap)
}
