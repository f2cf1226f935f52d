//! The options of the new-game sheet: the opponent, its level and who moves first.

use serde::{Deserialize, Serialize};

use super::links;
use super::words::{PERFECT, TWO_PLAYERS};
use crate::games::shogi::rules::{Level, Opponent, Position, Setup, Side, Strength};
use crate::play::text::texts;
use crate::play::{Link, Text};
use crate::ui::{Button, Icon, Input, Request, Sheet, TOUCH, Ui, sound, words};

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
    LEVEL_PERFECT: "Perfect: move second to have a chance.", "かんぺき。勝てる見込みは後手だけです。";
    BY_POST: "Sit at either end of this device, or share the link after each move to play by post.",
        "この端末をはさんで向かい合うか、一手ごとにリンクを送り合って対局します。";
}

const KEY: &str = "shogi.choices";

/// The options are saved, so that the next game starts with the same ones.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct NewGameOptions {
    computer: bool,
    level: u8,
    moves_second: bool,
    #[serde(default)]
    perfect: bool,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Computer(bool),
    Level(u8),
    Perfect,
    MovesSecond(bool),
    Play,
}

impl NewGameOptions {
    pub fn load(ui: &mut Ui) -> Self {
        ui.store.load(KEY).unwrap_or(Self { computer: true, level: 1, moves_second: false, perfect: false })
    }

    fn level(self) -> Level {
        Level::new(self.level).unwrap_or(Level::ALL[0])
    }

    /// The link to a game with these options. It starts from `start`, or else from the usual position.
    pub fn link(self, start: Option<Position>) -> Link {
        let side = if self.moves_second { Side::First } else { Side::Second };
        let strength = if self.perfect { Strength::Perfect } else { Strength::Level(self.level()) };
        let opponent = if self.computer { Opponent::Computer { strength, side } } else { Opponent::Human };
        links::game(Setup { opponent, start: start.unwrap_or_else(Position::start) })
    }

    /// Handles an input meant for these options, and says whether it was one.
    pub fn input(&mut self, input: &Input, start: Option<Position>, ui: &mut Ui) -> bool {
        let Some(control) = input.tapped() else { return false };
        ui.play(sound::TICK);
        match control {
            Control::Computer(computer) => self.computer = computer,
            Control::Level(level) => (self.level, self.perfect) = (level, false),
            Control::Perfect => self.perfect = true,
            Control::MovesSecond(second) => self.moves_second = second,
            Control::Play => {
                ui.store.save(KEY, self);
                // A game from an edited position is a new step in the history, so that Back returns to the
                // editor.
                ui.request(if start.is_some() { Request::Visit } else { Request::Start }(self.link(start)));
            }
        }
        true
    }

    pub fn play_button() -> Button {
        Button::new(Control::Play, words::PLAY).icon(Icon::Play).primary()
    }

    pub fn fill(self, sheet: Sheet<'static>) -> Sheet<'static> {
        let opponents = [(true, words::COMPUTER), (false, TWO_PLAYERS)];
        let sheet = sheet.choice(OPPONENT, opponents, self.computer, Control::Computer);
        if !self.computer {
            return sheet.words(BY_POST);
        }
        let named = |label: Text| words::NAMED.with(&[&words::LEVEL, &label]);
        let numbered = |level: Level| {
            let label = Text::plain(level.number());
            let is_chosen = !self.perfect && level == self.level();
            Button::new(Control::Level(level.number()), label.clone()).named(named(label)).chosen(is_chosen)
        };
        let mut levels = Level::ALL.map(numbered).to_vec();
        levels.push(
            Button::tool(Control::Perfect, Icon::Star, PERFECT).named(named(PERFECT)).chosen(self.perfect),
        );
        let natures = [LEVEL_1, LEVEL_2, LEVEL_3, LEVEL_4, LEVEL_5];
        let nature = if self.perfect {
            LEVEL_PERFECT
        } else {
            natures[usize::from(self.level().number() - 1)].clone()
        };
        sheet
            .captioned(words::LEVEL, move |ui, rect| {
                // On a narrow screen the gaps shrink, so that the buttons stay large enough for a finger.
                let count = levels.len() as f32;
                Button::draw_row(
                    ui,
                    &levels,
                    rect,
                    ((rect.w - count * TOUCH) / (count - 1.0)).clamp(0.0, 6.0),
                );
            })
            .note(nature)
            .choice(YOU_MOVE, [(false, FIRST), (true, SECOND)], self.moves_second, Control::MovesSecond)
    }
}
