//! The list of lessons, as a ladder of its own.

use std::convert::Infallible;

use super::shared::{school, words};
use crate::games::chains::art::pictures;
use crate::games::chains::rules::Chains;
use crate::games::chains::rules::field::Colour;
use crate::play::{Game, Link, Saving, Text};
use crate::ui::ladder::{self, Ladder, Mode};
use crate::ui::words::LADDER;
use crate::ui::{Context, Icon, Input, Request, Scene, Ui};

pub struct SchoolScene(Ladder);

impl SchoolScene {
    pub fn new(cx: &mut Context) -> Self {
        Self(Ladder { title: words::SCHOOL, rungs: school::rungs(cx.store), scenery: ladder::meadow })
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
