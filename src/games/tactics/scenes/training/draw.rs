//! Move range's map, palette and tools.

use super::{Control, MOVER, Training};
use crate::games::tactics::art::piece::{self, Pose};
use crate::games::tactics::art::{DANGER, OURS, marks, middle};
use crate::games::tactics::rules::{Square, Terrain};
use crate::games::tactics::scenes::shared::palette::{BLOCKED, Brush, GAP, Layout};
use crate::games::tactics::scenes::shared::stepper::Stepper;
use crate::games::tactics::scenes::shared::{links, words};
use crate::play::text::texts;
use crate::ui::words::{MORE, NAMED};
use crate::ui::{Button, Cut, Frame, Icon, Ink, Rect, Request, Scene, TOUCH, Ui, square, theme, vec2};

texts! {
    WALKER: "Walker", "歩き";
    RIDER: "Rider", "騎兵";
    MOVE: "Move the unit", "ユニットを動かす";
    RESET: "Reset", "リセット";
    COST: "{0} {0?step|steps}", "{0}歩";
    MOVE_ADVICE: "Tap a square or drag the unit to move it. Slide over the numbers to see the cheapest way.",
        "タップかドラッグで動かせます。数字の上をなぞると、いちばん近い道が見えます。";
}

const GLIDE_SECONDS: f32 = 0.14;

pub fn layout(safe: Rect) -> (Frame, Layout) {
    // The palette needs all the height of a phone on its side.
    let frame = Frame::shaped(safe, 3, 1.0);
    (frame, Layout::new(&frame, if frame.wide { 2 } else { 3 }))
}

impl Training {
    pub(super) fn draw_screen(&self, ui: &mut Ui<Control>) {
        let (frame, mut layout) = layout(ui.safe);
        frame.draw_header(ui, &words::MOVE_RANGE);
        let ink = Ink::new(15.0, ui.theme.ink);
        ui.text(self.status(), frame.banner, ink);
        self.draw_map(ui);
        ui.part(Control::Brush, |ui| self.draw_brushes(ui, &layout));
        self.draw_unit_controls(ui, &mut layout, frame.wide);
        let (about, name) =
            if self.brush == MOVER { (MOVE_ADVICE, MOVE) } else { (self.brush.about(), self.brush.name()) };
        layout.draw_caption(ui, &about, &name);
        let tools = [
            Button::tool(Control::Reset, Icon::Again, RESET),
            Button::tool(links::LADDER, Icon::Ladder, words::BATTLES),
            Button::tool(Request::More, Icon::More, MORE),
        ];
        frame.draw_tools(ui, &tools);
    }

    fn draw_map(&self, ui: &mut Ui<Control>) {
        let (shown, map, pointed) = (&self.shown, &self.shown.map, self.pointed());
        let (range, from) = (shown.range(), middle(shown.from));
        let place = vec2(ui.glide("x", from.x, GLIDE_SECONDS), ui.glide("y", from.y, GLIDE_SECONDS));
        self.view.draw(ui, map, |canvas, grid| {
            marks::range_tiles(canvas, grid, &range, 1.0);
            marks::path(canvas, grid, &pointed.and_then(|at| range.path(at)).unwrap_or_default());
            piece::draw(canvas, grid, shown.kind(), Pose { place, ..Pose::on(Square::default()) });
            marks::range_numbers(canvas, grid, &range, 1.0, pointed);
            pointed.inspect(|&at| marks::border(canvas, grid, at, OURS));
        });
        let mut left = vec![None; map.squares().count()];
        range.iter().for_each(|(at, steps)| left[map.index(at)] = Some(steps));
        let name = |at| self.describe(at, left[map.index(at)]);
        ui.part(Control::Map, |ui| self.view.targets(ui, Some(shown.from), name));
    }

    fn draw_brushes(&self, ui: &mut Ui<Brush>, layout: &Layout) {
        let kind = self.shown.kind();
        Brush::Piece(kind).draw(ui, layout.slot(0), MOVE, self.brush == MOVER);
        for (index, terrain) in Terrain::ALL.into_iter().enumerate() {
            let (brush, cost) = (Brush::Ground(terrain), terrain.cost(kind.gait()));
            let name = NAMED.with(&[&brush.name(), &cost.map_or(BLOCKED, |cost| COST.with(&[&cost]))]);
            let place = brush.draw(ui, layout.slot(index + 1), name, brush == self.brush);
            let (figure, colour) = cost.map_or(("×".into(), DANGER), |cost| (cost.to_string(), OURS));
            let tag = square(place.at(1.0, 1.0) - vec2(3.0, 7.0), 18.0);
            ui.fill(tag, 9.0, colour);
            ui.text(figure, tag, Ink::new(14.0, theme::WHITE));
        }
    }

    fn draw_unit_controls(&self, ui: &mut Ui<Control>, layout: &mut Layout, wide: bool) {
        let places = if wide {
            [layout.cut_panel(TOUCH), layout.cut_panel(TOUCH)]
        } else {
            [12, 15].map(|first| layout.slot(first).combine_with(layout.slot(first + 2)))
        };
        let [stepper, gaits] = places.map(|place| place.pad(0.0, (place.h - TOUCH) / 2.0));
        ui.part(Control::Stepper, |ui| Stepper::RangeSteps.draw(ui, stepper, self.shown.steps));
        let gait =
            |(riding, label)| Button::new(Control::Riding(riding), label).chosen(riding == self.shown.riding);
        Button::draw_row(ui, &[(false, WALKER), (true, RIDER)].map(gait), gaits, GAP);
    }
}
