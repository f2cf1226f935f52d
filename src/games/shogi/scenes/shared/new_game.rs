//! The options of the new-game sheet: the opponent, its level and who moves first.

use serde::{Deserialize, Serialize};

use super::words::{PERFECT, TWO_PLAYERS};
use crate::games::shogi::rules::{Level, Opponent, Position, Setup, Side, Strength};
use crate::play::text::texts;
use crate::play::{Store, Text};
use crate::ui::{Button, Control, Icon, Sheet, TOUCH, words};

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
pub enum Choice {
    Computer(bool),
    Level(u8),
    Perfect,
    MovesSecond(bool),
}

impl NewGameOptions {
    pub fn load(store: &mut Store) -> Self {
        store.load(KEY).unwrap_or(Self { computer: true, level: 1, moves_second: false, perfect: false })
    }

    pub fn save(self, store: &mut Store) {
        store.save_choice(KEY, &self);
    }

    fn level(self) -> Level {
        Level::new(self.level).unwrap_or(Level::ALL[0])
    }

    pub fn setup(self, start: Position) -> Setup {
        let side = if self.moves_second { Side::First } else { Side::Second };
        let strength = if self.perfect { Strength::Perfect } else { Strength::Level(self.level()) };
        let opponent = if self.computer { Opponent::Computer { strength, side } } else { Opponent::Human };
        Setup { opponent, start }
    }

    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Computer(computer) => self.computer = computer,
            Choice::Level(level) => (self.level, self.perfect) = (level, false),
            Choice::Perfect => self.perfect = true,
            Choice::MovesSecond(second) => self.moves_second = second,
        }
    }

    /// Adds the options to a sheet. `control` makes a choice into one of that sheet's controls.
    pub fn fill<C: Control>(self, sheet: Sheet<'static, C>, control: fn(Choice) -> C) -> Sheet<'static, C> {
        let opponents = [(true, words::COMPUTER), (false, TWO_PLAYERS)];
        let sheet =
            sheet.choice(OPPONENT, opponents, self.computer, |computer| control(Choice::Computer(computer)));
        if !self.computer {
            return sheet.words(BY_POST);
        }
        let named = |label: Text| words::NAMED.with(&[&words::LEVEL, &label]);
        let numbered = |level: Level| {
            let label = Text::plain(level.number());
            let is_chosen = !self.perfect && level == self.level();
            Button::new(control(Choice::Level(level.number())), label.clone())
                .named(named(label))
                .chosen(is_chosen)
        };
        let mut levels = Level::ALL.map(numbered).to_vec();
        levels.push(
            Button::tool(control(Choice::Perfect), Icon::Star, PERFECT)
                .named(named(PERFECT))
                .chosen(self.perfect),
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
            .choice(YOU_MOVE, [(false, FIRST), (true, SECOND)], self.moves_second, |second| {
                control(Choice::MovesSecond(second))
            })
    }
}
