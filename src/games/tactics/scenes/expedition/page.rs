//! What the map, the reward and the ending have round them.

use super::control::{Control, Dialog};
use super::dialogs::SQUAD;
use crate::games::tactics::scenes::shared::battle::draw_village;
use crate::games::tactics::scenes::shared::words::EXPEDITION;
use crate::games::tactics::study::expedition::Expedition;
use crate::ui::words::MORE;
use crate::ui::{Button, Cut, Frame, Icon, Rect, Request, Target, Ui, around, vec2};

pub const GAP: f32 = 8.0;
const TOOL: f32 = 56.0;

pub struct Page {
    pub stage: Rect,
    /// What is left of a wide screen's panel.
    pub panel: Option<Rect>,
    main: Rect,
    tools: [Rect; 2],
}

impl Page {
    /// Draws the header with the village's health.
    pub fn begin(ui: &mut Ui<Control>, run: &Expedition) -> Self {
        let frame = Frame::new(ui.safe, 1);
        frame.draw_header_with(ui, &EXPEDITION, Frame::own_help(Control::Open(Dialog::Help)));
        let (mut panel, mut main) = (frame.banner.combine_with(frame.spare), frame.tools);
        let village = if frame.wide {
            panel.cut_top(28.0 + GAP).cut_top(28.0)
        } else {
            around(frame.banner.center(), vec2(frame.banner.w.min(300.0), 32.0))
        };
        ui.target(Target::surface(Control::Open(Dialog::Help), village.pad(0.0, -6.0)));
        draw_village(ui, village, run.village(), run.village_most().max(run.village()), 0);
        if !frame.wide {
            let tools = [main.cut_left(TOOL), main.cut_right(TOOL)];
            return Self { stage: frame.stage, panel: None, main: main.pad(6.0, 0.0), tools };
        }
        let row = panel.cut_bottom(46.0).offset(vec2(0.0, 2.0));
        panel.cut_bottom(GAP / 2.0);
        Self {
            stage: frame.stage,
            panel: Some(panel),
            main,
            tools: [0, 1].map(|index| row.cell(index, 2, 1, 6.0)),
        }
    }

    /// The panel, or on a tall screen a strip off the foot of the stage.
    pub fn cut_card(&mut self, height: f32) -> Rect {
        self.panel.unwrap_or_else(|| {
            let card = self.stage.cut_bottom(height + GAP).cut_bottom(height);
            card.pad((card.w - 560.0).max(0.0) / 2.0, 0.0)
        })
    }

    pub fn finish(&self, ui: &mut Ui<Control>, main: Button<Control>) {
        Button::tool(Control::Open(Dialog::Squad), Icon::Smile, SQUAD).draw(ui, self.tools[0]);
        main.draw(ui, self.main);
        Button::tool(Request::More, Icon::More, MORE).draw(ui, self.tools[1]);
    }
}
