//! Where things go. The pitch is long, so it gets the screen's whole length and the rest goes round it.

use crate::ui::{Cut, Rect, TOUCH};

/// The margin of a [`crate::ui::Frame`]. Soccer does not use one, because its panel would take a quarter of a
/// wide screen.
const MARGIN: f32 = 8.0;
const TOOL_HEIGHT: f32 = 52.0;
/// The height of the tools when they share the scoreboard's row.
const LOW_TOOL_HEIGHT: f32 = 48.0;
const LINE_HEIGHT: f32 = 30.0;
pub const TOOL_GAP: f32 = 5.0;
/// On a screen wider but lower than this, the tools join the scoreboard in one row.
const LOW: f32 = 540.0;
const FEWEST_TOOLS: usize = 6;
const MOST_TOOLS: usize = 8;

pub struct Layout {
    /// The header has the Menu button at its left, and Help at its right unless the layout is `low`.
    pub header: Rect,
    pub scoreboard: Rect,
    pub stage: Rect,
    pub commentary: Rect,
    pub tools: Rect,
    pub tool_count: usize,
    /// Whether the tools are in the header and the commentary lies over the stadium.
    pub low: bool,
}

impl Layout {
    /// `bare` gives the tools' room to the pitch.
    pub fn new(safe: Rect, bare: bool) -> Self {
        let mut stage = safe.inset(MARGIN);
        let low = stage.w > LOW && stage.h < LOW;
        let header = stage.cut_top(TOUCH).narrowed(if low { f32::MAX } else { 640.0 });
        stage.cut_top(TOOL_GAP);
        let mut between = header;
        between.cut_left(TOUCH);
        let (tool_count, tools, commentary) = if low {
            // The last tool's label is too long for this row.
            let (count, width) =
                if between.w > 700.0 { (MOST_TOOLS - 1, 56.0) } else { (FEWEST_TOOLS, 48.0) };
            let tools = between.cut_right(count as f32 * (width + TOOL_GAP) - TOOL_GAP);
            let commentary = Rect { y: stage.bottom() - 18.0, h: 22.0, ..stage };
            (count, tools.pad(0.0, (TOUCH - LOW_TOOL_HEIGHT) / 2.0), commentary)
        } else {
            let mut rest = stage;
            let tools = rest.cut_bottom(TOOL_HEIGHT).narrowed(640.0);
            stage = if bare { stage } else { rest };
            between.cut_right(TOUCH);
            (if header.w > 524.0 { MOST_TOOLS } else { FEWEST_TOOLS }, tools, stage.cut_bottom(LINE_HEIGHT))
        };
        let scoreboard = if bare { header } else { between.pad(TOOL_GAP, 0.0) }.narrowed(440.0);
        Self { header, scoreboard, stage, commentary, tools, tool_count, low }
    }
}
