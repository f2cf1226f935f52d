//! Where everything goes. The match is above the editor on a tall screen, and beside it on a wide one.

use crate::ui::{Cut, Frame, Rect, TOUCH};

pub const GAP: f32 = 6.0;
const MARGIN: f32 = 8.0;
const TOOL_HEIGHT: f32 = 52.0;
const WIDEST_EDITOR: f32 = 560.0;
/// A wide screen at least this high stands the pitch upright, at this width for a height of 1.
const HIGH: f32 = 600.0;
const UPRIGHT_SHAPE: f32 = 0.6;
/// On a tall screen, the pitch takes this share of the height beyond what the editor cannot do without.
const PITCH_SHARE: f32 = 0.36;
const EDITOR_NEEDS: f32 = 220.0;

pub struct Layout {
    pub home: Rect,
    /// The score, Pause and More.
    pub header: Rect,
    pub pitch: Rect,
    pub tabs: Rect,
    pub page: Rect,
    pub tools: Rect,
}

impl Layout {
    pub fn new(safe: Rect) -> Self {
        let mut editor = safe.inset(MARGIN);
        let (home, mut header, pitch, tools);
        if Frame::is_wide(safe) {
            home = Frame::corner(safe);
            let share = if editor.h >= HIGH { editor.h * UPRIGHT_SHAPE } else { editor.w };
            let width = share.min(editor.w * 0.5);
            editor = editor.narrowed(width + 4.0 * GAP + WIDEST_EDITOR);
            let mut column = editor.cut_left(width);
            editor.cut_left(if editor.h >= HIGH { 4.0 * GAP } else { 2.0 * GAP });
            (header, tools) = (column.cut_top(TOUCH), column.cut_bottom(TOOL_HEIGHT));
            header.cut_left((home.right() + GAP - header.x).max(0.0));
            pitch = column.pad(0.0, GAP);
        } else {
            editor = editor.narrowed(WIDEST_EDITOR);
            let height = ((editor.h - EDITOR_NEEDS) * PITCH_SHARE).clamp(0.0, editor.w * 0.6);
            (header, tools) = (editor.cut_top(TOUCH), editor.cut_bottom(TOOL_HEIGHT));
            home = header.cut_left(TOUCH);
            header.cut_left(GAP);
            pitch = editor.cut_top(height + 2.0 * GAP).pad(0.0, GAP);
            editor.cut_bottom(GAP);
        }
        let tabs = editor.cut_top(TOUCH);
        editor.cut_top(GAP);
        Self { home, header, pitch, tabs, page: editor, tools }
    }
}
