//! Where the fields and everything around them go.

use crate::games::chains::art::Grid;
use crate::games::chains::rules::field::COLUMNS;
use crate::games::chains::rules::{Seat, Setup};
use crate::ui::{Cut, Rect, TOUCH, Vec2, around, vec2};

// These sizes are in layout units.
const MARGIN: f32 = 8.0;
const SCOREBOARD: f32 = 58.0;
/// The least and the most height of the row in which the players sit.
const SEATS: (f32, f32) = (64.0, 104.0);
const BUTTON_ROW: f32 = 56.0;
const BUTTON_BLOCK: f32 = 124.0;
/// The width kept free at each side of a wide screen, first without on-screen buttons and then with them.
const SIDEBARS: [f32; 2] = [112.0, 156.0];

// These sizes are in cells.
const WELL: f32 = COLUMNS as f32 + 2.0 * Grid::RIM;
/// The space above a well for the hidden row and the tray.
pub const HEADROOM: f32 = 0.9;
const GAP: f32 = 0.16;
const NEXT: Vec2 = vec2(1.25, 4.1);
/// The panel of next pairs when they are side by side. A rival's small field goes under it, at the same
/// width.
const SQUARE_NEXT: Vec2 = vec2(2.28, 2.4);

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
    pub fn new(safe: Rect, setup: &Setup, has_buttons: bool) -> Self {
        let mut area = safe.inset(MARGIN);
        let wide = area.w > area.h * 1.15;
        let mut title = Rect { h: TOUCH, ..area };
        let corners = [title.cut_left(TOUCH), title.cut_right(TOUCH)];
        let mut layout = Self { wide, corners, touch_area: safe, ..Self::default() };
        if wide {
            layout.arrange_wide(area, setup, has_buttons);
        } else {
            layout.title = title.pad(MARGIN, 0.0);
            area.cut_top(TOUCH);
            layout.touch_area.cut_top(TOUCH + MARGIN);
            layout.arrange_tall(area, setup, has_buttons);
        }
        layout
    }

    pub fn board(&self, seat: Seat) -> BoardLayout {
        self.boards[seat.index()]
    }

    /// On a wide screen, the fields are in the middle and everything else is at the sides.
    fn arrange_wide(&mut self, area: Rect, setup: &Setup, has_buttons: bool) {
        let cells = size_in_cells(setup, None);
        let side = (area.pad(SIDEBARS[usize::from(has_buttons)] + MARGIN, 0.0).size() / cells).min_element();
        let block = around(area.center(), cells * side);
        self.side_by_side(block, side, setup);
        let room = block.x - area.x - MARGIN;
        let width = room.min((side * 4.2).max(150.0));
        let top = (block.y + side * HEADROOM).max(area.y + TOUCH + MARGIN);
        let sidebars = [block.x - MARGIN - width, block.right() + MARGIN];
        let sidebars = sidebars.map(|x| Rect::new(x, top, width, (side * 2.3).max(84.0)));
        (self.boards[0].scoreboard, self.boards[1].scoreboard) = (sidebars[0], sidebars[1]);
        if !setup.is_versus() {
            self.stats = Rect { w: width.min(90.0), h: BUTTON_BLOCK, ..sidebars[1] };
        }
        let button_area = vec2(room.min(220.0), BUTTON_BLOCK);
        self.button_areas = [area.x, area.right() - button_area.x]
            .map(|x| Rect::new(x, area.bottom() - button_area.y, button_area.x, button_area.y));
    }

    /// On a tall screen, a person's field is as large as fits, and a computer's is drawn small beside it.
    fn arrange_tall(&mut self, mut area: Rect, setup: &Setup, has_buttons: bool) {
        let person = setup.only_person().filter(|_| setup.is_versus());
        let equals = setup.is_versus() && person.is_none();
        // Two fields need all the width that there is.
        let widened = if setup.is_versus() { MARGIN } else { 0.0 };
        let button_area = if has_buttons { BUTTON_ROW + MARGIN } else { 0.0 };
        let scoreboards = if equals { SCOREBOARD + MARGIN } else { 0.0 };
        let side_for =
            |cells: Vec2| ((area.size() + vec2(widened, -button_area - scoreboards)) / cells).min_element();
        let beside = size_in_cells(setup, person);
        let above = vec2(2.0 * WELL + GAP, beside.y + SQUARE_NEXT.y + GAP);
        let next_above = equals && side_for(above) > side_for(beside);
        let cells = if next_above { above } else { beside };
        let side = side_for(cells);
        if has_buttons {
            let spare = area.h - scoreboards - cells.y * side - MARGIN;
            let button_areas = area.cut_bottom(spare.clamp(BUTTON_ROW, BUTTON_BLOCK));
            // Three buttons in a row need more of the width than two.
            let (mut right, share) = (button_areas, if button_areas.h < 2.0 * TOUCH { 0.58 } else { 0.5 });
            let left = right.cut_left(button_areas.w * share - MARGIN / 2.0);
            right.cut_left(MARGIN);
            self.button_areas = [left, right];
            area.cut_bottom(MARGIN);
        }
        let below =
            if equals || area.h - cells.y * side >= SCOREBOARD + MARGIN { SCOREBOARD + MARGIN } else { 0.0 };
        let mut block = around(area.center(), cells * side + vec2(0.0, below));
        let spare = area.h - block.h;
        if person.is_some() && spare >= SEATS.0 {
            let height = spare.min(SEATS.1);
            block.y = area.y + (spare + height) / 2.0;
            self.seats = Some(Rect { y: block.y - height, h: height, ..block }.pad(4.0, 2.0));
        }
        let scoreboard = block.cut_bottom(below).cut_bottom(SCOREBOARD);
        match person {
            Some(seat) => self.with_small_rival(block, side, seat, setup.rows.visible()),
            None if next_above => self.under_their_pairs(block, side, setup.rows.visible()),
            None => self.side_by_side(block, side, setup),
        }
        if equals {
            for place in &mut self.boards {
                place.scoreboard = Rect { y: scoreboard.y, h: scoreboard.h, ..place.grid.outer() };
            }
        } else {
            let own = &mut self.boards[person.unwrap_or(Seat::FIRST).index()];
            own.scoreboard = if below > 0.0 { scoreboard } else { std::mem::take(&mut self.title) };
        }
    }

    /// Puts the next pairs on the inner side of each field, with the stats under them.
    fn side_by_side(&mut self, mut block: Rect, side: f32, setup: &Setup) {
        let rows = setup.rows.visible();
        block.cut_top(side * HEADROOM);
        self.boards[0].grid = grid(block.cut_left(side * (WELL + GAP)).point(), side, rows);
        if setup.is_versus() {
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

    fn with_small_rival(&mut self, mut block: Rect, side: f32, seat: Seat, rows: u8) {
        block.cut_top(side * HEADROOM);
        let own = grid(block.cut_left(side * (WELL + GAP)).point(), side, rows);
        self.boards[seat.index()] =
            BoardLayout { grid: own, next: block.cut_top(side * SQUARE_NEXT.y), ..BoardLayout::default() };
        block.cut_top(side * GAP);
        let (scoreboard, small) = (block.cut_top(side * 1.3), block.w / WELL);
        block.cut_top(small * (HEADROOM + 0.2));
        let rival = grid(block.point(), small, rows);
        block.cut_top(rival.outer().h + side * GAP / 2.0);
        let next = block.cut_top(side).pad(side * 0.55, 0.0);
        self.boards[seat.other().index()] = BoardLayout { grid: rival, next, scoreboard };
        self.stats = block.pad(0.0, side * GAP / 2.0);
    }
}

/// What the fields take up together, with `person`'s large and the other small if one is given.
fn size_in_cells(setup: &Setup, person: Option<Seat>) -> Vec2 {
    let one = WELL + GAP + NEXT.x;
    let width = match person {
        Some(_) => WELL + GAP + SQUARE_NEXT.x,
        None if setup.is_versus() => 2.0 * one + GAP,
        None => one,
    };
    vec2(width, f32::from(setup.rows.visible()) + 2.0 * Grid::RIM + HEADROOM)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chains::rules::field::Rows;
    use crate::games::chains::rules::{Level, Player};

    fn versus() -> Setup {
        Setup::versus(0, [Player::Human, Player::Computer(Level::One)], 2)
    }

    #[test]
    fn everything_is_on_screen_and_apart_at_every_size() {
        let sizes = [(320, 568), (568, 320), (390, 844), (844, 390), (740, 740), (740, 1100), (1184, 740)];
        let setups = [Setup::solo(0), versus(), Setup::versus(0, [Player::Human; 2], 1)];
        let setups = setups.into_iter().flat_map(|setup| [setup, Setup { rows: Rows::Ten, ..setup }]);
        for (setup, buttons) in setups.flat_map(|setup| [(setup, false), (setup, true)]) {
            for (width, height) in sizes {
                let screen = Rect::new(0.0, 0.0, width as f32, height as f32);
                let layout = Layout::new(screen, &setup, buttons);
                let boards = setup.seats().iter().map(|&seat| layout.board(seat));
                let parts: Vec<Rect> = boards
                    .flat_map(|place| [place.grid.outer(), place.tray(), place.next, place.scoreboard])
                    .chain(layout.corners)
                    .chain(layout.seats)
                    .chain([layout.stats])
                    .chain(layout.button_areas.into_iter().filter(|_| buttons))
                    .map(|part| part.inset(0.1))
                    .collect();
                for (index, part) in parts.iter().enumerate() {
                    let apart = parts[..index].iter().all(|other| !other.overlaps(part));
                    let shown = part.h > 0.0 && screen.combine_with(*part) == screen;
                    assert!(apart && shown, "part {index} of {setup:?} at {width}x{height}, {buttons}");
                }
            }
        }
    }

    #[test]
    fn on_a_phone_a_persons_field_takes_most_of_the_width_and_the_rivals_a_quarter() {
        for (width, height) in [(320.0, 568.0), (390.0, 844.0)] {
            let layout = Layout::new(Rect::new(0.0, 0.0, width, height), &versus(), false);
            assert!(layout.board(Seat::FIRST).grid.outer().w > width * 0.7);
            assert!(layout.board(Seat::SECOND).grid.outer().w > width * 0.25);
        }
    }
}
