//! Draws the lab.

use super::history::Mode;
use super::{AdviceState, Control, LabScene, MainAction, TOOLS, puzzle_sheet, readout, sheets, words};
use crate::games::chains::art::{LabIcon, marks};
use crate::games::chains::rules::Chains;
use crate::games::chains::rules::field::{Field, Rows};
use crate::games::chains::scenes::shared::buttons::draw_switch;
use crate::games::chains::scenes::shared::held_pair::HeldPair;
use crate::games::chains::scenes::shared::study_layout::{GAP, StudyLayout};
use crate::games::chains::scenes::shared::{cards, links};
use crate::games::chains::study::LabPosition;
use crate::play::Game;
use crate::play::text::texts;
use crate::ui::words::{NAMED, PAUSE, REDO, UNDO};
use crate::ui::{Button, Cut, Frame, Icon, Ink, Rect, Request, TOUCH, Target, Ui, square};

texts! {
    PAINT: "Paint", "ぬる";
    PAIRS: "Pairs", "ペア";
    GROUPS: "Groups", "連結数";
    PASTE: "Paste", "貼り付け";
    ASK: "Ask AI", "AIにきく";
    CLEAR: "Clear the field", "全部消す";
    NEW_FIELD: "New field", "新しいフィールド";
    ROWS: "{0} rows", "{0}段";
    STEP_BACK: "Previous link", "一つ前の連鎖";
    STEP_ON: "Next link", "一つ先の連鎖";
    LET_FALL: "Let it fall", "下に落とす";
    POP: "Pop", "発火";
    REPLAY: "Replay", "もう一度";
    SEE_AIM: "See its chain", "ねらいを見る";
}

impl LabScene {
    pub(super) fn draw_all(&self, ui: &mut Ui<Control>) {
        let frame = Frame::new(ui.safe, TOOLS);
        frame.draw_header(ui, &words::LAB);
        let ink = Ink::new(17.0, ui.theme.ink);
        match self.link().filter(|_| self.layout.is_tight && !self.floats()) {
            Some(pop) => readout::draw_arithmetic(ui, frame.banner, pop),
            None => ui.text(self.headline(), frame.banner.pad(0.0, 1.0), ink),
        }
        self.draw_side(ui);
        if !self.layout.is_tight {
            self.draw_strip(ui);
        }
        frame.draw_tools(ui, &self.tools());
        if frame.spare.h >= TOUCH {
            readout::draw_links(
                ui,
                frame.spare,
                self.history.pops(),
                self.step(),
                self.must_scroll,
                Control::Seek,
            );
        }
        self.draw_well(ui);
        let shown = self.history.shown();
        match &self.sheet {
            Some(sheets::OpenSheet::Puzzle) => {
                let answers =
                    if let super::Check::Done(answers) = &self.check { Some(answers) } else { None };
                ui.part(Control::Puzzle, |ui| puzzle_sheet::draw(ui, &shown, self.verdict(), answers))
            }
            Some(sheet) => ui.part(Control::Sheet, |ui| sheet.draw(ui, &shown)),
            None => {}
        }
    }

    fn draw_well(&self, ui: &mut Ui<Control>) {
        let (grid, shown) = (self.layout.grid, self.history.shown());
        let (field, pair) = (&shown.field, shown.pairs[0]);
        self.animation.draw(ui, grid, field);
        if let (AdviceState::Given(advice), true) = (&self.advice, self.can_place()) {
            advice.aim.inspect(|aim| marks::plan(ui, grid, field, &aim.field));
            marks::suggestion(ui, grid, field, pair, advice.placement);
        }
        marks::outline(ui, grid, field.floating(), marks::WARNING);
        if !self.history.document.notes().groups_hidden && !self.animation.is_running() {
            let opacity = ui.entrance("groups", 0.15);
            ui.faded(opacity, |ui| marks::groups(ui, grid, field));
        }
        if self.mode() == Mode::Paint {
            return ui.part(Control::Brush, |ui| ui.grid(|ui| self.brush.offer_cells(ui, grid, field)));
        }
        ui.part(Control::Pair, |ui| HeldPair::offer_well(ui, grid, field));
        if self.can_place() {
            self.held_pair.draw(ui, grid, pair, field);
        }
    }

    fn draw_side(&self, ui: &mut Ui<Control>) {
        let mut layout = self.layout;
        let go = layout.take_rows(1);
        let switches = layout.side.cut_top(go.h);
        for (index, (mode, icon, name)) in
            [(Mode::Paint, LabIcon::Brush, PAINT), (Mode::Pairs, LabIcon::Pair, PAIRS)]
                .into_iter()
                .enumerate()
        {
            draw_switch(
                ui,
                icon,
                switches.cell(index, 2, 1, GAP),
                Control::Mode(mode),
                name,
                self.mode() == mode,
            );
        }
        layout.side.cut_top(GAP);
        let groups = match self.mode() {
            Mode::Paint => {
                let [palette @ .., groups] = layout.take_buttons::<8>();
                let pops = self.history.pops();
                let has_steps = layout.is_tight && !pops.is_empty();
                if has_steps {
                    self.draw_steps(ui, layout.take_rows(1));
                }
                readout::draw_summary(ui, layout.side, pops, self.link().filter(|_| has_steps));
                ui.part(Control::Brush, |ui| self.brush.draw_palette(ui, palette));
                groups
            }
            Mode::Pairs => self.draw_steering(ui, layout),
        };
        draw_switch(
            ui,
            LabIcon::Groups,
            groups,
            Control::Groups,
            GROUPS,
            !self.history.document.notes().groups_hidden,
        );
        let button = |label| Button::new(Control::Go, label).primary();
        match self.main_action() {
            MainAction::LetFall => button(LET_FALL),
            MainAction::Pause => button(PAUSE).icon(Icon::Pause),
            MainAction::Play => button(POP).icon(Icon::Play),
            MainAction::SeeAim(_) => button(SEE_AIM),
            MainAction::Again => Button::new(Control::Go, REPLAY).icon(Icon::Again),
            MainAction::Nothing => Button::new(Control::Go, POP).icon(Icon::Play).enabled(false),
        }
        .draw(ui, go);
    }

    /// Draws the next pairs and the steering buttons, and returns the one slot that those buttons leave free.
    fn draw_steering(&self, ui: &mut Ui<Control>, mut layout: StudyLayout) -> Rect {
        let [a, b, c, d, e, spare] = layout.take_buttons();
        let steering = if layout.broad { [a, b, d, e, spare] } else { [a, b, c, d, e] };
        let (pairs, in_hand) = (self.history.shown().chosen_pairs(), self.can_place());
        cards::draw_queue(
            ui,
            layout.side,
            &pairs[usize::from(in_hand)..pairs.len().min(usize::from(in_hand) + 2)],
        );
        let name =
            NAMED.with(&[&sheets::CHOOSE_PAIRS, &words::list(pairs.into_iter().take(3).map(words::pair))]);
        ui.target(Target::new(Control::ChoosePairs, layout.side, name));
        let can_steer = in_hand || self.animation.link().is_some();
        ui.part(Control::Pair, |ui| HeldPair::draw_buttons(ui, steering, can_steer));
        if layout.broad { c } else { spare }
    }

    /// Draws the buttons that step through the chain at the ends of `row`, and returns what lies between them.
    fn draw_steps(&self, ui: &mut Ui<Control>, mut row: Rect) -> Rect {
        let (back, on) = (row.cut_left(TOUCH).center(), row.cut_right(TOUCH).center());
        Button::round(Control::StepBack, Icon::Back, STEP_BACK)
            .enabled(self.history.step() > 0)
            .draw(ui, square(back, TOUCH));
        Button::round(Control::StepOn, Icon::Next, STEP_ON)
            .enabled(self.link().is_some())
            .draw(ui, square(on, TOUCH));
        row.pad(4.0, 0.0)
    }

    fn draw_strip(&self, ui: &mut Ui<Control>) {
        let mut strip = self.layout.strip;
        if !self.history.pops().is_empty() {
            strip = self.draw_steps(ui, strip);
        }
        match self.link() {
            Some(pop) => readout::draw_arithmetic(ui, strip, pop),
            None => cards::draw_words(ui, strip, self.remark()),
        }
    }

    fn tools(&self) -> [Button<Control>; TOOLS] {
        [
            Button::tool(Control::Undo, Icon::Undo, UNDO).enabled(self.history.document.can_undo()),
            Button::tool(Control::Redo, Icon::Redo, REDO).enabled(self.history.document.can_redo()),
            Button::tool(Control::Ask, Icon::Hint, ASK).enabled(!self.floats()),
            Button::tool(Control::Paste, Icon::Copy, PASTE),
            Button::share_tool(),
            Button::more_tool(),
        ]
    }

    pub(super) fn more_buttons(&self) -> Vec<Button<Control>> {
        let height = |rows: Rows| {
            Button::new(Control::Rows(rows), ROWS.with(&[&rows.visible()]))
                .chosen(rows == self.history.field().rows())
        };
        let empty = LabPosition::new(Field::empty(self.history.field().rows()), 0);
        vec![
            height(Rows::Ten),
            height(Rows::Twelve),
            Button::new(Control::Clear, CLEAR).icon(Icon::Close).enabled(!self.history.field().is_empty()),
            Button::new(Request::Start(empty.link()), NEW_FIELD).icon(Icon::Plus),
            Button::new(Control::ChoosePairs, sheets::CHOOSE_PAIRS).icon(Icon::Flip),
            Button::new(Control::MakePuzzle, puzzle_sheet::MAKE_PUZZLE).icon(Icon::Flag),
            Button::new(Control::Export, sheets::EXPORT).icon(Icon::Link),
            Button::new(Request::Visit(links::puzzle_list()), words::PUZZLES).icon(Icon::Puzzle),
            Button::ladder(Chains::NAME),
        ]
    }
}
