//! The home screen: the ladder, and the ways to the other modes.

use std::convert::Infallible;

use super::shared::ladder::rungs;
use super::shared::{links, school, words};
use crate::games::chains::art::{self, Grid, pictures};
use crate::games::chains::rules::Chains;
use crate::games::chains::rules::field::Colour;
use crate::play::{Game, Link, Saving, Text};
use crate::ui::ladder::{self, Ladder, Mode};
use crate::ui::{Canvas, Context, Cut, Icon, Input, Rect, Request, Scene, Ui};

pub struct HomeScene(Ladder);

impl HomeScene {
    pub fn open(link: &Link, cx: &mut Context) -> Self {
        ladder::lead_newcomer_in(link, rungs, cx);
        Self(Ladder { title: words::TITLE, rungs: rungs(cx.store), scenery: ladder::meadow })
    }
}

fn draw_well(canvas: &mut Canvas, rect: Rect) {
    let grid = Grid::fit(rect.pad(-2.0, 0.0), 4);
    art::well(canvas, grid, 0.0);
    art::field(canvas, grid, &pictures::sample("G....Y/GB..RY/RBYGRB"));
}

impl Scene for HomeScene {
    type Control = Infallible;

    fn input(&mut self, _input: Input<Infallible>, _cx: &mut Context) {}

    fn refresh(&mut self, cx: &mut Context) {
        self.0.rungs = rungs(cx.store);
    }

    fn draw(&self, ui: &mut Ui<Infallible>) {
        let modes = [
            Mode::with_a_friend(Chains::NAME),
            Mode::new(Request::Visit(school::link()), words::SCHOOL, school::draw_teacher),
            Mode::new(Request::Visit(links::with_key("players", "human")), words::ENDLESS, draw_well),
            Mode::new(Request::Visit(links::puzzle_list()), words::PUZZLES, |canvas, rect| {
                pictures::blob_with(canvas, rect, Colour::Yellow, Icon::Puzzle)
            }),
            Mode::new(Request::Visit(links::lab()), words::LAB, |canvas, rect| {
                pictures::blob_with(canvas, rect, Colour::Blue, Icon::Pencil)
            }),
            Mode::options(Request::Visit(links::options())),
        ];
        self.0.draw(ui, &modes);
    }

    fn status(&self) -> Text {
        self.0.status()
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn link(&self) -> Option<Link> {
        Some(ladder::link(Chains::NAME))
    }
}
