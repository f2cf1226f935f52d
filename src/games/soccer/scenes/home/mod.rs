//! The home screen: the ladder of captains, and the ways to watch.

use std::convert::Infallible;

use super::shared::errand::Errand;
use super::shared::{ladder::rungs, words};
use crate::games::soccer::art::{cards, figure, lessons};
use crate::games::soccer::rules::{Fixture, Team};
use crate::play::text::texts;
use crate::play::{Link, Saving, Text};
use crate::ui::ladder::{self, Ladder, Mode};
use crate::ui::theme::{AMBER, INK, LEAF, WHITE, mix};
use crate::ui::{Canvas, Context, Cut, Icon, Input, Rect, Request, Scene, Ui, square};

texts! {
    WATCH: "Watch", "観戦";
}

pub struct HomeScene(Ladder);

impl HomeScene {
    pub fn new(cx: &mut Context) -> Self {
        Self(Ladder { title: words::TITLE, rungs: rungs(cx.store), scenery: ladder::meadow })
    }
}

fn draw_watching(canvas: &mut Canvas, rect: Rect) {
    canvas.fill(rect.pad(-6.0, 2.0), 8.0, LEAF);
    canvas.ring(rect.center(), rect.h * 0.3, 1.5, WHITE.with_alpha(0.6));
    figure::badge(canvas, Team::Foxes.into(), square(rect.at(0.22, 0.56), rect.h * 0.62));
    figure::badge(canvas, Team::Whales.into(), square(rect.at(0.78, 0.56), rect.h * 0.62));
}

fn draw_cup(canvas: &mut Canvas, rect: Rect) {
    canvas.disc(rect.center(), rect.w * 0.48, mix(AMBER, INK, 0.25));
    canvas.disc(rect.center(), rect.w * 0.44, AMBER);
    canvas.tinted(Icon::Trophy, rect.inset(rect.w * 0.18), WHITE);
}

impl Scene for HomeScene {
    type Control = Infallible;

    fn input(&mut self, _input: Input<Infallible>, _cx: &mut Context) {}

    fn refresh(&mut self, cx: &mut Context) {
        *self = Self::new(cx);
    }

    fn draw(&self, ui: &mut Ui<Infallible>) {
        let open = |errand: Errand| Request::Visit(errand.link());
        let modes = [
            Mode::new(Request::Visit(Link::new(Fixture::NAME)), WATCH, draw_watching),
            Mode::new(open(Errand::MyTeam), words::MY_TEAM, cards::draw_cover),
            Mode::new(open(Errand::Cup), words::CUP, draw_cup),
            Mode::new(open(Errand::Screensaver), words::SCREENSAVER, |canvas, rect| {
                lessons::cover(canvas, rect.pad(-rect.w / 6.0, 0.0))
            }),
            Mode::options(open(Errand::Teams)),
        ];
        self.0.draw(ui, &modes);
    }

    fn status(&self) -> Text {
        self.0.status()
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }
}
