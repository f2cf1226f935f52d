//! The sheets that any of the scenes can open: a new game, the puzzles, playing offline, and exporting.

use super::aids::Aids;
use super::banner::Note;
use super::export::Export;
use super::loader::{self, DownloadState};
use super::new_game::{Choice, NewGameOptions};
use super::words::{self, OFFLINE};
use super::{links, puzzle_chooser};
use crate::games::shogi::rules::{Position, Shogi};
use crate::games::shogi::study::SolvedPuzzles;
use crate::play::text::texts;
use crate::play::{Record, Store, Text};
use crate::ui::theme::{AMBER, LEAF};
use crate::ui::words::{CLOSE, NEW_GAME, PLAY};
use crate::ui::{Button, Clock, Context, Icon, Input, Request, Sheet, Ui, is_low, sound};

texts! {
    FROM_HERE: "Play from here", "この局面から対局";
    STOP: "Stop", "やめる";
    PART: "{0}% is on this device.", "この端末に{0}%あります。";
    CHECKING: "Checking the files on this device…", "この端末のデータを確かめています…";
    HELD_UP: "Waiting: {0}.", "待っています：{0}。";
    WHOLE: "It is all on this device.", "すべてこの端末にあります。";
    UNSUPPORTED: "This browser cannot keep the files, so they are fetched as needed.",
        "このブラウザにはデータを保存できないので、そのつど読み込みます。";
}

#[derive(Clone, Copy, Hash)]
pub enum SheetControl {
    /// Opens the sheet for a new game, which will have these aids.
    NewGame(Aids),
    /// Opens the sheet for a new game from an edited position.
    GameFrom(Position),
    Puzzles,
    Offline,
    Choose(Choice),
    Play,
    Download(bool),
    Close,
}

pub fn new_game_button(aids: Aids) -> Button<SheetControl> {
    Button::new(SheetControl::NewGame(aids), NEW_GAME).icon(Icon::Plus)
}

pub fn puzzles_button() -> Button<SheetControl> {
    Button::new(SheetControl::Puzzles, words::PUZZLES).icon(Icon::Puzzle)
}

pub fn offline_button() -> Button<SheetControl> {
    Button::new(SheetControl::Offline, OFFLINE).icon(Icon::Download)
}

enum OpenSheet {
    /// The new game starts from the `edited` position, or else from the usual start.
    NewGame {
        options: NewGameOptions,
        edited: Option<Position>,
        aids: Aids,
    },
    Puzzles(SolvedPuzzles),
    Offline(DownloadState),
    Export(Export),
}

/// The open sheets. Only the last, which is on top, is drawn.
#[derive(Default)]
pub struct Sheets {
    open: Vec<OpenSheet>,
    is_home: bool,
}

impl Sheets {
    /// The sheets of the home screen, which a new game does not replace in the history.
    pub fn of_home() -> Self {
        Self { is_home: true, ..Self::default() }
    }

    fn open_new_game(&mut self, edited: Option<Position>, aids: Aids, store: &mut Store) {
        self.open.push(OpenSheet::NewGame { options: NewGameOptions::load(store), edited, aids });
    }

    pub fn open_export(&mut self, record: &Record<Shogi>, cx: &mut Context) {
        self.open.push(OpenSheet::Export(Export::of(record)));
        cx.play(sound::TICK);
    }

    pub fn input(&mut self, input: &Input<SheetControl>, cx: &mut Context) {
        let Some(control) = input.tapped() else { return };
        match (control, self.open.last_mut()) {
            (SheetControl::Close, _) => return drop(self.open.pop()),
            (SheetControl::Download(is_on), _) => return loader::set_downloading(is_on),
            (SheetControl::NewGame(aids), _) => self.open_new_game(None, aids, cx.store),
            (SheetControl::GameFrom(start), _) => self.open_new_game(Some(start), Aids::default(), cx.store),
            (SheetControl::Puzzles, _) => self.open.push(OpenSheet::Puzzles(SolvedPuzzles::load(cx.store))),
            (SheetControl::Offline, _) => {
                loader::doubt_stored_files();
                self.open.push(OpenSheet::Offline(loader::download_state()))
            }
            (SheetControl::Choose(choice), Some(OpenSheet::NewGame { options, .. })) => {
                options.choose(choice)
            }
            (SheetControl::Play, Some(&mut OpenSheet::NewGame { options, edited, aids })) => {
                options.save(cx.store);
                let link = links::game(options.setup(edited), aids);
                // A game from an edited position is a new step in the history, so that Back returns to the
                // editor. So is one from the home screen.
                cx.request(if edited.is_some() || self.is_home {
                    Request::Visit(link)
                } else {
                    Request::Start(link)
                });
            }
            (SheetControl::Choose(_) | SheetControl::Play, _) => return,
        }
        cx.play(sound::TICK);
    }

    /// Reads afresh what another tab may have solved.
    pub fn refresh(&mut self, store: &mut Store) {
        if let Some(OpenSheet::Puzzles(solved)) = self.open.last_mut() {
            *solved = SolvedPuzzles::load(store);
        }
    }

    /// Follows a download.
    pub fn update(&mut self, clock: &Clock) {
        if let Some(OpenSheet::Offline(state)) = self.open.last_mut() {
            *state = loader::download_state();
            // No file's arrival will ask for the frame in which a check begins.
            if matches!(state, DownloadState::Checking(_)) {
                clock.wake_in(0.1);
            }
        }
    }

    /// The status to give in place of the scene's while the offline sheet is open, so that a download's
    /// progress is read out.
    pub fn status(&self) -> Option<Text> {
        let Some(OpenSheet::Offline(state)) = self.open.last() else { return None };
        Some(download_note(state, 10).text)
    }

    pub fn draw(&self, ui: &mut Ui<SheetControl>) {
        let titled = |title| Sheet::new(title, SheetControl::Close);
        let play = Button::new(SheetControl::Play, PLAY).icon(Icon::Play).primary();
        let sheet = match self.open.last() {
            None => return,
            Some(OpenSheet::NewGame { options, edited: Some(_), .. }) => {
                options.fill(titled(FROM_HERE), true, SheetControl::Choose).footer([play])
            }
            Some(OpenSheet::NewGame { options, .. }) => options
                .fill(titled(words::TITLE), false, SheetControl::Choose)
                .start_footer(SheetControl::Play),
            Some(OpenSheet::Puzzles(solved)) => {
                puzzle_chooser::fill(titled(words::PUZZLES), solved, is_low(ui.safe))
            }
            Some(OpenSheet::Export(export)) => export.sheet(SheetControl::Close),
            Some(OpenSheet::Offline(state)) => {
                let note = download_note(state, 1);
                titled(OFFLINE)
                    .words(loader::GET_ALL_MEANS)
                    .custom(48.0, move |ui, rect| note.draw(ui, rect))
                    .footer([download_button(state)])
            }
        };
        sheet.draw(ui);
    }
}

fn download_button(state: &DownloadState) -> Button<SheetControl> {
    match state {
        DownloadState::Partial(_) => {
            Button::new(SheetControl::Download(true), loader::GET_ALL).icon(Icon::Download).primary()
        }
        DownloadState::Running(..) if loader::CAN_STOP => Button::new(SheetControl::Download(false), STOP),
        DownloadState::Running(..)
        | DownloadState::Checking(_)
        | DownloadState::Complete
        | DownloadState::Unsupported => Button::new(SheetControl::Close, CLOSE).primary(),
    }
}

/// A note on how much of the tablebase is stored. The percentage is rounded down to a multiple of `step`.
fn download_note(download_state: &DownloadState, step: u32) -> Note {
    match download_state {
        DownloadState::Unsupported => Note::coloured(UNSUPPORTED, AMBER),
        DownloadState::Complete => Note::coloured(WHOLE, LEAF),
        DownloadState::Checking(share) => Note { progress: Some(*share), ..Note::plain(CHECKING) },
        DownloadState::Running(_, Some(problem)) => Note::problem(HELD_UP, problem),
        DownloadState::Partial(share) | DownloadState::Running(share, None) => Note {
            progress: Some(*share),
            ..Note::plain(PART.with(&[&((share * 100.0) as u32 / step * step)]))
        },
    }
}
