//! The tablebase's files, brought in as they are wanted. Nothing is fetched until a scene asks.
//!
//! There is one library, which outlives scenes. `web` and `native` each define a `Source` of files
//! with the same methods.

mod question;
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod source;

use std::cell::RefCell;
use std::task::Poll;

use crate::games::shogi::tablebase::{FileId, Tablebase};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::Ui;
pub use question::{Asked, Question, Reply};
use source::Source;
pub use source::{CAN_STOP, GET_ALL, GET_ALL_MEANS};

texts! {
    SLOW: "files are slow to come", "データを待っています";
    NOT_COVERED: "fewer than eight pieces", "駒が8枚ありません";
}

/// A file is requested only while fewer than this many are on their way. The limit is highest for the files
/// that are needed at once, so that those are never crowded out.
const ROOM_NOW: usize = 16;
const ROOM_FOR_ALL: usize = 12;
const ROOM_AHEAD: usize = 6;
/// The wait before a file that failed is tried again doubles from the first to the last.
const FIRST_WAIT_SECONDS: f64 = 2.0;
const LAST_WAIT_SECONDS: f64 = 30.0;

/// Why the tablebase cannot answer at present.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    /// The cause in a few words, such as "files are missing". It is shown after a colon.
    pub cause: Text,
    /// How far the work that will end the problem has got, from 0 to 1. Only a native solve reports this.
    pub progress: Option<f32>,
}

impl Trouble {
    const SLOW: Self = Self::of(SLOW);
    pub const NOT_COVERED: Self = Self::of(NOT_COVERED);

    const fn of(cause: Text) -> Self {
        Self { cause, progress: None }
    }
}

/// A file that could not be fetched, and when to try it again.
struct Setback {
    trouble: Trouble,
    retry_at: f64,
    wait: f64,
}

#[derive(Default)]
struct Library {
    tablebase: Tablebase,
    source: Source,
    /// The files on their way, and whether each is wanted in memory rather than only stored.
    coming: Vec<(FileId, bool)>,
    setbacks: Vec<(FileId, Setback)>,
    /// The files that a download of the whole tablebase has yet to get, while one is running.
    remaining: Option<Vec<FileId>>,
    remaining_trouble: Option<Trouble>,
}

thread_local! {
    static LIBRARY: RefCell<Library> = RefCell::default();
}

pub fn tablebase() -> Tablebase {
    LIBRARY.with_borrow(|library| library.tablebase.clone())
}

/// Takes in the files that have arrived, and requests more for a running download. Every scene calls this
/// first in each frame.
pub fn update(ui: &mut Ui) {
    LIBRARY.with_borrow_mut(|library| {
        for (file, _) in library.coming.clone() {
            library.poll(file, ui.now());
        }
        if let Some(remaining) = library.remaining.clone() {
            library.remaining_trouble = library.request(&remaining, ROOM_FOR_ALL, false, ui);
        }
    });
}

/// Requests files that may be needed soon, and removes from the list those that have arrived.
pub fn fetch_ahead(files: &mut Vec<FileId>, ui: &mut Ui) -> Option<Trouble> {
    fetch(files, ROOM_AHEAD, ui)
}

fn fetch(files: &mut Vec<FileId>, room: usize, ui: &mut Ui) -> Option<Trouble> {
    LIBRARY.with_borrow_mut(|library| {
        files.retain(|&file| !library.tablebase.contains(file));
        let trouble = library.request(files, room, true, ui);
        files.retain(|&file| !library.tablebase.contains(file));
        trouble
    })
}

/// How much of the tablebase is stored on this device for use offline.
pub enum Stock {
    /// This device cannot store the files.
    Unkept,
    /// This share of the files is stored, and no download is running.
    Part(f32),
    /// A download is running and has reached this share. It may be held up by a problem.
    Growing(f32, Option<Trouble>),
    Whole,
}

pub fn stock() -> Stock {
    LIBRARY.with_borrow_mut(|library| {
        let share = |count: usize| count as f32 / FileId::COUNT as f32;
        match (library.source.count_kept(), &library.remaining) {
            (None, _) => {
                library.remaining = None;
                Stock::Unkept
            }
            (Some(FileId::COUNT..), _) => Stock::Whole,
            (Some(kept), Some(_)) => Stock::Growing(share(kept), library.remaining_trouble.clone()),
            (Some(kept), None) => Stock::Part(share(kept)),
        }
    })
}

/// Starts or stops the download of every file.
pub fn get_all(is_on: bool) {
    LIBRARY.with_borrow_mut(|library| library.remaining = is_on.then(|| FileId::all().collect()));
}

impl Library {
    fn request(&mut self, files: &[FileId], room: usize, is_wanted: bool, ui: &mut Ui) -> Option<Trouble> {
        for &file in files {
            let setback = self.setbacks.iter().find(|(failed, _)| *failed == file);
            let is_due = setback.is_none_or(|(_, setback)| ui.has_come(setback.retry_at));
            if let Some((_, wanted)) = self.coming.iter_mut().find(|(coming, _)| *coming == file) {
                *wanted |= is_wanted;
            } else if is_due && self.coming.len() < room {
                self.coming.push((file, is_wanted));
                self.poll(file, ui.now());
            }
            // While one file keeps failing, the rest are not requested. That spares a server which has none
            // of the files.
            if let Some((_, setback)) = self.setbacks.iter().find(|(failed, _)| *failed == file) {
                ui.has_come(setback.retry_at);
                return Some(setback.trouble.clone());
            }
        }
        None
    }

    fn poll(&mut self, file: FileId, now: f64) {
        let Poll::Ready(result) = self.source.fetch(file) else { return };
        let is_wanted = self.coming.contains(&(file, true));
        self.coming.retain(|(coming, _)| *coming != file);
        let earlier = self.setbacks.iter().position(|(failed, _)| *failed == file);
        let earlier = earlier.map(|index| self.setbacks.swap_remove(index).1);
        match result {
            Ok(bytes) => {
                if is_wanted {
                    self.tablebase.insert(file, bytes).expect("the source has checked it");
                }
                self.remaining.iter_mut().for_each(|remaining| remaining.retain(|&left| left != file));
                self.remaining.take_if(|remaining| remaining.is_empty());
            }
            Err(trouble) => {
                let wait = match earlier {
                    Some(earlier) if trouble.progress.is_none() => LAST_WAIT_SECONDS.min(2.0 * earlier.wait),
                    _ => FIRST_WAIT_SECONDS,
                };
                self.setbacks.push((file, Setback { trouble, retry_at: now + wait, wait }));
            }
        }
    }
}
