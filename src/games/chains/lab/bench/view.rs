//! The lab, drawn.

use super::{Bench, Control, Counsel, Cue, Mode};
use crate::games::chains::field::Rows;
use crate::games::chains::lab::brush::Brush;
use crate::games::chains::lab::glyph::Glyph;
use crate::games::chains::lab::hand::Hand;
use crate::games::chains::lab::layout::{GAP, Layout};
use crate::games::chains::lab::{list, marks, readout, sheets, words};
use crate::play::text::texts;
use crate::ui::words::{MORE, NAMED, PAUSE, REDO, SHARE, UNDO};
use crate::ui::{Button, Cut, Frame, Icon, Ink, Rect, Request, TOUCH, Target, Ui, square};

texts! {
    PAINT: "Paint", "ぬる";
    PAIRS: "Pairs", "ペア";
    GROUPS: "Groups", "連結数";
    PASTE: "Paste", "貼り付け";
    ASK: "Ask AI", "AIにきく";
    CLEAR: "Clear the field", "全部消す";
    ROWS: "{0} rows", "{0}段";
    STEP_BACK: "Previous link", "一つ前の連鎖";
    STEP_ON: "Next link", "一つ先の連鎖";
    LET_FALL: "Let it fall", "下に落とす";
    POP: "Pop", "発火";
    REPLAY: "Replay", "もう一度";
    SEE_AIM: "See its chain", "ねらいを見る";
}

impl Bench {
    pub(super) fn draw_all(&mut self, ui: &mut Ui) {
        let frame = Frame::new(ui, 6);
        self.layout = Layout::new(&frame, self.notebook.field().rows());
        frame.draw_header(ui, &words::LAB);
        let ink = Ink::new(17.0, ui.theme.ink);
        ui.text(self.headline(), frame.banner.pad(0.0, 1.0), ink);
        self.draw_side(ui);
        self.draw_strip(ui);
        frame.draw_tools(ui, &self.tools());
        if frame.spare.h >= TOUCH {
            let step = self.step();
            let follow = self.listed.replace(step) != Some(step);
            readout::draw_links(ui, frame.spare, self.notebook.pops(), step, follow, Control::Seek);
        }
        self.draw_well(ui);
        if let Some(asking) = &self.asking {
            asking.draw(ui, self.notebook.shown().pairs);
        }
    }

    fn draw_well(&self, ui: &mut Ui) {
        let (grid, shown) = (self.layout.grid, self.notebook.shown());
        let (field, pair) = (&shown.field, shown.pairs[0]);
        self.show.draw(ui, grid, field);
        if let (Counsel::Given(advice), Mode::Pairs) = (&self.counsel, self.mode) {
            advice.aim.inspect(|aim| marks::plan(ui, grid, field, &aim.field));
            marks::suggestion(ui, grid, field, pair, advice.placement);
        }
        marks::outline(ui, grid, field.floating(), marks::WARNING);
        if !self.groups_hidden && !self.show.is_running() {
            let opacity = ui.entrance("groups", 0.15);
            ui.faded(opacity, |ui| marks::groups(ui, grid, field));
        }
        if self.mode == Mode::Paint {
            return Brush::offer_cells(ui, grid, field);
        }
        Hand::offer_well(ui, grid, field);
        if self.can_place() {
            self.hand.draw(ui, grid, pair, field);
        }
    }

    fn draw_side(&self, ui: &mut Ui) {
        let mut layout = self.layout;
        let go = layout.take_rows(1);
        let switches = layout.side.cut_top(go.h);
        for (index, (mode, glyph, name)) in
            [(Mode::Paint, Glyph::Brush, PAINT), (Mode::Pairs, Glyph::Pair, PAIRS)].into_iter().enumerate()
        {
            glyph.draw_switch(
                ui,
                switches.cell(index, 2, 1, GAP),
                Control::Mode(mode),
                name,
                self.mode == mode,
            );
        }
        layout.side.cut_top(GAP);
        let groups = match self.mode {
            Mode::Paint => {
                let [pots @ .., groups] = layout.take_buttons::<8>();
                readout::draw_summary(ui, layout.side, self.notebook.pops());
                self.brush.draw_palette(ui, pots);
                groups
            }
            Mode::Pairs => self.draw_steering(ui, layout),
        };
        Glyph::Groups.draw_switch(ui, groups, Control::Groups, GROUPS, !self.groups_hidden);
        let button = |label| Button::new(Control::Go, label).primary();
        match self.cue() {
            Cue::LetFall => button(LET_FALL),
            Cue::Pause => button(PAUSE).icon(Icon::Pause),
            Cue::Play => button(POP).icon(Icon::Play),
            Cue::SeeAim(_) => button(SEE_AIM),
            Cue::Again => Button::new(Control::Go, REPLAY).icon(Icon::Again),
            Cue::Nothing => Button::new(Control::Go, POP).icon(Icon::Play).enabled(false),
        }
        .draw(ui, go);
    }

    /// Returns the place left over among its buttons.
    fn draw_steering(&self, ui: &mut Ui, mut layout: Layout) -> Rect {
        let [a, b, c, d, e, spare] = layout.take_buttons();
        let steering = if layout.broad { [a, b, d, e, spare] } else { [a, b, c, d, e] };
        let (pairs, in_hand) = (self.notebook.shown().pairs, self.can_place());
        readout::draw_queue(ui, layout.side, &pairs[usize::from(in_hand)..][..2]);
        let name = NAMED.with(&[&sheets::CHOOSE_PAIRS, &words::list(pairs.into_iter().map(words::pair))]);
        ui.target(Target::new(Control::ChoosePairs, layout.side, name));
        Hand::draw_buttons(ui, steering, in_hand || self.show.link().is_some());
        if layout.broad { c } else { spare }
    }

    fn draw_strip(&self, ui: &mut Ui) {
        let mut strip = self.layout.strip;
        let advised = matches!(self.counsel, Counsel::Given(_));
        if !self.notebook.pops().is_empty() && !advised {
            let (back, on) = (strip.cut_left(TOUCH).center(), strip.cut_right(TOUCH).center());
            let can_go_back = self.notebook.step() > 0;
            Button::round(Control::StepBack, Icon::Back, STEP_BACK)
                .enabled(can_go_back)
                .draw(ui, square(back, TOUCH));
            Button::round(Control::StepOn, Icon::Next, STEP_ON)
                .enabled(self.link().is_some())
                .draw(ui, square(on, TOUCH));
            strip = strip.pad(4.0, 0.0);
        }
        match self.link() {
            Some(pop) => readout::draw_arithmetic(ui, strip, pop),
            None => readout::draw_words(ui, strip, self.remark()),
        }
    }

    fn tools(&self) -> [Button; 6] {
        [
            Button::tool(Control::Undo, Icon::Undo, UNDO).enabled(self.notebook.can_undo()),
            Button::tool(Control::Redo, Icon::Redo, REDO).enabled(self.notebook.can_redo()),
            Button::tool(Control::Ask, Icon::Hint, ASK).enabled(!self.floats()),
            Button::tool(Control::Paste, Icon::Copy, PASTE),
            Button::tool(Request::Share, Icon::Share, SHARE),
            Button::tool(Request::More, Icon::More, MORE),
        ]
    }

    pub(super) fn more_buttons(&self) -> Vec<Button> {
        let height = |rows: Rows| {
            Button::new(Control::Rows(rows), ROWS.with(&[&rows.visible()]))
                .chosen(rows == self.notebook.field().rows())
        };
        vec![
            height(Rows::Ten),
            height(Rows::Twelve),
            Button::new(Control::Clear, CLEAR).icon(Icon::Close).enabled(!self.notebook.field().is_empty()),
            Button::new(Control::ChoosePairs, sheets::CHOOSE_PAIRS).icon(Icon::Flip),
            Button::new(Request::Visit(list::link()), words::PUZZLES).icon(Icon::Puzzle),
        ]
    }
}
