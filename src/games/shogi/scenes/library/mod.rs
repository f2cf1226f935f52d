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

/// How many files may be on their way when another is asked for. What is needed now always finds room.
const ROOM_NOW: usize = 16;
const ROOM_FOR_ALL: usize = 12;
const ROOM_AHEAD: usize = 6;
/// The wait before a file that failed is tried again doubles from the first to the last.
const FIRST_WAIT_SECONDS: f64 = 2.0;
const LAST_WAIT_SECONDS: f64 = 30.0;

/// Why there is no exact answer just now.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    /// A few words, to follow a colon.
    pub cause: Text,
    /// How far the work that will end it has got, from 0 to 1.
    pub progress: Option<f32>,
}

impl Trouble {
    const SLOW: Self = Self::of(SLOW);
    pub const NOT_COVERED: Self = Self::of(NOT_COVERED);

    const fn of(cause: Text) -> Self {
        Self { cause, progress: None }
    }
}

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
    /// What is left of getting everything, once that has been asked for.
    remaining: Option<Vec<FileId>>,
    remaining_trouble: Option<Trouble>,
}

thread_local! {
    static LIBRARY: RefCell<Library> = RefCell::default();
}

pub fn tablebase() -> Tablebase {
    LIBRARY.with_borrow(|library| library.tablebase.clone())
}

/// Takes in what has come. Every scene calls it first in each frame.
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

/// Works on bringing in files that may be needed soon, and drops from the list those that are here.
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

/// How much of the tablebase is on this device for good.
pub enum Stock {
    /// This device cannot store it.
    Unkept,
    /// The share that is here, which is not growing.
    Part(f32),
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

/// Starts or stops getting every file.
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
            // While one file fails, it alone is tried, which spares a server that has none of them.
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
