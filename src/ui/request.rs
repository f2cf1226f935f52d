//! What a scene may ask of the shell.

use crate::platform::Address;
use crate::play::saves::games::Listed;
use crate::play::saves::rooms;
use crate::play::{Animal, Link};

/// Use one as a button's control, or pass it to [`super::Context::request`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Request {
    Home,
    /// What a game's tile does: opens [`super::ladder::door`] as a new step in the history.
    Enter(&'static str),
    /// Returns to the unfinished game against a rival, or else opens the link of its rung, as a new step in the history.
    Challenge(Animal, Link),
    /// Goes to a game's ladder: back, if that is where this screen was opened from.
    Ladder(&'static str),
    /// Opens a link as a new step in the history, at the saved game that it belongs to if there is one.
    Visit(Link),
    /// Opens a link as [`Request::Visit`] does, but in this step of the history.
    Replace(Link),
    /// Goes back to the game's screen or the room that this one was opened from. If it was opened otherwise, the saved
    /// game with this id, or else the link, takes this step of the history.
    Return(Link, Option<String>),
    /// Starts a new game in this step of the history. The one that was here stays in My games, and a notice
    /// offers to return to it.
    Start(Link),
    /// Starts a game that does not count, such as an analysis or a retry, as a new step in the history.
    Practise(Link),
    /// Opens a game's saved game or document by its id, as a new step in the history.
    Resume(&'static str, String),
    /// Shows a notice whose Undo takes back what the scene has just done: a change that its session can take
    /// back, or else its going on to another game.
    OfferUndo,
    /// Takes back what [`crate::play::Session::allow_return_to`] was last told of.
    TakeBack,
    /// Puts back what this step of the history held before another game took its place.
    Restore(Address),
    /// Opens this step of the history again, as after its game could not be downloaded.
    Reopen,
    Help,
    More,
    Settings,
    ChooseAnimal,
    /// Shares the scene as it is now.
    Share,
    /// Shares the link to a game's start, rather than the scene's own.
    ShareStart(Link),
    /// Offers these words, which end in an address, to be sent or copied.
    ShareText(String),
    Copy(String),
    /// Saves a text among the downloads, under a name like this one.
    SaveFile(&'static str, String),
    /// Hands these words to the system's share sheet, if [`super::Context::can_send`] says that there is one.
    Send(String),
    /// Opens another site's address in a new tab. The native program copies it instead.
    OpenSite(String),
    /// Offers to export or import everything saved.
    Backup,
    /// Has the shell read the saves afresh, after the scene has merged a backup into them.
    Refresh,
    /// Asks for a link to be pasted.
    OpenLink,
    /// Fills the screen and keeps it awake, or stops doing so.
    FullScreen(bool),
}

impl Request {
    /// The name in links of the daily challenge's page.
    pub const DAILY: &str = "daily";
    /// The name in links of My games.
    pub const MY_GAMES: &str = "games";
    /// The name in links of the page that sends progress to another device, or receives it.
    pub const TRANSFER: &str = "transfer";

    /// Opens a row of a list: one of a game's saves, or a room in which that game is played.
    pub fn reopen(game: &'static str, saved: &Listed) -> Self {
        match rooms::is_room(saved) {
            true => Self::Visit(rooms::invitation(&saved.id)),
            false => Self::Resume(game, saved.id.clone()),
        }
    }

    pub fn visit_page(name: &str) -> Self {
        Self::Visit(Link::new(name))
    }
}
