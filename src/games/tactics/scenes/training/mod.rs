//! Move range: one unit, its range, and ground to paint under it.

mod document;
mod draw;

use crate::games::tactics::art::sounds;
use crate::games::tactics::rules::{Kind, Map, Square};
use crate::games::tactics::scenes::shared::map_view::{MapControl, MapView};
use crate::games::tactics::scenes::shared::palette::Brush;
use crate::games::tactics::scenes::shared::stepper::{StepperControl, Steppers};
use crate::games::tactics::scenes::shared::stroke::{Stroke, StrokeEvent};
use crate::games::tactics::scenes::shared::{links, words};
use crate::games::tactics::study::{TrainingError, TrainingMap};
use crate::play::text::texts;
use crate::play::{Content, Document, Opening, Saving, Text};
use crate::ui::{Button, Context, Icon, Input, Key, Request, Scene, Ui, sound};

texts! {
    REACH: "From {0}, {1} {1?step reaches|steps reach} {2} {2?square|squares}.", "{0}から{1}歩で、{2}マスに行けます。";
    FAR: "out of reach", "届きません";
    NO_FOOTING: "The unit cannot stand in a wall or in water.", "かべや水の中には立てません。";
    KEPT: "Your painted map is kept in My games.", "ぬったマップは「マイゲーム」にあります。";
}

/// The brush that moves the unit, whichever kind it is.
const MOVER: Brush = Brush::Piece(Kind::Soldier);

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Map(MapControl),
    Stepper(StepperControl),
    Brush(Brush),
    Riding(bool),
    Reset,
}

pub struct Training {
    document: Document<TrainingMap>,
    /// What is on screen, which is ahead of the document while a finger is painting.
    shown: TrainingMap,
    brush: Brush,
    view: MapView,
    stroke: Stroke,
    /// Where a finger last slid to.
    traced: Option<Square>,
    steppers: Steppers,
}

impl Training {
    pub fn open(opening: &Opening, cx: &mut Context) -> Result<Self, TrainingError> {
        let document = document::open(opening, cx.store)?;
        let (shown, mut view) = (document.content().clone(), MapView::overview());
        view.interest = shown.from;
        let (stroke, steppers) = (Stroke::default(), Steppers::default());
        Ok(Self { document, shown, brush: MOVER, view, stroke, traced: None, steppers })
    }

    fn pointed(&self) -> Option<Square> {
        self.view.pointed().or(self.traced).filter(|&at| at != self.shown.from)
    }

    fn describe(&self, at: Square, left: Option<u64>) -> Text {
        let unit = (at == self.shown.from).then(|| self.shown.kind().name());
        let left = left.map_or(FAR, |left| words::STEPS_LEFT.with(&[&left]));
        words::square(at, unit.into_iter().chain([self.shown.map.get(at).name(), left]))
    }

    /// Only painting is an edit, so walking about on a map does not put it in My games.
    fn commit(&mut self) {
        if self.shown.map == self.document.content().map {
            self.document.adjust(self.shown.clone());
        } else {
            self.document.edit(self.shown.clone());
        }
    }

    /// Moves the unit to a square or paints it, unless that would put the unit in a wall or water.
    fn touch(&mut self, at: Square, brush: Brush, cx: &mut Context) -> bool {
        let TrainingMap { map, from, .. } = &mut self.shown;
        match brush {
            Brush::Ground(terrain) if terrain.is_ground() || at != *from => map.set(at, terrain),
            MOVER if map.get(at).is_ground() => *from = at,
            _ => return false,
        }
        self.traced = None;
        cx.play(sounds::STEP);
        true
    }

    fn map_input(&mut self, input: &Input<MapControl>, cx: &mut Context) {
        // On a map too large to show whole, sliding pans rather than traces.
        let whole = self.view.grid().visible().count() == self.shown.map.squares().count();
        let holds = |at| whole || self.brush != MOVER || at == self.shown.from || self.stroke.is_sweeping();
        match self.view.input(input, holds).and_then(|touch| self.stroke.follow(touch)) {
            Some(StrokeEvent::Tap(at)) => {
                if !self.touch(at, self.brush, cx) {
                    self.traced = Some(at);
                    cx.play(sound::REFUSE);
                    cx.explain_to_keys(NO_FOOTING);
                }
            }
            Some(StrokeEvent::Sweep { from, squares }) => {
                let carries = self.document.content().from == from;
                match self.brush {
                    MOVER if !carries => self.traced = squares.last().copied(),
                    brush => squares
                        .iter()
                        .for_each(|&at| _ = self.touch(at, if carries { MOVER } else { brush }, cx)),
                }
            }
            Some(StrokeEvent::Cancel) => {
                let before = self.document.content();
                (self.shown.map, self.shown.from) = (before.map.clone(), before.from);
            }
            Some(StrokeEvent::End) | None => {}
        }
    }

    fn reset(&self, cx: &mut Context) {
        if self.document.is_stored() && self.shown.map != Map::training() {
            cx.notify(KEPT);
        }
        cx.request(Request::Start(TrainingMap::original().link()));
    }
}

impl Scene for Training {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match input.control {
            Control::Map(control) => self.map_input(&input.with(control), cx),
            Control::Stepper(control) => {
                let typed = self.steppers.input(&input.with(control), |_| self.shown.steps);
                typed.inspect(|&(_, steps)| self.shown.steps = steps);
            }
            _ if !input.is_tap() => {}
            Control::Riding(riding) => self.shown.riding = riding,
            Control::Brush(Brush::Piece(_)) => self.brush = MOVER,
            Control::Brush(brush) => self.brush = brush,
            Control::Reset => self.reset(cx),
        }
        if input.is_tap() && !matches!(input.control, Control::Map(_)) {
            cx.play(sound::TICK);
        }
        if !self.stroke.is_sweeping() {
            self.commit();
        }
    }

    fn key(&mut self, key: &Key, _cx: &mut Context) -> bool {
        let brush = if key.name == "Digit0" { Some(MOVER) } else { Brush::for_key(&key.name) };
        self.brush = brush.filter(|_| !key.command).unwrap_or(self.brush);
        self.view.key(key)
    }

    fn update(&mut self, cx: &mut Context) {
        let focus = if let Some(Control::Map(control)) = cx.focused() { Some(control) } else { None };
        self.view.update(draw::layout(cx.safe).1.map, &self.shown.map, focus, cx);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_screen(ui);
        ui.part(Control::Stepper, |ui| self.steppers.draw(ui));
    }

    fn status(&self) -> Text {
        let range = self.shown.range();
        match self.pointed() {
            Some(at) => self.describe(at, range.left(at)),
            None => REACH.with(&[&self.shown.from, &self.shown.steps, &range.iter().count()]),
        }
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        Some(&mut self.document)
    }

    fn more(&self) -> Vec<Button<Control>> {
        vec![Button::share(), Button::new(Request::Visit(links::editor()), words::EDITOR).icon(Icon::Pencil)]
    }
}
