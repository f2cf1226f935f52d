//! What to tap, and what comes of it. Each picture is laid out on a grid of 200 by 100.

use crate::app::pages::Logo;
use crate::play::Text;
use crate::ui::theme::{AMBER, CORAL, CREAM, INK, LEAF, PLUM, SKY, WHITE};
use crate::ui::{Canvas, Color, Cut, Icon, Ink, Rect, Vec2, square, vec2, words};

/// Turns lengths on the grid into lengths on screen.
#[derive(Clone, Copy)]
struct Grid {
    origin: Vec2,
    unit: f32,
}

impl Grid {
    /// Fills the picture's background.
    fn begin(canvas: &mut Canvas, rect: Rect, colour: Color) -> Self {
        let wash = canvas.theme.wash(colour);
        canvas.fill(rect, 16.0, wash);
        Self { origin: rect.point(), unit: rect.w / 200.0 }
    }

    fn at(self, x: f32, y: f32) -> Vec2 {
        self.origin + vec2(x, y) * self.unit
    }

    fn square(self, x: f32, y: f32, side: f32) -> Rect {
        square(self.at(x, y), side * self.unit)
    }

    /// A raised card, which is light in both themes.
    fn card(self, canvas: &mut Canvas, [x, y, w, h]: [f32; 4], radius: f32) -> Rect {
        let corner = self.at(x, y);
        let rect = Rect::new(corner.x, corner.y, w * self.unit, h * self.unit);
        canvas.shadow(rect, radius * self.unit, 3.0);
        canvas.fill(rect, radius * self.unit, CREAM);
        rect
    }

    fn badge(self, canvas: &mut Canvas, icon: Icon, x: f32, y: f32, colour: Color) {
        canvas.disc(self.at(x, y), 11.0 * self.unit, colour);
        canvas.tinted(icon, self.square(x, y, 14.0), WHITE);
    }

    fn arrow(self, canvas: &mut Canvas, x: f32) {
        let colour = canvas.theme.muted;
        canvas.tinted(Icon::Next, self.square(x, 50.0, 14.0), colour);
    }

    /// A browser's window with Goraku in it.
    fn browser(self, canvas: &mut Canvas) {
        self.card(canvas, [16.0, 20.0, 72.0, 60.0], 7.0);
        for (x, colour) in [(24.0, CORAL), (30.5, AMBER), (37.0, LEAF)] {
            canvas.disc(self.at(x, 28.0), 2.2 * self.unit, colour);
        }
        canvas.line(self.at(46.0, 28.0), self.at(79.0, 28.0), 5.0 * self.unit, INK.with_alpha(0.12));
        canvas.art(Logo, self.square(52.0, 56.0, 36.0));
    }

    /// Goraku standing in a Mac's Dock.
    fn dock(self, canvas: &mut Canvas, x: f32) {
        self.card(canvas, [x - 22.0, 56.0, 44.0, 15.0], 5.0);
        canvas.art(Logo, self.square(x, 47.0, 34.0));
        canvas.disc(self.at(x, 66.5), 1.5 * self.unit, INK);
    }

    /// A phone's home screen with Goraku on it.
    fn phone(self, canvas: &mut Canvas, x: f32) {
        let body = self.card(canvas, [x - 22.0, 12.0, 44.0, 76.0], 8.0);
        canvas.outline(body, 8.0 * self.unit, 2.2 * self.unit, INK);
        for (across, colour) in [(-11.0, SKY), (0.0, AMBER), (11.0, PLUM)] {
            for y in [24.0, 76.0] {
                canvas.fill(self.square(x + across, y, 8.0), 2.5 * self.unit, colour.with_alpha(0.35));
            }
        }
        canvas.art(Logo, self.square(x, 50.0, 31.0));
    }
}

/// The browser's Share button, then the row of its menu that is called `add`, and then the installed app.
pub fn install(canvas: &mut Canvas, rect: Rect, add: Text, has_dock: bool) {
    let grid = Grid::begin(canvas, rect, SKY);
    let steps = [(19.0, "1", words::SHARE, Icon::Share), (55.0, "2", add, Icon::Plus)];
    for (y, number, label, icon) in steps {
        let mut row = grid.card(canvas, [15.0, y, 116.0, 26.0], 7.0);
        canvas.disc(grid.at(15.0, y + 13.0), 8.0 * grid.unit, INK);
        canvas.text(number, grid.square(15.0, y + 13.0, 16.0), Ink::new(10.0 * grid.unit, WHITE));
        let middle = row.cut_right(24.0 * grid.unit).center();
        if icon == Icon::Plus {
            canvas.outline(square(middle, 14.0 * grid.unit), 3.5 * grid.unit, 1.5 * grid.unit, SKY);
        }
        canvas.tinted(icon, square(middle, if icon == Icon::Plus { 11.0 } else { 18.0 } * grid.unit), SKY);
        row.cut_left(12.0 * grid.unit);
        canvas.one_line(&label, row, Ink::new(9.5 * grid.unit, INK).left());
        canvas.announce(row, label);
    }
    grid.arrow(canvas, 139.5);
    if has_dock { grid.dock(canvas, 170.0) } else { grid.phone(canvas, 170.0) }
}

/// From the browser into a file.
pub fn backup(canvas: &mut Canvas, rect: Rect) {
    let grid = Grid::begin(canvas, rect, AMBER);
    grid.browser(canvas);
    grid.arrow(canvas, 106.0);
    grid.card(canvas, [124.0, 17.0, 50.0, 64.0], 6.0);
    canvas.tinted(Icon::Trophy, grid.square(149.0, 38.0, 26.0), AMBER);
    for (y, end) in [(59.0, 164.0), (68.0, 153.0)] {
        canvas.line(grid.at(134.0, y), grid.at(end, y), 3.5 * grid.unit, INK.with_alpha(0.15));
    }
    grid.badge(canvas, Icon::Download, 173.0, 77.0, LEAF);
}

/// From the browser into the installed app.
pub fn bring_over(canvas: &mut Canvas, rect: Rect) {
    let grid = Grid::begin(canvas, rect, LEAF);
    grid.browser(canvas);
    grid.badge(canvas, Icon::Trophy, 108.0, 50.0, AMBER);
    grid.arrow(canvas, 127.0);
    grid.phone(canvas, 161.0);
}
