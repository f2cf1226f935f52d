//! What a game gives the shell, and what it may ask of it.

use macroquad::color::Color;
use macroquad::math::Rect;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::feats::Feats;
use super::{Button, Input, Ui};
use crate::platform::Key;
use crate::play::{Game, Link, Record, Text};

/// One screen. Each frame it gets its inputs in order, then `update`, then `draw`.
pub trait Scene {
    /// A gesture on a target from the last frame, which an earlier input may have outdated.
    fn input(&mut self, input: &Input, ui: &mut Ui);

    /// A key, while no sheet is open. Keys that it does not claim move the focus.
    fn key(&mut self, _key: &Key, _ui: &mut Ui) -> bool {
        false
    }

    /// The window lost focus or changed size. Touches have been cancelled; held keys may never be released.
    fn interrupt(&mut self, _ui: &mut Ui) {}

    /// Whatever happens without input: clocks, opponents.
    fn update(&mut self, _ui: &mut Ui) {}

    /// Draws, and declares the targets.
    fn draw(&mut self, ui: &mut Ui);

    /// One sentence on the state of play.
    fn status(&self) -> Text;

    /// The game as it should reopen, if one has begun. The shell asks after [`Ui::autosave`], and
    /// when the scene is hidden or left.
    fn save(&self) -> Option<Save> {
        None
    }

    /// Called after a save with undone actions has been opened whole: goes back to where it was left.
    fn rewind(&mut self, _played: usize) {}

    /// The game's own entries on the sheet that [`Request::More`] opens.
    fn more(&self) -> Vec<Button> {
        Vec::new()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// Goes in the address bar and is what gets shared.
    pub link: Link,
    /// The link to the end of the game's line, while there are actions to redo.
    pub line: Option<Link>,
    /// What belongs to this player rather than to the game: a clock, the board's way up.
    pub notes: Value,
    pub progress: Progress,
}

impl Save {
    pub fn new(link: Link, notes: &impl Serialize, progress: Progress) -> Self {
        Self { link, line: None, notes: serde_json::to_value(notes).expect("notes are plain data"), progress }
    }

    /// A record with its undone actions, which come back through [`Scene::rewind`].
    pub fn of<G: Game>(record: &Record<G>, notes: &impl Serialize) -> Self {
        let length = record.line().len();
        let line = (record.actions().len() < length).then(|| record.link_to(length));
        Self { line, ..Self::new(record.link(), notes, Progress::of(record)) }
    }

    /// The link to all that has been played, undone or not.
    pub fn whole(&self) -> &Link {
        self.line.as_ref().unwrap_or(&self.link)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    /// Nothing has been played, so the link says it all.
    Fresh,
    Unfinished,
    Finished,
    /// Only being watched. A reload resumes it, but it takes no game's place and no link continues it.
    Watched,
}

impl Progress {
    pub fn of<G: Game>(record: &Record<G>) -> Self {
        if record.state().is_over() {
            Self::Finished
        } else if record.line().is_empty() {
            Self::Fresh
        } else {
            Self::Unfinished
        }
    }
}

/// Something that the shell does. Use one as a button's control, or pass it to [`Ui::request`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Request {
    Home,
    /// Opens a link as a new step in the history.
    Visit(Link),
    /// Opens a game's record by its id, as a new step in the history.
    Resume(&'static str, String),
    /// Starts a new game in this one's place. This one stays on the shelf if it is unfinished.
    Start(Link),
    Help,
    More,
    Settings,
    Share,
    /// Offers these words, which end in an address, to be sent or copied.
    Tell(String),
    /// Offers to export or import everything saved.
    Backup,
    /// Shares the link to a game's start, rather than the scene's own.
    ShareLink(Link),
    /// Asks for a link to be pasted.
    OpenLink,
}

/// Opens a link, with the notes of the save that it continues or `Value::Null`.
pub type Open = fn(&Link, &Value, &mut Ui) -> Result<Box<dyn Scene>, Text>;

/// A game as the menu lists it.
pub struct Entry {
    /// As in links.
    pub name: &'static str,
    pub title: Text,
    pub blurb: Text,
    pub colour: Color,
    /// Draws the game on its tile, in a rectangle of 4 by 3.
    pub cover: fn(&mut Ui, Rect),
    pub lessons: &'static [Lesson],
    /// A link without keys opens the game's start screen.
    pub open: Open,
    /// A few words on a saved game, such as its opponent and length.
    pub describe: fn(&Link) -> Result<Text, Text>,
    /// Its records and daily challenge, or [`Feats::NONE`].
    pub feats: Feats,
}

/// One page of how to play.
pub struct Lesson {
    /// Draws in a rectangle of 3 by 2.
    pub picture: fn(&mut Ui, Rect),
    pub text: Text,
}
