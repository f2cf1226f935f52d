//! The home screen: the ladder of captains, and the other ways to play.

use std::convert::Infallible;

use super::shared::errand::Errand;
use super::shared::{ladder::rungs, words};
use crate::games::soccer::art::{cards, modes};
use crate::games::soccer::rules::Fixture;
use crate::play::{Link, Saving, Text};
use crate::ui::ladder::{self, Ladder, Mode};
use crate::ui::{Context, Input, Request, Scene, Ui};

pub struct HomeScene(Ladder);

impl HomeScene {
    pub fn new(cx: &mut Context) -> Self {
        Self(Ladder { title: words::TITLE, rungs: rungs(cx.store), scenery: ladder::meadow })
    }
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
            Mode::with_a_friend(Fixture::NAME),
            Mode::new(Request::Visit(Link::new(Fixture::NAME)), words::WATCH, modes::draw_watching),
            Mode::new(open(Errand::Season), words::SEASON, modes::draw_table),
            Mode::new(open(Errand::MyTeam), words::MY_TEAM, cards::draw_cover),
            Mode::new(open(Errand::Cup), words::CUP, modes::draw_cup),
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
