//! Where the well, the buttons beside it and the strip of words go.

use crate::games::chains::art::Grid;
use crate::games::chains::rules::field::Rows;
use crate::ui::{Cut, Frame, Rect, TOUCH, around, vec2};

pub const GAP: f32 = 6.0;
const GUTTER: f32 = 8.0;
/// Cells smaller than this are hard to paint with a finger.
const ROOMY_CELL: f32 = 40.0;
/// How much of the frame's margin a tight layout takes on each side.
const BORROWED: f32 = 4.0;
const TALLEST_BUTTON: f32 = 60.0;
/// The greatest height of the side on a wide screen. Any taller, and its cards would be mostly empty.
const TALLEST_SIDE: f32 = 520.0;

#[derive(Clone, Copy, Default)]
pub struct StudyLayout {
    /// The well's cells, including the hidden row.
    pub grid: Grid,
    pub side: Rect,
    /// The strip of words. It is under everything on a tall screen, and under the side on a wide one.
    pub strip: Rect,
    /// Whether the side has room for more than two buttons across.
    pub broad: bool,
    /// Whether the strip has given its room to the well.
    pub is_tight: bool,
    button_height: f32,
}

impl StudyLayout {
    pub fn new(frame: &Frame, rows: Rows) -> Self {
        let stage = frame.stage;
        let strip_height = (stage.h * 0.1).clamp(50.0, 68.0);
        let (narrowest, widest, under) = if frame.wide {
            (230.0, 350.0, 0.0)
        } else {
            (2.0 * TOUCH + GAP + 6.0, 190.0, strip_height + GAP)
        };
        let room =
            Rect { w: (stage.w - narrowest - GUTTER).max(1.0), h: (stage.h - under).max(1.0), ..stage };
        let well = Grid::fit(room, rows.total()).outer().size();
        let side_width = (stage.w - well.x - GUTTER).min(widest);
        let mut side = around(stage.center(), vec2(well.x + GUTTER + side_width, well.y + under));
        let below = side.cut_bottom(under).cut_bottom(strip_height);
        let grid = Grid::fit(side.cut_left(well.x), rows.total());
        side.cut_left(GUTTER);
        if frame.wide {
            side = side.pad(0.0, (side.h - TALLEST_SIDE).max(0.0) / 2.0);
        }
        let strip =
            if frame.wide { side.cut_bottom(strip_height + GAP).cut_bottom(strip_height) } else { below };
        let most_rows = if frame.wide { 5.5 } else { 7.6 };
        let button_height = (side.h / most_rows - GAP).clamp(TOUCH, TALLEST_BUTTON);
        Self { grid, side, strip, broad: frame.wide, is_tight: false, button_height }
    }

    /// On a small upright phone it has no strip, so that the cells are as large as the screen allows.
    pub fn for_painting(frame: &Frame, rows: Rows) -> Self {
        let (usual, stage) = (Self::new(frame, rows), frame.stage.inset(-BORROWED));
        let narrowest = 2.0 * TOUCH + GAP;
        let well =
            Grid::fit(Rect { w: (stage.w - narrowest - GAP).max(1.0), ..stage }, rows.total()).outer().size();
        let mut side = around(stage.center(), vec2(stage.w.min(well.x + GAP + 1.5 * narrowest), stage.h));
        let grid = Grid::fit(side.cut_left(well.x), rows.total());
        side.cut_left(GAP);
        if frame.wide || usual.grid.side() >= ROOMY_CELL || grid.side() < usual.grid.side() {
            return usual;
        }
        Self { grid, side, strip: Rect::default(), is_tight: true, ..usual }
    }

    /// Takes so many rows of buttons off the foot of what is left of the side.
    pub fn take_rows(&mut self, rows: usize) -> Rect {
        let height = rows as f32 * (self.button_height + GAP);
        self.side.cut_bottom(height).cut_bottom(height - GAP)
    }

    /// Takes a block of buttons off the foot: two across, or in two rows if the side is broad.
    pub fn take_buttons<const COUNT: usize>(&mut self) -> [Rect; COUNT] {
        let across = if self.broad { COUNT / 2 } else { 2 };
        let block = self.take_rows(COUNT / across);
        std::array::from_fn(|index| block.cell(index, across, COUNT / across, GAP))
    }
}
