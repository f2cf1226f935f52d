//! The screen that shows while a skirmish is generated and proved winnable.

use std::convert::Infallible;
use std::f32::consts::PI;

use crate::games::tactics::rules::Kind;
use crate::games::tactics::scenes::shared::{links, words};
use crate::games::tactics::study::Tactics;
use crate::games::tactics::study::skirmish::Skirmish;
use crate::play::{Link, Record, Saving, Text};
use crate::ui::{Affine2, Context, Cut, Frame, Ink, Input, Request, Scene, Task, Ui, around, square, vec2};

/// Frames are far apart, so that the generator gets most of the time.
const FRAME_SECONDS: f64 = 0.08;

pub struct Loading {
    link: Link,
    task: Task<Skirmish>,
}

impl Loading {
    pub fn new(link: &Link, skirmish: Skirmish) -> Self {
        Self { link: link.clone(), task: Task::start(skirmish) }
    }
}

impl Scene for Loading {
    type Control = Infallible;

    fn input(&mut self, _input: Input<Infallible>, _cx: &mut Context) {}

    fn update(&mut self, cx: &mut Context) {
        let Some(setup) = self.task.take() else { return };
        setup.level().write(&mut self.link);
        // A link's moves can be checked only once its level exists.
        let record = Record::<Tactics>::from_link(&self.link).map_err(|problem| cx.notify(problem));
        cx.request(Request::Replace(record.map_or_else(|()| links::trail(), |record| record.link())));
    }

    fn draw(&self, ui: &mut Ui<Infallible>) {
        let (frame, ink) = (Frame::new(ui.safe, 0), ui.theme.ink);
        frame.draw_header(ui, &words::TITLE);
        let mut area = around(ui.safe.center(), vec2(270.0, 130.0));
        ui.text(words::WINDING, area.cut_bottom(40.0), Ink::new(17.0, ink));
        let time = if ui.reduced_motion() { 0.0 } else { (ui.now() % 60.0) as f32 };
        for (index, kind) in [Kind::Slinger, Kind::Raider, Kind::Ram].into_iter().enumerate() {
            let hop =
                Affine2::from_translation(vec2(0.0, -12.0 * (time * 2.0 * PI + index as f32).sin().abs()));
            ui.moved(hop, |ui| ui.art(kind, square(area.cell(index, 3, 1, 0.0).center(), 80.0)));
        }
        if !ui.reduced_motion() {
            ui.wake_in(FRAME_SECONDS);
        }
    }

    fn status(&self) -> Text {
        words::WINDING
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }
}
