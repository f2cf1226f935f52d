//! What a game gives the shell.

use super::ladder::Rung;
use super::records::Figures;
use super::sound::Tune;
use super::{AnyScene, Canvas, Clock, Color, Context, Rect};
use crate::platform::AbsentPart;
use crate::play::saves::Formats;
use crate::play::{Day, Link, Opening, Store, Text};

/// Opens a link.
pub type Open = fn(&Opening, &mut Context) -> Result<Box<dyn AnyScene>, OpenError>;

/// Why a link has opened no screen.
pub enum OpenError {
    /// The link is at fault, and the player is shown this sentence.
    Refused(Text),
    /// The screen is in a part of the program that has not come. The shell opens the link again when it has.
    Absent(AbsentPart),
}

impl<E: Into<Text>> From<E> for OpenError {
    fn from(problem: E) -> Self {
        Self::Refused(problem.into())
    }
}

impl From<AbsentPart> for OpenError {
    fn from(part: AbsentPart) -> Self {
        Self::Absent(part)
    }
}

/// The site downloads whatever only `open`, `lessons`, `background` and `tune` reach when the game is wanted.
/// Whatever the other fields reach is part of every visit's download, so they should keep clear of the screens
/// and the AI.
pub struct Entry {
    /// As in links.
    pub name: &'static str,
    pub title: Text,
    pub blurb: Text,
    pub colour: Color,
    /// Draws the game on its tile, in a rectangle of 4 by 3.
    pub cover: fn(&mut Canvas, Rect),
    /// Draws a summary's picture in a small square. The text comes from a save, so it may be anything.
    /// Where this returns false, having drawn nothing, the cover stands in.
    pub thumbnail: fn(&mut Canvas, Rect, &str) -> bool,
    pub lessons: &'static [Lesson],
    /// A link with the key [`Link::LADDER`] opens the game's ladder.
    pub open: Open,
    /// The game's ladder from its foot, with the stars that are saved now.
    pub rungs: fn(&mut Store) -> Vec<Rung>,
    /// The player's records, as they are saved now.
    pub records: fn(&mut Store) -> Vec<Figures>,
    pub challenge: Option<Challenge>,
    pub formats: Formats,
    /// Work that goes on whichever screen is showing, such as a download. Once the game has been opened, it
    /// is called first in each frame.
    pub background: Option<fn(&Clock)>,
    /// What plays on all of the game's screens.
    pub tune: Option<&'static Tune>,
}

impl Entry {
    /// The game as the menu and the other pages know it, which is without its part of the program.
    pub const fn without_screens(mut self) -> Self {
        self.open = |_, _| unreachable!("a game is opened through its part");
        (self.lessons, self.background, self.tune) = (&[], None, None);
        self
    }
}

/// One page of how to play.
pub struct Lesson {
    /// Draws in a rectangle of 3 by 2.
    pub picture: fn(&mut Canvas, Rect),
    pub text: Text,
}

/// A game's part in the daily challenge.
pub struct Challenge {
    pub task: Text,
    /// The link to a day's game, whose setup [`crate::play::Playable::is_daily`] must accept.
    pub link: fn(Day) -> Link,
}
