//! Where things go. The pitch is long, so it gets the screen's whole length and the rest goes round it.

use crate::ui::{Cut, Rect, TOUCH, around, vec2};

const MARGIN: f32 = 6.0;
const TOOL_HEIGHT: f32 = 52.0;
const LINE_HEIGHT: f32 = 30.0;
pub const TOOL_GAP: f32 = 5.0;
/// On a screen wider but lower than this, the tools join the scoreboard in one row.
const LOW: f32 = 540.0;
const FEWEST_TOOLS: usize = 6;
const MOST_TOOLS: usize = 8;

pub struct Layout {
    pub home: Rect,
    /// Absent where there is no room; it is on the More sheet too.
    pub help: Option<Rect>,
    pub scoreboard: Rect,
    pub stage: Rect,
    pub commentary: Rect,
    pub tools: Rect,
    pub tool_count: usize,
    /// Whether tools are bare icons and the commentary lies over the stadium.
    pub low: bool,
}

impl Layout {
    /// `bare` gives the tools' room to the stage.
    pub fn new(safe: Rect, bare: bool) -> Self {
        let mut stage = safe.inset(MARGIN);
        let low = stage.w > LOW && stage.h < LOW;
        let narrowed = |rect: Rect, width: f32| around(rect.center(), vec2(rect.w.min(width), rect.h));
        let mut header = narrowed(stage.cut_top(TOUCH), if low { f32::MAX } else { 640.0 });
        stage.cut_top(MARGIN);
        let whole_header = header;
        let home = header.cut_left(TOUCH);
        let tool_count = if header.w > if low { 700.0 } else { 480.0 } { MOST_TOOLS } else { FEWEST_TOOLS };
        let (help, tools, commentary) = if low {
            let tools = header.cut_right(tool_count as f32 * (TOUCH + TOOL_GAP) - TOOL_GAP);
            (None, tools, Rect { y: stage.bottom() - 18.0, h: 22.0, ..stage })
        } else {
            let mut rest = stage;
            let tools = narrowed(rest.cut_bottom(TOOL_HEIGHT), 640.0);
            stage = if bare { stage } else { rest };
            (Some(header.cut_right(TOUCH)), tools, stage.cut_bottom(LINE_HEIGHT))
        };
        let scoreboard = narrowed(if bare { whole_header } else { header.pad(MARGIN, 0.0) }, 440.0);
        Self { home, help, scoreboard, stage, commentary, tools, tool_count, low }
    }
}
