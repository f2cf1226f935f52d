//! The start sheet and the rules sheet, on which the player chooses a new game.

use serde::{Deserialize, Serialize};

use super::control::{Choice, Control, Mode};
use crate::games::chains::art::pictures;
use crate::games::chains::rules::field::Rows;
use crate::games::chains::rules::{Colours, Level, Player, Setup};
use crate::games::chains::scenes::shared::words::{COLOURS_AND_ROWS, CONTROLS, DONE, LAB, PUZZLES, TITLE};
use crate::games::chains::scenes::shared::{ladder, links};
use crate::play::text::texts;
use crate::play::{Store, Text};
use crate::ui::words::SOLO;
use crate::ui::{Button, Context, Icon, Request, Sheet, words};

texts! {
    MODE: "Mode", "モード";
    VERSUS: "Versus", "対戦";
    TWO: "Friend", "ふたり";
    WATCH: "Watch", "観戦";
    SOLO_MEANS: "Endless play that gets faster and faster.", "どんどん速くなるエンドレスです。";
    TWO_MEANS: "For two, with a keyboard or gamepads.", "キーボードかゲームパッドで、ふたりで対戦。";
    LEFT_LEVEL: "Left level", "左のレベル";
    RIGHT_LEVEL: "Right level", "右のレベル";
    RULES: "Rules", "ルール";
    WITH_WINS: "First to {0} · {1}", "{0}本先取・{1}";
    FIRST_TO: "First to", "先取する本数";
    COLOURS: "Colours", "色の数";
    FIELD: "Field", "フィールド";
    SCORES: "Scores", "記録";
}

const KEY: &str = "chains.choices";

/// The choices on the start sheet, which are stored from one game to the next.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Choices {
    mode: Mode,
    level: u8,
    /// The levels of the left and right computers in Watch mode.
    watched: [u8; 2],
    wins: u8,
    colours: usize,
    rows: u8,
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap_or(Level::One)
}

fn computer(number: u8) -> Player {
    level(number).into()
}

/// The control of the button for each value of a choice.
fn chosen<T>(choice: impl Fn(T) -> Choice) -> impl Fn(T) -> Control {
    move |value| Control::Choose(choice(value))
}

impl Choices {
    pub fn load(store: &mut Store) -> Self {
        let first_time = Self { mode: Mode::Solo, level: 1, watched: [5, 4], wins: 2, colours: 4, rows: 12 };
        store.load(KEY).unwrap_or(first_time)
    }

    pub fn setup(self) -> Setup {
        let players = match self.mode {
            Mode::Solo => None,
            Mode::Versus => Some([Player::Human, computer(self.level)]),
            Mode::Friend => Some([Player::Human; 2]),
            Mode::Watch => Some(self.watched.map(computer)),
        };
        Setup {
            colours: Colours::ALL
                .into_iter()
                .find(|colours| colours.count() == self.colours)
                .unwrap_or_default(),
            rows: if self.rows == Rows::Ten.visible() { Rows::Ten } else { Rows::Twelve },
            ..players.map_or(Setup::solo(0), |players| Setup::versus(0, players, self.wins))
        }
    }

    pub fn choose(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Mode(mode) => self.mode = mode,
            Choice::Level(level) => self.level = level,
            Choice::Watched(side, level) => self.watched[side] = level,
            Choice::Wins(wins) => self.wins = wins,
            Choice::Colours(colours) => self.colours = colours,
            Choice::Rows(rows) => self.rows = rows,
            Choice::Play => {
                let link = links::new_game(self.setup(), cx);
                cx.request(Request::Start(link));
            }
        }
        cx.store.save_choice(KEY, self);
    }

    /// The start sheet. On a `low` screen it has room for four rows and no picture.
    pub fn sheet(self, low: bool, close: Control) -> Sheet<'static, Control> {
        let (setup, levels) = (self.setup(), Level::ALL.map(Level::number));
        let modes = [(Mode::Solo, SOLO), (Mode::Versus, VERSUS), (Mode::Friend, TWO), (Mode::Watch, WATCH)];
        let mut sheet = Sheet::new(TITLE, close).choice(MODE, modes, self.mode, chosen(Choice::Mode));
        sheet = match self.mode {
            Mode::Solo => sheet.note(SOLO_MEANS),
            Mode::Friend => sheet.note(TWO_MEANS),
            Mode::Versus => {
                let rival = level(self.level).rival();
                let nature = words::NAMED.with(&[&ladder::animal(rival).name(), &ladder::habit(rival)]);
                sheet.numbers(words::LEVEL, levels, self.level, chosen(Choice::Level)).note(nature)
            }
            Mode::Watch => sheet
                .numbers(LEFT_LEVEL, levels, self.watched[0], chosen(|level| Choice::Watched(0, level)))
                .numbers(RIGHT_LEVEL, levels, self.watched[1], chosen(|level| Choice::Watched(1, level))),
        };
        let mut rules = COLOURS_AND_ROWS.with(&[&setup.colours.count(), &setup.rows.visible()]);
        if setup.is_versus() {
            rules = WITH_WINS.with(&[&setup.wins, &rules]);
        }
        let name = words::NAMED.with(&[&RULES, &rules]);
        let rules =
            Button::new(Control::Rules, if low { RULES } else { rules }).icon(Icon::Settings).named(name);
        let ways = [
            Button::new(Request::Visit(links::puzzle_list()), PUZZLES),
            Button::new(Request::Visit(links::lab()), LAB),
            Button::new(Control::Scores, SCORES),
        ];
        sheet = match low {
            true => sheet.buttons([&[rules][..], &ways].concat()),
            false => sheet
                .picture(5.5, move |ui, rect| pictures::colours_in_play(ui, rect, setup.colours))
                .buttons([rules])
                .buttons(ways),
        };
        sheet.start_footer(Control::Choose(Choice::Play))
    }

    pub fn rules_sheet(self, close: Control) -> Sheet<'static, Control> {
        let setup = self.setup();
        let fields = [Rows::Twelve, Rows::Ten].map(Rows::visible);
        let fields = fields.map(|rows| (rows, Text::plain(format_args!("6 × {rows}"))));
        let mut sheet = Sheet::new(RULES, close);
        if setup.is_versus() {
            sheet = sheet.numbers(FIRST_TO, 1..=Setup::MOST_WINS, setup.wins, chosen(Choice::Wins));
        }
        sheet
            .numbers(
                COLOURS,
                Colours::ALL.map(Colours::count),
                setup.colours.count(),
                chosen(Choice::Colours),
            )
            .choice(FIELD, fields, setup.rows.visible(), chosen(Choice::Rows))
            .footer([Button::new(Control::Controls, CONTROLS), Button::new(close, DONE).primary()])
    }
}
