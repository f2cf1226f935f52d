//! The sheets that any of the scenes can open: a new game, the puzzles, and playing offline.

use super::banner::Note;
use super::loader::{self, DownloadState};
use super::new_game::NewGameOptions;
use super::puzzle_series::SolvedPuzzles;
use super::{links, puzzle_chooser, words};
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
    UNSUPPORTED: "This browser cannot keep the files, so they are fetched as needed.",
        "このブラウザにはデータを保存できないので、そのつど読み込みます。";
}

/// A control that opens one of the sheets when its button is pressed.
#[derive(Clone, Copy, Hash)]
pub enum SheetControl {
    NewGame,
    GameFrom(Position),
    Puzzles,
    Offline,
}

impl SheetControl {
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

enum OpenSheet {
    /// The new game starts from the given position, or else from the usual start.
    NewGame(NewGameOptions, Option<Position>),
    Puzzles(SolvedPuzzles),
    Offline,
}

#[derive(Default)]
pub struct Sheets {
    /// The open sheets. Only the last, which is on top, is drawn.
    shown: Vec<OpenSheet>,
    /// On the start screen, closing the last sheet leaves the game.
    is_start: bool,
}

impl Sheets {
    pub fn start(ui: &mut Ui) -> Self {
        Self { shown: vec![OpenSheet::NewGame(NewGameOptions::load(ui), None)], is_start: true }
    }

    /// The link to the game that the new-game sheet would start, if that sheet is on top.
    pub fn chosen(&self) -> Option<Link> {
        let Some(OpenSheet::NewGame(options, start)) = self.shown.last() else { return None };
        Some(options.link(*start))
    }

    /// Handles an input meant for the sheets, and says whether it was one.
    pub fn input(&mut self, input: &Input, ui: &mut Ui) -> bool {
        if let Some(open) = input.tapped() {
            self.shown.push(match open {
                SheetControl::NewGame => OpenSheet::NewGame(NewGameOptions::load(ui), None),
                SheetControl::GameFrom(start) => OpenSheet::NewGame(NewGameOptions::load(ui), Some(start)),
                SheetControl::Puzzles => OpenSheet::Puzzles(SolvedPuzzles::load(&mut ui.store)),
                SheetControl::Offline => OpenSheet::Offline,
            });
            ui.play(sound::TICK);
            return true;
        }
        match (input.tapped(), &mut self.shown[..]) {
            (Some(Control::Close), [_]) if self.is_start => ui.request(Request::Home),
            (Some(Control::Close), _) => _ = self.shown.pop(),
            (Some(Control::GetAll(is_on)), _) => loader::set_downloading(is_on),
            (None, [.., OpenSheet::NewGame(options, start)]) => {
                return options.input(input, *start, ui);
            }
            (None, _) => return false,
        }
        true
    }

    /// The status to give in place of the scene's while the offline sheet is open, so that a download's
    /// progress is read out.
    pub fn status(&self) -> Option<Text> {
        matches!(self.shown.last(), Some(OpenSheet::Offline))
            .then(|| download_note(&loader::download_state(), 10).text)
    }

    pub fn draw(&self, ui: &mut Ui) {
        let titled = |title| Sheet::new(title, Control::Close);
        let sheet = match self.shown.last() {
            None => return,
            Some(OpenSheet::NewGame(options, Some(_))) => {
                options.fill(titled(FROM_HERE)).footer([NewGameOptions::play_button()])
            }
            Some(OpenSheet::NewGame(options, None)) => {
                let (sheet, help) = (options.fill(titled(words::TITLE)), Button::new(Request::Help, HELP));
                let [puzzles, editor] =
                    [SheetControl::Puzzles.button(), links::editor_button(&Position::start())];
                // A phone on its side has no height for another row.
                if Sheet::is_low(ui) {
                    sheet.footer([help, puzzles, editor, NewGameOptions::play_button()])
                } else {
                    sheet.buttons([puzzles, editor]).footer([help, NewGameOptions::play_button()])
                }
            }
            Some(OpenSheet::Puzzles(solved)) => puzzle_chooser::fill(titled(words::PUZZLES), solved, ui),
            Some(OpenSheet::Offline) => {
                let download_state = loader::download_state();
                let button = match download_state {
                    DownloadState::Partial(_) => {
                        Button::new(Control::GetAll(true), loader::GET_ALL).icon(Icon::Download).primary()
                    }
                    DownloadState::Running(..) if loader::CAN_STOP => {
                        Button::new(Control::GetAll(false), STOP)
                    }
                    DownloadState::Running(..) | DownloadState::Complete | DownloadState::Unsupported => {
                        Button::new(Control::Close, CLOSE).primary()
                    }
                };
                let note = download_note(&download_state, 1);
                titled(OFFLINE)
                    .words(loader::GET_ALL_MEANS)
                    .custom(48.0, move |ui, rect| note.draw(ui, rect))
                    .footer([button])
            }
        };
        sheet.draw(ui);
    }
}

/// A note on how much of the tablebase is stored. The percentage is rounded down to a multiple of `step`.
fn download_note(download_state: &DownloadState, step: u32) -> Note {
    match download_state {
        DownloadState::Unsupported => Note::coloured(UNSUPPORTED, AMBER),
        DownloadState::Complete => Note::coloured(WHOLE, LEAF),
        DownloadState::Running(_, Some(problem)) => Note::problem(HELD_UP, problem),
        DownloadState::Partial(share) | DownloadState::Running(share, None) => Note {
            progress: Some(*share),
            ..Note::plain(PART.with(&[&((share * 100.0) as u32 / step * step)]))
        },
    }
}
