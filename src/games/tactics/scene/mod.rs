//! Tactics on screen.

mod camera;
pub mod view;
pub mod words;

use serde_json::Value;

use super::art::{land, marks, piece};
use super::rules::{Battle, Square};
use crate::play::{Game, Link, Record, Text};
use crate::ui::{Button, Entry, Frame, Input, Key, Request, Scene, Ui, theme};
use view::{Touch, View};

pub const ENTRY: Entry = Entry {
    name: Battle::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::AMBER,
    cover: |ui, rect| ui.art(super::rules::Kind::Soldier, crate::ui::Cut::fit(rect, 1.0)),
    lessons: &[crate::ui::Lesson { picture: |_, _| {}, text: words::BLURB }],
    open,
    describe: |_| Ok(words::TITLE),
    feats: crate::ui::feats::Feats::NONE,
};

fn open(link: &Link, _notes: &Value, _ui: &mut Ui) -> Result<Box<dyn Scene>, Text> {
    let battle = Record::<Battle>::from_link(link)?.state().clone();
    Ok(Box::new(Survey { battle, view: View::default(), chosen: None }))
}

/// The link to the training ground or the editor.
pub fn mode_link(mode: &str) -> Link {
    let mut link = Link::new(Battle::NAME);
    link.set("mode", mode);
    link
}

/// A battlefield on which each unit's range can be looked at.
struct Survey {
    battle: Battle,
    view: View,
    chosen: Option<Square>,
}

impl Scene for Survey {
    fn input(&mut self, input: &Input, _ui: &mut Ui) {
        if let Some(Touch::Tap(at)) = self.view.input(input, &|_| false) {
            self.chosen = Some(at);
        }
    }

    fn key(&mut self, key: &Key, _ui: &mut Ui) -> bool {
        self.view.key(key)
    }

    fn update(&mut self, ui: &mut Ui) {
        self.view.update(ui);
    }

    fn draw(&mut self, ui: &mut Ui) {
        let (frame, board, pointed) = (Frame::new(ui, 2), self.battle.board(), self.view.pointed());
        let range = self.chosen.and_then(|at| board.unit_at(at)).map(|unit| board.range(unit.id));
        frame.draw_header(ui, &words::TITLE);
        self.view.draw(ui, frame.stage, board.map(), |ui, grid| {
            land::flags(ui, grid, board.flags());
            if let Some(range) = &range {
                marks::range(ui, grid, range, 1.0);
                marks::path(ui, grid, &pointed.and_then(|at| range.path(at)).unwrap_or_default());
            }
            piece::draw_all(ui, grid, board.units().map(|unit| (unit.kind, unit.square)));
        });
        self.view.targets(ui, None, &|at| words::square(at, [board.map().get(at).name()]));
        let modes = [("training", words::TRAINING), ("editor", words::EDITOR)];
        frame.draw_tools(ui, &modes.map(|(mode, label)| Button::new(Request::Visit(mode_link(mode)), label)));
    }

    fn status(&self) -> Text {
        words::BLURB
    }
}
