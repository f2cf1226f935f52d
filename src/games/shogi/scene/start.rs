//! Choosing a new game.

use serde::{Deserialize, Serialize};

use super::words::{TITLE, TWO_PLAYERS};
use crate::games::shogi::rules::{Level, Opponent, Setup, Shogi, Side};
use crate::play::text::texts;
use crate::play::{Link, Record, Text};
use crate::ui::{Button, Icon, Ink, Input, Request, Sheet, Ui, sound, words};

texts! {
    OPPONENT: "Opponent", "相手";
    YOU_MOVE: "You move", "あなたの手番";
    FIRST: "First", "先手";
    SECOND: "Second", "後手";
    LEVEL_1: "Just hatched: for a first game.", "生まれたて。はじめての一局に。";
    LEVEL_2: "Playful: it often overlooks things.", "やんちゃ。よく見落とします。";
    LEVEL_3: "Careful: it sees a few moves ahead.", "しんちょう。数手先まで読みます。";
    LEVEL_4: "Sharp: it punishes slips.", "するどい。ミスを見のがしません。";
    LEVEL_5: "King of beasts: very hard to beat.", "百獣の王。勝てたら名人です。";
    BY_POST: "Sit at either end of this device, or share the link after each move to play by post.",
        "この端末をはさんで向かい合うか、一手ごとにリンクを送り合って対局します。";
}

const KEY: &str = "shogi.choices";

/// Remembered from one game to the next.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Choices {
    computer: bool,
    level: u8,
    moves_second: bool,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Computer(bool),
    Level(u8),
    MovesSecond(bool),
    Play,
}

impl Choices {
    pub fn load(ui: &mut Ui) -> Self {
        ui.store.load(KEY).unwrap_or(Self { computer: true, level: 1, moves_second: false })
    }

    fn level(self) -> Level {
        Level::new(self.level).unwrap_or(Level::ALL[0])
    }

    pub fn link(self) -> Link {
        let side = if self.moves_second { Side::First } else { Side::Second };
        let opponent =
            if self.computer { Opponent::Computer { level: self.level(), side } } else { Opponent::Human };
        Record::<Shogi>::new(Setup { opponent, ..Setup::default() }).link()
    }

    pub fn input(&mut self, input: &Input, ui: &mut Ui) {
        let Some(control) = input.tapped() else { return };
        ui.play(sound::TICK);
        match control {
            Control::Computer(computer) => self.computer = computer,
            Control::Level(level) => self.level = level,
            Control::MovesSecond(second) => self.moves_second = second,
            Control::Play => {
                ui.store.save(KEY, self);
                ui.request(Request::Start(self.link()));
            }
        }
    }

    pub fn sheet(self, close: impl std::hash::Hash + 'static) -> Sheet<'static> {
        let opponents = [(true, words::COMPUTER), (false, TWO_PLAYERS)];
        let sheet =
            Sheet::new(TITLE, close).choice(OPPONENT, opponents, self.computer, Control::Computer).footer([
                Button::new(Request::Help, words::HELP),
                Button::new(Control::Play, words::PLAY).icon(Icon::Play).primary(),
            ]);
        if !self.computer {
            return sheet.words(BY_POST);
        }
        let levels = Level::ALL.map(|level| (level.number(), Text::plain(level.number())));
        let nature =
            [LEVEL_1, LEVEL_2, LEVEL_3, LEVEL_4, LEVEL_5][usize::from(self.level().number() - 1)].clone();
        sheet
            .choice(words::LEVEL, levels, self.level().number(), Control::Level)
            .custom(18.0, move |ui, rect| {
                let colour = ui.theme.muted;
                ui.text(&nature, rect, Ink::new(14.0, colour));
                ui.announce(rect, nature);
            })
            .choice(YOU_MOVE, [(false, FIRST), (true, SECOND)], self.moves_second, Control::MovesSecond)
    }
}
