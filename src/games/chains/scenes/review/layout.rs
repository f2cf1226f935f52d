//! Where the review's two wells, its words, its graph and its buttons go.

use crate::games::chains::art::Grid;
use crate::games::chains::rules::Setup;
use crate::games::chains::rules::field::COLUMNS;
use crate::games::chains::scenes::shared::study_layout::GAP;
use crate::ui::{Cut, Frame, Rect, TOUCH, Vec2, around, is_low, vec2};

/// On a wide screen, the frame then leaves two rows for buttons.
const TOOLS: usize = 6;
const BETWEEN_WELLS: f32 = 10.0;
/// The height of the band for garbage above a well, in cells.
const TRAY: f32 = 0.8;
/// On a low screen the graph is beside the wells, and has at least this share of the width.
const GRAPH_SHARE: f32 = 0.38;
/// The width of the two wells, for a height of 1.
const SHAPE: f32 = 0.9;
/// With this much height, the buttons that step go under a narrow graph and leave it the whole width.
const ROOM_FOR_A_ROW: f32 = 150.0;
const WIDEST_COLUMN: f32 = 560.0;
const NARROWEST_CAPTION: f32 = 140.0;

#[derive(Clone, Copy)]
pub struct WellLayout {
    pub grid: Grid,
    pub tray: Rect,
    /// The button under the well.
    pub caption: Rect,
}

pub struct Layout {
    pub frame: Frame,
    pub remark: Rect,
    /// What is left of the panel on a wide screen, for a list of the moments.
    pub list: Rect,
    pub wells: [WellLayout; 2],
    pub graph: Rect,
    /// The buttons that step back and on.
    pub steps: [Rect; 2],
    /// The one thing to do next.
    pub main_button: Rect,
    pub tools: Rect,
}

impl Layout {
    pub fn new(safe: Rect, setup: &Setup) -> Self {
        let frame = Frame::shaped(safe, TOOLS, SHAPE);
        let (mut stage, mut tools, mut list) = (frame.stage, frame.tools, frame.spare);
        let (remark, main_button);
        if frame.wide {
            remark = list.cut_top(140.0);
            list.cut_top(3.0 * GAP);
            (main_button, tools) = (tools.cell(0, 1, 2, GAP), tools.cell(1, 1, 2, GAP));
        } else {
            stage = stage.narrowed(WIDEST_COLUMN.max(stage.h * 0.65));
            remark = stage.cut_top((stage.h * 0.11).clamp(62.0, 84.0));
            stage.cut_top(GAP);
            main_button = tools.cut_right(tools.w * if tools.w < 340.0 { 0.41 } else { 0.46 });
            tools.cut_right(GAP);
        }
        let chart = if frame.wide && is_low(safe) {
            let left_over = stage.w - wells_size(stage, setup).x - BETWEEN_WELLS;
            let column = stage.cut_right(left_over.max(stage.w * GRAPH_SHARE).min(WIDEST_COLUMN));
            stage.cut_right(BETWEEN_WELLS);
            column
        } else {
            let least = (stage.h * 0.2).clamp(66.0, 150.0);
            let left_over = stage.h - wells_size(stage, setup).y - GAP;
            let strip = stage.cut_bottom(left_over.clamp(least, 220.0));
            stage.cut_bottom(GAP + 2.0);
            strip
        };
        let (graph, steps) = split_chart(chart);
        Self { frame, remark, list, wells: wells(stage, setup), graph, steps, main_button, tools }
    }
}

/// The cells across and down that one well takes, with its rim and its tray.
fn cells(setup: &Setup) -> Vec2 {
    let tray = if setup.is_versus() { TRAY } else { 0.0 };
    vec2(COLUMNS.into(), f32::from(setup.rows.total()) + tray) + 2.0 * Grid::RIM
}

fn cell_side(area: Rect, setup: &Setup) -> f32 {
    (vec2((area.w - BETWEEN_WELLS) / 2.0, area.h - TOUCH - GAP) / cells(setup)).min_element().max(1.0)
}

/// The room that the two wells and their captions take, when they are as large as fits in an area.
fn wells_size(area: Rect, setup: &Setup) -> Vec2 {
    let well = cells(setup) * cell_side(area, setup);
    vec2((2.0 * well.x.max(NARROWEST_CAPTION) + BETWEEN_WELLS).min(area.w), well.y + GAP + TOUCH)
}

fn wells(area: Rect, setup: &Setup) -> [WellLayout; 2] {
    let (both, side) = (around(area.center(), wells_size(area, setup)), cell_side(area, setup));
    [0, 1].map(|index| {
        let mut column = both.cell(index, 2, 1, BETWEEN_WELLS);
        let caption = column.cut_bottom(TOUCH);
        column.cut_bottom(GAP);
        let tray = column.cut_top(if setup.is_versus() { TRAY * side } else { 0.0 });
        let grid = Grid::fit(column, setup.rows.total());
        WellLayout { grid, tray: Rect { x: grid.rect.x, w: grid.rect.w, h: TRAY * side, ..tray }, caption }
    })
}

/// The graph, and the buttons that step: under it, or else one at each end.
fn split_chart(mut chart: Rect) -> (Rect, [Rect; 2]) {
    if chart.h >= ROOM_FOR_A_ROW && chart.w <= WIDEST_COLUMN {
        let row = chart.cut_bottom(TOUCH);
        chart.cut_bottom(GAP);
        return (chart, [0, 1].map(|index| row.cell(index, 2, 1, BETWEEN_WELLS)));
    }
    let steps = [chart.cut_left(TOUCH), chart.cut_right(TOUCH)];
    (chart.pad(GAP, 0.0), steps)
}
