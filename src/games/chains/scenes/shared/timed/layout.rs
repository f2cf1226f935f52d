//! Where the fields and everything around them go.

use crate::games::chains::art::Grid;
use crate::games::chains::rules::field::COLUMNS;
use crate::games::chains::rules::{Seat, Setup};
use crate::ui::{Cut, Rect, TOUCH, Vec2, around, vec2};

// These sizes are in layout units.
const MARGIN: f32 = 8.0;
const SCOREBOARD: f32 = 58.0;
/// The least and the most height of the row in which the players sit.
const SEATS: (f32, f32) = (64.0, 136.0);
const BUTTON_ROW: f32 = 56.0;
const REPLAY_ROWS: f32 = 112.0;
const BUTTON_BLOCK: f32 = 124.0;
/// The width kept free at each side of a wide screen, first without on-screen buttons and then with them.
const SIDEBARS: [f32; 2] = [112.0, 156.0];

// These sizes are in cells.
const WELL: f32 = COLUMNS as f32 + 2.0 * Grid::RIM;
/// The space above a well for the hidden row and the tray.
pub const HEADROOM: f32 = 0.9;
const GAP: f32 = 0.16;
const NEXT: Vec2 = vec2(1.25, 4.1);
/// The panel of next pairs when they are side by side.
const SQUARE_NEXT: Vec2 = vec2(2.28, 2.4);
/// The side of a rival's cell on a tall screen, as a share of the person's.
const RIVAL_SCALE: f32 = 0.6;

/// The fields that there are to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fields {
    One,
    Equal,
    /// Two, of which this seat's is the larger where width is short.
    Favouring(Seat),
}

impl Fields {
    pub fn of(setup: &Setup) -> Self {
        match setup.only_person() {
            _ if !setup.is_versus() => Self::One,
            Some(seat) => Self::Favouring(seat),
            None => Self::Equal,
        }
    }

    /// What they take up together, in cells, with their next pairs beside them.
    fn size(self, rows: u8) -> Vec2 {
        let one = WELL + GAP + NEXT.x;
        let width = match self {
            Self::One => one,
            Self::Equal => 2.0 * one + GAP,
            Self::Favouring(_) => WELL * (1.0 + RIVAL_SCALE) + GAP,
        };
        vec2(width, f32::from(rows) + 2.0 * Grid::RIM + HEADROOM)
    }
}

/// The buttons that need room at the foot of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Buttons {
    None,
    Steering,
    Replay,
}

/// One player's part of the screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardLayout {
    pub grid: Grid,
    pub next: Rect,
    /// The card with the player's name, score and wins.
    pub scoreboard: Rect,
}

impl BoardLayout {
    pub fn tray(self) -> Rect {
        let height = self.grid.side() * HEADROOM;
        Rect { y: self.grid.outer().y - height, h: height, ..self.grid.rect }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    pub wide: bool,
    /// Whether the players are shown elsewhere, so that no room is kept for scoreboards.
    is_bare: bool,
    /// The buttons in the top corners: Menu on the left and Pause on the right.
    pub corners: [Rect; 2],
    /// The title between the corners. It is empty when the scoreboard has taken its place.
    pub title: Rect,
    /// Spare room above the fields, at whose ends the two players sit. Without it they sit on their scoreboards.
    pub seats: Option<Rect>,
    /// The part of the screen that takes gestures.
    pub touch_area: Rect,
    boards: [BoardLayout; 2],
    /// The place for the speed, the clock and other figures.
    pub stats: Rect,
    /// The places for buttons under the left and right thumbs.
    pub button_areas: [Rect; 2],
}

/// The well whose rim has this top left corner.
fn grid(corner: Vec2, side: f32, rows: u8) -> Grid {
    let corner = corner + side * Grid::RIM;
    Grid { rect: Rect::new(corner.x, corner.y, side * f32::from(COLUMNS), side * f32::from(rows)), rows }
}

impl Layout {
    pub fn new(safe: Rect, fields: Fields, rows: u8, buttons: Buttons) -> Self {
        let mut area = safe.inset(MARGIN);
        let wide = area.w > area.h * 1.15;
        let mut title = Rect { h: TOUCH, ..area };
        let corners = [title.cut_left(TOUCH), title.cut_right(TOUCH)];
        let mut layout = Self { wide, corners, touch_area: safe, ..Self::default() };
        if wide {
            layout.arrange_wide(area, fields, rows, buttons != Buttons::None);
        } else {
            layout.title = title.pad(MARGIN, 0.0);
            area.cut_top(TOUCH);
            layout.touch_area.cut_top(TOUCH + MARGIN);
            layout.arrange_tall(area, fields, rows, buttons);
        }
        layout
    }

    /// Two fields alone on a room's stage, with the player's own on the left. A watcher has no seat.
    pub fn in_room(stage: Rect, seat: Option<Seat>, rows: u8, buttons: Buttons) -> Self {
        let (wide, fields) =
            (stage.w > stage.h * 1.15, seat.map_or(Fields::Equal, |_| Fields::Favouring(Seat::FIRST)));
        let mut layout = Self { wide, is_bare: true, touch_area: stage, ..Self::default() };
        if wide {
            layout.arrange_wide(stage, fields, rows, buttons != Buttons::None);
        } else {
            layout.arrange_tall(stage, fields, rows, buttons);
        }
        layout.boards.iter_mut().for_each(|place| place.scoreboard = place.tray());
        layout.boards.rotate_left(seat.map_or(0, Seat::index));
        layout
    }

    pub fn board(&self, seat: Seat) -> BoardLayout {
        self.boards[seat.index()]
    }

    /// On a wide screen, the fields are in the middle and everything else is at the sides.
    fn arrange_wide(&mut self, area: Rect, fields: Fields, rows: u8, has_buttons: bool) {
        let cells = if fields == Fields::One { fields } else { Fields::Equal }.size(rows);
        let sidebar = if self.is_bare && !has_buttons { 0.0 } else { SIDEBARS[usize::from(has_buttons)] };
        let side = (area.pad(sidebar + MARGIN, 0.0).size() / cells).min_element();
        let block = around(area.center(), cells * side);
        self.side_by_side(block, side, fields, rows);
        let room = block.x - area.x - MARGIN;
        let width = room.min((side * 4.2).max(150.0));
        let top = (block.y + side * HEADROOM).max(area.y + TOUCH + MARGIN);
        let sidebars = [block.x - MARGIN - width, block.right() + MARGIN];
        let sidebars = sidebars.map(|x| Rect::new(x, top, width, (side * 2.3).max(84.0)));
        (self.boards[0].scoreboard, self.boards[1].scoreboard) = (sidebars[0], sidebars[1]);
        if fields == Fields::One {
            self.stats = Rect { w: width.min(90.0), h: BUTTON_BLOCK, ..sidebars[1] };
        }
        let button_area = vec2(room.min(220.0), BUTTON_BLOCK);
        self.button_areas = [area.x, area.right() - button_area.x]
            .map(|x| Rect::new(x, area.bottom() - button_area.y, button_area.x, button_area.y));
    }

    /// On a tall screen, the fields take all the width, and what height is left goes to the players' portraits.
    fn arrange_tall(&mut self, mut area: Rect, fields: Fields, rows: u8, buttons: Buttons) {
        let has_two = fields != Fields::One;
        // Two fields need all the width that there is.
        let widened = if has_two { MARGIN } else { 0.0 };
        let scoreboards = if has_two && !self.is_bare { SCOREBOARD + MARGIN } else { 0.0 };
        let least_buttons = if buttons == Buttons::Replay { REPLAY_ROWS } else { BUTTON_ROW };
        let button_area = if buttons == Buttons::None { 0.0 } else { least_buttons + MARGIN };
        let side_for =
            |cells: Vec2| ((area.size() + vec2(widened, -button_area - scoreboards)) / cells).min_element();
        let beside = fields.size(rows);
        let above = vec2(2.0 * WELL + GAP, beside.y + SQUARE_NEXT.y + GAP);
        let next_above = fields == Fields::Equal && side_for(above) > side_for(beside);
        let cells = if next_above { above } else { beside };
        let side = side_for(cells);
        if buttons != Buttons::None {
            let spare = area.h - scoreboards - cells.y * side - MARGIN;
            let button_areas = area.cut_bottom(spare.clamp(least_buttons, BUTTON_BLOCK));
            // Three buttons in a row need more of the width than two.
            let has_three = buttons == Buttons::Replay || button_areas.h < 2.0 * TOUCH;
            let mut right = button_areas;
            let left = right.cut_left(button_areas.w * if has_three { 0.58 } else { 0.5 } - MARGIN / 2.0);
            right.cut_left(MARGIN);
            self.button_areas = [left, right];
            area.cut_bottom(MARGIN);
        }
        let fits_below = has_two || area.h - cells.y * side >= SCOREBOARD + MARGIN;
        let below = if fits_below && !self.is_bare { SCOREBOARD + MARGIN } else { 0.0 };
        let mut block = around(area.center(), cells * side + vec2(0.0, below));
        let spare = area.h - block.h;
        if matches!(fields, Fields::Favouring(_)) && spare >= SEATS.0 && !self.is_bare {
            let height = spare.min(SEATS.1);
            block.y = area.y + (spare + height) / 2.0;
            self.seats = Some(Rect { y: block.y - height, h: height, ..block }.pad(4.0, 2.0));
        }
        let scoreboard = block.cut_bottom(below).cut_bottom(SCOREBOARD);
        match fields {
            Fields::Favouring(seat) => self.with_smaller_rival(block, side, seat, rows),
            _ if next_above => self.under_their_pairs(block, side, rows),
            _ => self.side_by_side(block, side, fields, rows),
        }
        if has_two {
            for place in &mut self.boards {
                place.scoreboard = Rect { y: scoreboard.y, h: scoreboard.h, ..place.grid.outer() };
            }
        } else {
            self.boards[0].scoreboard =
                if below > 0.0 { scoreboard } else { std::mem::take(&mut self.title) };
        }
    }

    /// Puts the next pairs on the inner side of each field, with the stats under them.
    fn side_by_side(&mut self, mut block: Rect, side: f32, fields: Fields, rows: u8) {
        block.cut_top(side * HEADROOM);
        self.boards[0].grid = grid(block.cut_left(side * (WELL + GAP)).point(), side, rows);
        if fields != Fields::One {
            self.boards[1].grid = grid(block.cut_right(side * WELL).point(), side, rows);
            block.cut_right(side * GAP);
        }
        let mut next = block.cut_top(side * NEXT.y);
        self.boards[0].next = next.cut_left(side * NEXT.x);
        self.boards[1].next = next.cut_right(side * NEXT.x);
        block.cut_top(side * 0.3);
        self.stats = block;
    }

    fn under_their_pairs(&mut self, mut block: Rect, side: f32, rows: u8) {
        let mut top = block.cut_top(side * SQUARE_NEXT.y).pad(side * (WELL - SQUARE_NEXT.x) / 2.0, 0.0);
        block.cut_top(side * (GAP + HEADROOM));
        let next = [top.cut_left(side * SQUARE_NEXT.x), top.cut_right(side * SQUARE_NEXT.x)];
        let wells = [block.cut_left(side * WELL), block.cut_right(side * WELL)];
        self.boards = [0, 1].map(|seat| BoardLayout {
            grid: grid(wells[seat].point(), side, rows),
            next: next[seat],
            ..BoardLayout::default()
        });
        self.stats = top.pad(0.0, side * 0.3);
    }

    /// The two wells stand on one floor. Above the rival's are both players' next pairs, each on its owner's
    /// side, and the stats.
    fn with_smaller_rival(&mut self, mut block: Rect, side: f32, seat: Seat, rows: u8) {
        block.cut_top(side * HEADROOM);
        let own = grid(block.cut_left(side * (WELL + GAP)).point(), side, rows);
        let small = side * RIVAL_SCALE;
        let rival = grid(block.cut_bottom(small * (f32::from(rows) + 2.0 * Grid::RIM)).point(), small, rows);
        block.cut_bottom(small * HEADROOM);
        let next = block.cut_left(side * NEXT.x).cut_top(side * NEXT.y);
        self.boards[seat.index()] = BoardLayout { grid: own, next, ..BoardLayout::default() };
        let next = block.cut_right(small * NEXT.x).cut_bottom(small * NEXT.y);
        self.boards[seat.other().index()] = BoardLayout { grid: rival, next, ..BoardLayout::default() };
        self.stats = block.pad(2.0, 0.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AGAINST_A_RIVAL: Fields = Fields::Favouring(Seat::FIRST);

    #[test]
    fn everything_is_on_screen_and_apart_at_every_size() {
        let sizes = [(320, 568), (568, 320), (390, 844), (844, 390), (740, 740), (740, 1100), (1184, 740)];
        let kinds =
            [Fields::One, AGAINST_A_RIVAL, Fields::Equal].into_iter().flat_map(|it| [(it, 12), (it, 10)]);
        let all_buttons = [Buttons::None, Buttons::Steering, Buttons::Replay];
        for ((fields, rows), buttons) in kinds.flat_map(|kind| all_buttons.map(|buttons| (kind, buttons))) {
            for (width, height) in sizes {
                let screen = Rect::new(0.0, 0.0, width as f32, height as f32);
                let layout = Layout::new(screen, fields, rows, buttons);
                let boards = &layout.boards[..if fields == Fields::One { 1 } else { 2 }];
                let parts: Vec<Rect> = (boards.iter())
                    .flat_map(|place| [place.grid.outer(), place.tray(), place.next, place.scoreboard])
                    .chain(layout.corners)
                    .chain(layout.seats)
                    .chain([layout.stats])
                    .chain(layout.button_areas.into_iter().filter(|_| buttons != Buttons::None))
                    .map(|part| part.inset(0.1))
                    .collect();
                for (index, part) in parts.iter().enumerate() {
                    let apart = parts[..index].iter().all(|other| !other.overlaps(part));
                    let shown = part.h > 0.0 && screen.combine_with(*part) == screen;
                    assert!(
                        apart && shown,
                        "part {index} of {fields:?}, {rows} at {width}x{height}, {buttons:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn on_a_phone_a_persons_field_takes_most_of_the_width_and_the_rivals_over_a_third() {
        for (width, height, least_cell) in [(320.0, 568.0, 18.0), (390.0, 844.0, 22.0)] {
            let layout = Layout::new(Rect::new(0.0, 0.0, width, height), AGAINST_A_RIVAL, 12, Buttons::None);
            let [own, rival] = layout.boards.map(|place| place.grid);
            assert!(own.outer().w > width * 0.59 && rival.outer().w > width * 0.35);
            assert!(rival.side() >= least_cell, "{}", rival.side());
        }
    }
}
