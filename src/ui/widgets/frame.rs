//! What surrounds every game: the way home, help, a banner and a toolbar.

use super::{Button, Icon, Sheet};
use crate::play::Text;
use crate::ui::{Control, Cut, Ink, Rect, Request, TOUCH, Ui, around, vec2, words};

const MARGIN: f32 = 8.0;
const TOOL_HEIGHT: f32 = 52.0;
const TOOL_GAP: f32 = 6.0;
const SMALLEST_TITLE: f32 = 11.0;
const TOOLS_ACROSS_PANEL: usize = 3;
/// The width of a board and what lies beside it, for a height of 1.
const USUAL_SHAPE: f32 = 1.45;

/// On a tall screen the banner is above the stage and the tools are below it, under the thumb.
/// On a wide one both are in a panel at the right. The way home is at the top left of either.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub wide: bool,
    /// Where the game is played.
    pub stage: Rect,
    /// For the state of play, in a line or two.
    pub banner: Rect,
    /// What is left of the panel; empty on a tall screen.
    pub spare: Rect,
    pub tools: Rect,
    /// It ends in the way to help.
    header: Rect,
    home: Rect,
}

impl Frame {
    pub fn new(safe: Rect, tool_count: usize) -> Self {
        Self::shaped(safe, tool_count, USUAL_SHAPE)
    }

    /// On a wide screen the stage lies beside the way home or under it, whichever leaves more room for
    /// something that is `shape` times as wide as it is high.
    pub fn shaped(safe: Rect, tool_count: usize, shape: f32) -> Self {
        let mut stage = safe.inset(MARGIN);
        if !Self::is_wide(safe) {
            let [header, tools] =
                [stage.cut_top(TOUCH), stage.cut_bottom(TOOL_HEIGHT)].map(|row| row.narrowed(560.0));
            let banner = header.pad(TOUCH + MARGIN, 0.0);
            return Self {
                wide: false,
                stage: stage.pad(0.0, MARGIN),
                banner,
                spare: Rect::default(),
                tools,
                header,
                home: Rect { w: TOUCH, ..header },
            };
        }
        let home = Self::corner(safe);
        if stage.h > 600.0 {
            stage = around(stage.center(), vec2((stage.w - 32.0).min(stage.h * 2.0), stage.h - 32.0));
        }
        let mut panel = stage.cut_right((stage.w * 0.235).clamp(150.0, 280.0));
        stage.cut_right(MARGIN);
        let (mut beside, mut under) = (stage, stage);
        beside.cut_left((home.right() + MARGIN / 2.0 - stage.x).max(0.0));
        under.cut_top((home.bottom() + MARGIN / 2.0 - stage.y).max(0.0));
        let height = |rect: Rect| rect.h.min(rect.w / shape);
        stage = if height(under) > height(beside) { under } else { beside };
        let header = panel.cut_top(TOUCH);
        let tools = panel
            .cut_bottom(tool_count.div_ceil(TOOLS_ACROSS_PANEL) as f32 * (TOOL_HEIGHT + TOOL_GAP) - TOOL_GAP);
        panel = panel.pad(0.0, MARGIN);
        let banner = panel.cut_top(60.0);
        panel.cut_top(MARGIN);
        Self { wide: true, stage, banner, spare: panel, tools, header, home }
    }

    pub fn is_wide(safe: Rect) -> bool {
        let inside = safe.inset(MARGIN);
        inside.w >= inside.h * 1.15
    }

    /// Where the way home is on a wide screen, in every game.
    pub fn corner(safe: Rect) -> Rect {
        Rect { w: TOUCH, h: TOUCH, ..safe.inset(MARGIN) }
    }

    /// Draws the way home and to help, and on a wide screen the game's title.
    pub fn draw_header<C: Clone>(&self, ui: &mut Ui<C>, title: &Text) {
        self.draw_header_with(ui, title, Self::lessons());
    }

    /// The same, for a screen whose "?" is its [`Frame::own_help`].
    pub fn draw_header_with<C: Clone>(&self, ui: &mut Ui<C>, title: &Text, help: Button<C>) {
        let mut header = self.header;
        Self::draw_home(ui, self.home);
        help.draw(ui, header.cut_right(TOUCH));
        if self.wide && ui.size_to_fit(title, header.w - 12.0, 20.0) >= SMALLEST_TITLE {
            let colour = ui.theme.vivid(ui.accent);
            ui.one_line(title, header.pad(6.0, 0.0), Ink::new(20.0, colour));
        }
    }

    /// Draws the way home and to help at the ends of `header`, and returns what lies between them.
    pub fn draw_corners<C: Clone>(ui: &mut Ui<C>, header: Rect) -> Rect {
        Self::draw_corners_with(ui, header, Self::lessons())
    }

    pub fn draw_corners_with<C: Clone>(ui: &mut Ui<C>, mut header: Rect, help: Button<C>) -> Rect {
        let home = header.cut_left(TOUCH);
        Self::draw_home(ui, if Self::is_wide(ui.safe) { Self::corner(ui.safe) } else { home });
        help.draw(ui, header.cut_right(TOUCH));
        header
    }

    pub fn draw_home<C: Clone>(ui: &mut Ui<C>, place: Rect) {
        Button::round(Request::Home, Icon::Home, words::MENU).draw(ui, place);
    }

    fn lessons<C: Clone>() -> Button<C> {
        Button::round(Request::Help, Icon::Help, words::HELP)
    }

    /// A "?" that opens a sheet of the screen's own, rather than the game's lessons.
    pub fn own_help<C: Control>(control: C) -> Button<C> {
        Button::round(control, Icon::Help, words::HELP)
    }

    pub fn draw_tools<C: Clone>(&self, ui: &mut Ui<C>, tools: &[Button<C>]) {
        let across = if self.wide { TOOLS_ACROSS_PANEL } else { tools.len().max(1) };
        let rows = tools.len().div_ceil(across);
        for (index, row) in tools.chunks(across).enumerate() {
            Button::draw_row(ui, row, self.tools.cell(index, 1, rows, TOOL_GAP), TOOL_GAP);
        }
    }

    /// Draws how a game ended where it hides the least of the stage.
    pub fn draw_result<C: Control>(&self, ui: &mut Ui<C>, result: Sheet<C>) {
        let whole = self.stage.combine_with(self.tools);
        let mut area = if self.wide { whole.combine_with(self.header) } else { whole };
        if self.wide {
            area = area.cut_right(self.tools.w.max(290.0));
            area.cut_top(TOUCH + MARGIN);
        }
        result.draw_floating(ui, area, 1.0);
    }
}
