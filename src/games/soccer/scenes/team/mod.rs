//! My team, and other teams opened to be read, played or copied.

mod card_list;
mod card_row;
mod control;
mod draw;
mod editing;
mod input;
mod layout;
mod look;
mod pickers;
mod practice;
mod result;
mod sheets;
mod state;
mod style;
mod testing;
mod tiles;
mod words;

use crate::games::soccer::rules::Entrant;
use crate::play::{Opening, Saving, Text};
use crate::ui::{AnyScene, Button, Context, Input, Key, Scene, Ui};
use control::Control;
use state::TeamScene;

pub fn open(opening: &Opening, cx: &mut Context) -> Result<Box<dyn AnyScene>, Text> {
    let scene = TeamScene::new(Entrant::named_in(&opening.link)?, cx);
    if let Some(Entrant::Made(club)) = scene.visited
        && scene.saved.club() != Some(club)
    {
        cx.notify(words::CHALLENGED.with(&[&club.name()]));
    }
    Ok(Box::new(scene))
}

impl Scene for TeamScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        self.take_input(input, cx);
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        self.take_key(key, cx)
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.reload(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        self.advance(cx);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        self.describe()
    }

    /// Each edit goes straight to the store, under one key that belongs to no single match.
    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn is_paused(&self) -> bool {
        self.practice.is_paused
    }

    fn more(&self) -> Vec<Button<Control>> {
        self.more_buttons()
    }
}
