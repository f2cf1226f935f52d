//! The home screen: the ladder, and the other ways to play.

use super::shared::ladder::rungs;
use super::shared::options::{Choice, Options};
use super::shared::{links, words};
use crate::games::concentration::art::modes;
use crate::games::concentration::rules::{Concentration, Rival};
use crate::play::{Game, Link, Saving, Text};
use crate::ui::ladder::{self, Ladder, Mode, next_of};
use crate::ui::words::TWO_PLAYERS;
use crate::ui::{Context, Input, Request, Scene, Ui};

pub struct HomeScene {
    ladder: Ladder,
    options: Option<Options>,
}

#[derive(Clone, Copy, Hash)]
pub enum Control {
    OpenOptions,
    Options(Choice),
}

impl HomeScene {
    pub fn open(link: &Link, cx: &mut Context) -> Self {
        ladder::lead_newcomer_in(link, rungs, cx);
        let ladder = Ladder { title: words::TITLE, rungs: rungs(cx.store), scenery: ladder::meadow };
        Self { ladder, options: None }
    }
}

impl Scene for HomeScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match input.control {
            _ if !input.is_tap() => {}
            Control::OpenOptions => self.options = Some(Options::load(cx)),
            Control::Options(choice) => Options::choose(&mut self.options, choice, cx),
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.ladder.rungs = rungs(cx.store);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        let next = Rival::ALL[next_of(&self.ladder.rungs)];
        let modes = [
            Mode::with_a_friend(Concentration::NAME),
            Mode::new(Request::Visit(links::classic()), words::CLASSIC, modes::classic),
            Mode::new(Request::Visit(links::pictures(1)), words::PICTURES, modes::pictures),
            Mode::new(Request::Visit(links::pictures(2)), TWO_PLAYERS, modes::two_players),
            Mode::new(Request::Visit(links::together(next, 2)), words::TOGETHER, modes::together),
            Mode::options(Control::OpenOptions),
        ];
        self.ladder.draw(ui, &modes);
        self.options.inspect(|options| ui.part(Control::Options, |ui| options.draw(ui)));
    }

    fn status(&self) -> Text {
        self.ladder.status()
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn link(&self) -> Option<Link> {
        Some(ladder::link(Concentration::NAME))
    }
}
