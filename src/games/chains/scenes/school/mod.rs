//! The list of lessons, as a ladder of its own.

use std::convert::Infallible;

use super::shared::{school, words};
use crate::games::chains::art::pictures;
use crate::games::chains::rules::Chains;
use crate::games::chains::rules::field::Colour;
use crate::games::chains::study::school::Lesson;
use crate::play::{Game, Link, Saving, Text};
use crate::ui::ladder::{self, Ladder, Mode, Stops};
use crate::ui::theme::{CREAM, INK};
use crate::ui::words::LADDER;
use crate::ui::{Canvas, Context, Icon, Ink, Input, Rect, Request, Scene, Ui, around, vec2};

pub struct SchoolScene(Ladder);

/// The usual scenery, with each lesson's name over its badge.
fn named_meadow(canvas: &mut Canvas, area: Rect, count: usize) -> Stops {
    let stops = ladder::meadow(canvas, area, count);
    for (lesson, &centre) in Lesson::ALL.iter().zip(&stops.centres) {
        let size = vec2(canvas.text_width(lesson.title(), 13.0) + 16.0, 20.0);
        let plate = around(centre - vec2(0.0, stops.side * 0.57 + 14.0), size);
        canvas.fill(plate, 10.0, CREAM);
        canvas.one_line(lesson.title(), plate, Ink::new(13.0, INK));
    }
    stops
}

impl SchoolScene {
    pub fn new(cx: &mut Context) -> Self {
        Self(Ladder { title: words::SCHOOL, rungs: school::rungs(cx.store), scenery: named_meadow })
    }
}

impl Scene for SchoolScene {
    type Control = Infallible;

    fn input(&mut self, _input: Input<Infallible>, _cx: &mut Context) {}

    fn refresh(&mut self, cx: &mut Context) {
        *self = Self::new(cx);
    }

    fn draw(&self, ui: &mut Ui<Infallible>) {
        let rivals = Mode::new(Request::Ladder(Chains::NAME), LADDER, |canvas, rect| {
            pictures::blob_with(canvas, rect, Colour::Red, Icon::Ladder)
        });
        self.0.draw(ui, &[rivals, school::practice_mode()]);
    }

    fn status(&self) -> Text {
        self.0.status()
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn link(&self) -> Option<Link> {
        Some(school::link())
    }
}
