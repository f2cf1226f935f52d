//! What a game gives the room's screen. That screen owns the people, the connection, the sheets and the result.

use super::{Button, Context, Frame, Handle, Input, Key, SharedMatch, Ui};
use crate::platform::Part;
use crate::play::{Animal, Link, Text};

/// Somebody in a room, as this device shows them.
#[derive(Clone, PartialEq)]
pub struct Sitter {
    pub animal: Animal,
    /// What tells them apart, if somebody else has the same animal.
    pub number: Option<usize>,
    /// Such as "You", "Pip" or "Pip 2".
    pub name: Text,
}

/// A room's present game.
#[derive(Clone, PartialEq)]
pub struct Seating {
    /// The game so far. It holds the seed, so a board must not show it while the game lasts.
    pub record: Link,
    /// By seat.
    pub sitters: Vec<Sitter>,
    /// A watcher has none.
    pub seat: Option<usize>,
    /// Whether the seats are settled and the game is not over.
    pub is_under_way: bool,
    pub allows_hints: bool,
    /// Whether the players are on one side, against the computer.
    pub is_cooperative: bool,
    /// The points with which a game in real time has ended.
    pub points: Option<[u32; 2]>,
}

impl Seating {
    /// Whether this device has a seat in a game that is under way.
    pub fn is_playing(&self) -> bool {
        self.is_under_way && self.seat.is_some()
    }
}

/// One deal's board. It shows the actions that reach it and proposes this seat's, but decides nothing.
pub trait RoomBoard {
    /// Catches up with the room. It is called once in each frame.
    fn update(&mut self, seating: &Seating, frame: &Frame, cx: &mut Context);

    /// Returns the action that a gesture completes, as a link spells it.
    fn input(&mut self, input: &Input<Handle>, frame: &Frame, cx: &mut Context) -> Option<String>;

    /// Returns whether the board claims the key.
    fn key(&mut self, _key: &Key) -> bool {
        false
    }

    /// Lets go of whatever is held, since its release may never be reported.
    fn let_go(&mut self) {}

    /// The match of a game in real time, whose inputs the room carries.
    fn shared_match(&mut self) -> Option<&mut dyn SharedMatch> {
        None
    }

    fn draw(&self, ui: &mut Ui<Handle>, frame: &Frame);

    /// The room's headline, with what a screen reader should hear of the board.
    fn status(&self, headline: Text) -> Text;

    /// The seat whose action is shown next, while the board is behind the room.
    fn catching_up(&self) -> Option<usize> {
        None
    }

    /// What a seat has gained in this game, as a number and in words.
    fn points(&self, _seat: usize) -> Option<(usize, Text)> {
        None
    }

    /// Why the game has ended, if that needs saying.
    fn ending(&self) -> Option<Text> {
        None
    }

    /// A game of skill alone has these tools for advice, which both players must allow. Only such a game has Undo.
    fn advice(&self) -> Vec<Button<Handle>> {
        Vec::new()
    }

    /// The way to study the game once it is over.
    fn review(&self) -> Option<Button<Handle>> {
        None
    }
}

pub type OpenBoard = fn(&Seating, &mut Context) -> Result<Box<dyn RoomBoard>, Text>;

pub struct RoomEntry {
    /// It extends the game's own part, which must have come first.
    pub board: Part<OpenBoard>,
    /// How two can play with no relay: a button's label and its link.
    pub other_way: fn() -> (Text, Link),
}
