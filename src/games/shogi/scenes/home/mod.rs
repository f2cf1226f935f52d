//! The home screen: the ladder, and pictures of the other ways to play.

use super::shared::aids::Aids;
use super::shared::ladder::rungs;
use super::shared::sheets::{SheetControl, Sheets};
use super::shared::{links, words};
use crate::games::shogi::art::modes;
use crate::games::shogi::rules::{Opponent, Position, Setup, Shogi};
use crate::play::{Game, Link, Saving, Text};
use crate::ui::ladder::{self, Ladder, Mode};
use crate::ui::words::TWO_PLAYERS;
use crate::ui::{Context, Input, Request, Scene, Ui};

pub struct HomeScene {
    ladder: Ladder,
    sheets: Sheets,
}

impl HomeScene {
    pub fn open(link: &Link, cx: &mut Context) -> Self {
        ladder::lead_newcomer_in(link, rungs, cx);
        let ladder = Ladder { title: words::TITLE, rungs: rungs(cx.store), scenery: ladder::meadow };
        Self { ladder, sheets: Sheets::of_home() }
    }
}

impl Scene for HomeScene {
    type Control = SheetControl;

    fn input(&mut self, input: Input<SheetControl>, cx: &mut Context) {
        self.sheets.input(&input, cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.ladder.rungs = rungs(cx.store);
        self.sheets.refresh(cx.store);
    }

    fn update(&mut self, cx: &mut Context) {
        self.sheets.update(cx);
    }

    fn draw(&self, ui: &mut Ui<SheetControl>) {
        let start = Position::start();
        let two_players = links::game(Setup { start, opponent: Opponent::Human }, Aids::default());
        let modes = [
            Mode::with_a_friend(Shogi::NAME),
            Mode::new(Request::Visit(two_players), TWO_PLAYERS, modes::two_players),
            Mode::new(SheetControl::Puzzles, words::PUZZLES, modes::puzzles),
            Mode::new(Request::Visit(links::editor(&(&start).into())), words::EDITOR, modes::editor),
            Mode::new(SheetControl::Offline, words::OFFLINE, modes::offline),
            Mode::options(SheetControl::NewGame(Aids::default())),
        ];
        self.ladder.draw(ui, &modes);
        self.sheets.draw(ui);
    }

    fn status(&self) -> Text {
        self.sheets.status().unwrap_or_else(|| self.ladder.status())
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn link(&self) -> Option<Link> {
        Some(ladder::link(Shogi::NAME))
    }
}
