//! The sheets that any of the scenes can open: a new game, the puzzles, and playing offline.

use super::banner::Note;
use super::library::{self, Stock};
use super::start::Choices;
use super::{editor, puzzle, words};
use crate::games::shogi::rules::Position;
use crate::play::text::texts;
use crate::play::{Link, Text};
use crate::ui::theme::{AMBER, LEAF};
use crate::ui::words::{CLOSE, HELP};
use crate::ui::{Button, Icon, Input, Request, Sheet, Ui, sound};

texts! {
    FROM_HERE: "Play from here", "この局面から対局";
    OFFLINE: "Offline", "オフライン";
    STOP: "Stop", "やめる";
    PART: "{0}% is on this device.", "この端末に{0}%あります。";
    HELD_UP: "Waiting: {0}.", "待っています：{0}。";
    WHOLE: "It is all on this device.", "すべてこの端末にあります。";
    UNKEPT: "This browser cannot keep the files, so they are fetched as needed.",
        "このブラウザにはデータを保存できないので、そのつど読み込みます。";
}

/// A control that opens one of the sheets when its button is pressed.
#[derive(Clone, Copy, Hash)]
pub enum Open {
    NewGame,
    GameFrom(Position),
    Puzzles,
    Offline,
}

impl Open {
    pub fn button(self) -> Button {
        let (label, icon) = match self {
            Self::NewGame | Self::GameFrom(_) => (crate::ui::words::NEW_GAME, Icon::Plus),
            Self::Puzzles => (words::PUZZLES, Icon::Puzzle),
            Self::Offline => (OFFLINE, Icon::Download),
        };
        Button::new(self, label).icon(icon)
    }
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Close,
    GetAll(bool),
}

enum Shown {
    /// The new game starts from the given position, or else from the usual start.
    NewGame(Choices, Option<Position>),
    Puzzles(puzzle::Solved),
    Offline,
}

#[derive(Default)]
pub struct Sheets {
    /// The open sheets. Only the last, which is on top, is drawn.
    shown: Vec<Shown>,
    /// On the start screen, closing the last sheet leaves the game.
    is_start: bool,
}

impl Sheets {
    pub fn start(ui: &mut Ui) -> Self {
        Self { shown: vec![Shown::NewGame(Choices::load(ui), None)], is_start: true }
    }

    /// The link to the game that the new-game sheet would start, if that sheet is on top.
    pub fn chosen(&self) -> Option<Link> {
        let Some(Shown::NewGame(choices, start)) = self.shown.last() else { return None };
        Some(choices.link(*start))
    }

    /// Handles an input meant for the sheets, and says whether it was one.
    pub fn input(&mut self, input: &Input, ui: &mut Ui) -> bool {
        if let Some(open) = input.tapped() {
            self.shown.push(match open {
                Open::NewGame => Shown::NewGame(Choices::load(ui), None),
                Open::GameFrom(start) => Shown::NewGame(Choices::load(ui), Some(start)),
                Open::Puzzles => Shown::Puzzles(puzzle::Solved::load(&mut ui.store)),
                Open::Offline => Shown::Offline,
            });
            ui.play(sound::TICK);
            return true;
        }
        match (input.tapped(), &mut self.shown[..]) {
            (Some(Control::Close), [_]) if self.is_start => ui.request(Request::Home),
            (Some(Control::Close), _) => _ = self.shown.pop(),
            (Some(Control::GetAll(is_on)), _) => library::get_all(is_on),
            (None, [.., Shown::NewGame(choices, start)]) => {
                return choices.input(input, *start, ui);
            }
            (None, _) => return false,
        }
        true
    }

    /// The status to give in place of the scene's while the offline sheet is open, so that a download's
    /// progress is read out.
    pub fn status(&self) -> Option<Text> {
        matches!(self.shown.last(), Some(Shown::Offline)).then(|| stock_note(&library::stock(), 10).text)
    }

    pub fn draw(&self, ui: &mut Ui) {
        let titled = |title| Sheet::new(title, Control::Close);
        let sheet = match self.shown.last() {
            None => return,
            Some(Shown::NewGame(choices, Some(_))) => {
                choices.fill(titled(FROM_HERE)).footer([Choices::play_button()])
            }
            Some(Shown::NewGame(choices, None)) => {
                let (sheet, help) = (choices.fill(titled(words::TITLE)), Button::new(Request::Help, HELP));
                let [puzzles, editor] = [Open::Puzzles.button(), editor::button(&Position::start())];
                // A phone on its side has no height for another row.
                if Sheet::is_low(ui) {
                    sheet.footer([help, puzzles, editor, Choices::play_button()])
                } else {
                    sheet.buttons([puzzles, editor]).footer([help, Choices::play_button()])
                }
            }
            Some(Shown::Puzzles(solved)) => puzzle::fill_chooser(titled(words::PUZZLES), solved, ui),
            Some(Shown::Offline) => {
                let stock = library::stock();
                let button = match stock {
                    Stock::Part(_) => {
                        Button::new(Control::GetAll(true), library::GET_ALL).icon(Icon::Download).primary()
                    }
                    Stock::Growing(..) if library::CAN_STOP => Button::new(Control::GetAll(false), STOP),
                    Stock::Growing(..) | Stock::Whole | Stock::Unkept => {
                        Button::new(Control::Close, CLOSE).primary()
                    }
                };
                let note = stock_note(&stock, 1);
                titled(OFFLINE)
                    .words(library::GET_ALL_MEANS)
                    .custom(48.0, move |ui, rect| note.draw(ui, rect))
                    .footer([button])
            }
        };
        sheet.draw(ui);
    }
}

/// A note on how much of the tablebase is stored. The percentage is rounded down to a multiple of `step`.
fn stock_note(stock: &Stock, step: u32) -> Note {
    match stock {
        Stock::Unkept => Note::coloured(UNKEPT, AMBER),
        Stock::Whole => Note::coloured(WHOLE, LEAF),
        Stock::Growing(_, Some(trouble)) => Note::trouble(HELD_UP, trouble),
        Stock::Part(share) | Stock::Growing(share, None) => Note {
            progress: Some(*share),
            ..Note::plain(PART.with(&[&((share * 100.0) as u32 / step * step)]))
        },
    }
}
