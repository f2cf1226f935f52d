//! The home screen: the campaign as a trail up a valley, and the ways to the other modes.

mod skirmish;
mod valley;

use crate::games::tactics::art::{Prop, Sign};
use crate::games::tactics::rules::Kind;
use crate::games::tactics::scenes::shared::{ladder::rungs, links, saved, words};
use crate::games::tactics::study::{Difficulty, Tactics};
use crate::play::{Game, Link, Saving, Text};
use crate::ui::ladder::{self, Ladder, Mode};
use crate::ui::{Context, Cut, Icon, Input, Request, Scene, Ui, sound, square};
use skirmish::SkirmishSheet;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Expedition,
    Skirmish,
    Close,
    Start(Difficulty),
}

pub struct Trail {
    ladder: Ladder,
    skirmish: Option<SkirmishSheet>,
}

impl Trail {
    pub fn new(cx: &mut Context) -> Self {
        Self {
            ladder: Ladder { title: words::TITLE, rungs: rungs(cx.store), scenery: valley::draw },
            skirmish: None,
        }
    }
}

impl Scene for Trail {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        let Some(control) = input.tapped() else { return };
        cx.play(sound::TICK);
        self.skirmish = matches!(control, Control::Skirmish).then(|| SkirmishSheet::new(cx.store));
        let request = match control {
            Control::Start(difficulty) => Request::Visit(links::new_skirmish(difficulty, cx.rng)),
            Control::Expedition => match saved::run_under_way(cx.store) {
                Some(id) => Request::Resume(Tactics::NAME, id),
                None => Request::Visit(links::expedition()),
            },
            Control::Skirmish | Control::Close => return,
        };
        cx.request(request);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.ladder.rungs = rungs(cx.store);
        self.skirmish = self.skirmish.take().map(|_| SkirmishSheet::new(cx.store));
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        let modes = [
            Mode::new(Control::Expedition, words::EXPEDITION, |canvas, rect| canvas.art(Sign::Map, rect)),
            Mode::new(Control::Skirmish, words::SKIRMISH, |canvas, rect| canvas.art(Kind::Raider, rect)),
            Mode::new(Request::Visit(links::training()), words::MOVE_RANGE, |canvas, rect| {
                canvas.art(Kind::Soldier, rect)
            }),
            Mode::new(Request::Visit(links::editor()), words::EDITOR, |canvas, rect| {
                canvas.art(Prop::Tree, rect);
                let (badge, theme) = (rect.at(0.9, 0.72), canvas.theme);
                canvas.disc(badge, rect.w * 0.27, theme.ink);
                canvas.tinted(Icon::Pencil, square(badge, rect.w * 0.36), theme.card);
            }),
        ];
        self.ladder.draw(ui, &modes);
        self.skirmish.as_ref().inspect(|sheet| sheet.draw(ui));
    }

    fn status(&self) -> Text {
        self.ladder.status()
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn link(&self) -> Option<Link> {
        Some(ladder::link(Tactics::NAME))
    }
}
