//! The training ground: one unit, its range, and ground to paint under it.

use crate::games::tactics::art::piece::{self, Pose};
use crate::games::tactics::art::{DANGER, OURS, marks, middle, sounds};
use crate::games::tactics::rules::{Kind, Level, Map, Range, Square, Terrain};
use crate::games::tactics::scenes::shared::map_view::MapView;
use crate::games::tactics::scenes::shared::palette::{BLOCKED, Brush, GAP, Layout};
use crate::games::tactics::scenes::shared::stepper::{Stepper, Steppers};
use crate::games::tactics::scenes::shared::stroke::{Stroke, StrokeEvent};
use crate::games::tactics::scenes::shared::{links, words};
use crate::play::text::texts;
use crate::play::{Link, Text, quote};
use crate::ui::words::{MORE, NAMED, SHARE};
use crate::ui::{
    Button, Cut, Frame, Icon, Ink, Input, Key, Progress, Request, Save, Scene, TOUCH, Ui, sound, square,
    theme, vec2,
};

texts! {
    WALKER: "Walker", "歩き";
    RIDER: "Rider", "騎兵";
    MOVE: "Move the unit", "ユニットを動かす";
    RESET: "Reset", "リセット";
    COST: "{0} {0?step|steps}", "{0}歩";
    REACH: "From {0}, {1} {1?step reaches|steps reach} {2} {2?square|squares}.", "{0}から{1}歩で、{2}マスに行けます。";
    FAR: "out of reach", "届きません";
    MOVE_ADVICE: "Tap a square or drag the unit to move it. Slide over the numbers to see the cheapest way.",
        "タップかドラッグで動かせます。数字の上をなぞると、いちばん近い道が見えます。";
    OFF_MAP: "The unit at {0} is off the map.", "{0}のユニットがマップの外にあります。";
    UNKNOWN_UNIT: "The unit must be walker or rider, not {0}.", "unit は walker か rider です。{0}は使えません。";
}

const FIRST_STEPS: u64 = 5;
const GLIDE_SECONDS: f32 = 0.14;
/// The brush that moves the unit, whichever kind it is.
const MOVER: Brush = Brush::Piece(Kind::Soldier);

#[derive(Clone, Copy, Hash)]
struct Riding(bool);

pub struct Training {
    map: Map,
    from: Square,
    steps: u64,
    riding: bool,
    brush: Brush,
    view: MapView,
    stroke: Stroke,
    /// The map and the unit's square as the present stroke found them.
    before: Option<(Map, Square)>,
    /// Where a finger last slid to.
    traced: Option<Square>,
    steppers: Steppers,
}

impl Training {
    pub fn read(link: &Link) -> Result<Self, Text> {
        let map = Level::text_in(link).map_or(Ok(Map::training()), |text| text.parse())?;
        let from = link.get("from").map_or(Ok(Square::new(map.width() / 2, map.height() / 2)), str::parse)?;
        if !map.contains(from) {
            return Err(OFF_MAP.with(&[&from.to_string()]));
        }
        let steps = link.number("steps", 0..=u64::MAX)?.unwrap_or(FIRST_STEPS);
        let unit = link.get("unit").unwrap_or("walker");
        let riding = unit.eq_ignore_ascii_case("rider");
        if !riding && !unit.eq_ignore_ascii_case("walker") {
            return Err(UNKNOWN_UNIT.with(&[&quote(unit)]));
        }
        let (mut view, stroke, steppers) = (MapView::overview(), Stroke::default(), Steppers::default());
        view.interest = from;
        Ok(Self {
            map,
            from,
            steps,
            riding,
            brush: MOVER,
            view,
            stroke,
            before: None,
            traced: None,
            steppers,
        })
    }

    fn kind(&self) -> Kind {
        if self.riding { Kind::Rider } else { Kind::Soldier }
    }

    fn range(&self) -> Range {
        Range::new(&self.map, self.from, self.steps, self.kind().gait())
    }

    fn pointed(&self) -> Option<Square> {
        self.view.pointed().or(self.traced).filter(|&at| at != self.from)
    }

    fn describe(&self, at: Square, left: Option<u64>) -> Text {
        let unit = (at == self.from).then(|| self.kind().name());
        let left = left.map_or(FAR, |left| words::STEPS_LEFT.with(&[&left]));
        words::square(at, unit.into_iter().chain([self.map.get(at).name(), left]))
    }

    /// Moves the unit to a square or paints it, unless that would put the unit in a wall or water.
    fn touch(&mut self, at: Square, brush: Brush, ui: &mut Ui) -> bool {
        match brush {
            Brush::Ground(terrain) if terrain.is_ground() || at != self.from => self.map.set(at, terrain),
            MOVER if self.map.get(at).is_ground() => self.from = at,
            _ => return false,
        }
        self.traced = None;
        ui.play(sounds::STEP);
        true
    }

    fn apply_stroke(&mut self, event: StrokeEvent, ui: &mut Ui) {
        match event {
            StrokeEvent::Tap(at) => {
                if !self.touch(at, self.brush, ui) {
                    self.traced = Some(at);
                    ui.play(sound::REFUSE);
                }
            }
            StrokeEvent::Sweep { from, squares } => {
                let carries = self.before.get_or_insert_with(|| (self.map.clone(), self.from)).1 == from;
                match self.brush {
                    MOVER if !carries => self.traced = squares.last().copied(),
                    brush => squares
                        .iter()
                        .for_each(|&at| _ = self.touch(at, if carries { MOVER } else { brush }, ui)),
                }
                // The address is not updated during a drag, because Safari limits how often it may change.
                return;
            }
            StrokeEvent::End => self.before = None,
            StrokeEvent::Cancel => {
                if let Some(before) = self.before.take() {
                    (self.map, self.from) = before;
                }
            }
        }
        ui.autosave();
    }

    fn draw_controls(&self, ui: &mut Ui, layout: &mut Layout, wide: bool) {
        Brush::Piece(self.kind()).draw(ui, layout.slot(0), MOVE, self.brush == MOVER);
        for (index, terrain) in Terrain::ALL.into_iter().enumerate() {
            let (brush, cost) = (Brush::Ground(terrain), terrain.cost(self.kind().gait()));
            let name = NAMED.with(&[&brush.name(), &cost.map_or(BLOCKED, |cost| COST.with(&[&cost]))]);
            let place = brush.draw(ui, layout.slot(index + 1), name, brush == self.brush);
            let (figure, colour) = cost.map_or(("×".into(), DANGER), |cost| (cost.to_string(), OURS));
            let tag = square(place.at(1.0, 1.0) - vec2(3.0, 7.0), 18.0);
            ui.fill(tag, 9.0, colour);
            ui.text(figure, tag, Ink::new(14.0, theme::WHITE));
        }
        let [stepper, gaits] = if wide {
            [layout.cut_panel(TOUCH), layout.cut_panel(TOUCH)]
        } else {
            [6, 9].map(|first| layout.slot(first).combine_with(layout.slot(first + 2)))
        };
        Stepper::Reach.draw(ui, stepper.pad(0.0, (stepper.h - TOUCH) / 2.0), self.steps);
        let gait = |(riding, label)| Button::new(Riding(riding), label).chosen(riding == self.riding);
        Button::draw_row(
            ui,
            &[(false, WALKER), (true, RIDER)].map(gait),
            gaits.pad(0.0, (gaits.h - TOUCH) / 2.0),
            GAP,
        );
    }
}

impl Scene for Training {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        // On a map too large to show whole, sliding pans rather than traces.
        let grid = self.view.grid();
        let whole = grid.visible().count() == self.map.squares().count();
        let holds = |at| whole || self.brush != MOVER || at == self.from || self.stroke.is_sweeping();
        if let Some(event) = self.view.input(input, holds).and_then(|touch| self.stroke.follow(touch)) {
            return self.apply_stroke(event, ui);
        } else if let Some((_, steps)) = self.steppers.input(input, |_| self.steps) {
            self.steps = steps;
        } else if let Some(Riding(riding)) = input.tapped() {
            self.riding = riding;
        } else if let Some(brush) = input.tapped() {
            self.brush = if let Brush::Piece(_) = brush { MOVER } else { brush };
        } else {
            return;
        }
        ui.play(sound::TICK);
        ui.autosave();
    }

    fn key(&mut self, key: &Key, _ui: &mut Ui) -> bool {
        let brush = if key.name == "Digit0" { Some(MOVER) } else { Brush::for_key(&key.name) };
        self.brush = brush.filter(|_| !key.command).unwrap_or(self.brush);
        self.view.key(key)
    }

    fn update(&mut self, ui: &mut Ui) {
        self.view.update(ui);
    }

    fn draw(&mut self, ui: &mut Ui) {
        let frame = Frame::new(ui, 3);
        let mut layout = Layout::new(&frame, if frame.wide { 1 } else { 2 });
        let (range, kind, pointed, from) = (self.range(), self.kind(), self.pointed(), middle(self.from));
        frame.draw_header(ui, &words::TRAINING);
        let ink = Ink::new(15.0, ui.theme.ink);
        ui.text(self.status(), frame.banner, ink);
        let place = vec2(ui.glide("x", from.x, GLIDE_SECONDS), ui.glide("y", from.y, GLIDE_SECONDS));
        self.view.draw(ui, layout.map, &self.map, |ui, grid| {
            marks::range_tiles(ui, grid, &range, 1.0);
            marks::path(ui, grid, &pointed.and_then(|at| range.path(at)).unwrap_or_default());
            piece::draw(ui, grid, kind, Pose { place, ..Pose::on(Square::default()) });
            marks::range_numbers(ui, grid, &range, 1.0, pointed);
            pointed.inspect(|&at| marks::border(ui, grid, at, OURS));
        });
        let mut left = vec![None; self.map.squares().count()];
        range.iter().for_each(|(at, steps)| left[self.map.index(at)] = Some(steps));
        self.view.targets(ui, Some(self.from), |at| self.describe(at, left[self.map.index(at)]));
        self.draw_controls(ui, &mut layout, frame.wide);
        let (about, name) =
            if self.brush == MOVER { (MOVE_ADVICE, MOVE) } else { (self.brush.about(), self.brush.name()) };
        layout.draw_caption(ui, &about, &name);
        let tools = [
            Button::tool(Request::Visit(links::training()), Icon::Again, RESET),
            Button::tool(Request::Visit(links::trail()), Icon::Flag, words::BATTLES),
            Button::tool(Request::More, Icon::More, MORE),
        ];
        frame.draw_tools(ui, &tools);
        self.steppers.draw(ui);
    }

    fn status(&self) -> Text {
        let range = self.range();
        match self.pointed() {
            Some(at) => self.describe(at, range.left(at)),
            None => REACH.with(&[&self.from.to_string(), &self.steps, &range.iter().count()]),
        }
    }

    fn save(&self) -> Option<Save> {
        let mut link = links::training();
        link.set("from", self.from);
        link.set("steps", self.steps);
        if self.riding {
            link.set("unit", "rider");
        }
        if self.map != Map::training() {
            Level::new(self.map.clone()).write(&mut link);
        }
        Some(Save::new(link, &(), Progress::Fresh))
    }

    fn more(&self) -> Vec<Button> {
        vec![
            Button::new(Request::Share, SHARE).icon(Icon::Share),
            Button::new(Request::Visit(links::editor()), words::EDITOR).icon(Icon::Pencil),
        ]
    }
}
