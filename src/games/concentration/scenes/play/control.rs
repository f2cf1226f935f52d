//! All that can be touched on the screen.

use crate::games::concentration::scenes::shared::options::Choice;
use crate::games::concentration::scenes::shared::table::Spot;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Table(Spot),
    Options(Choice),
    Peek,
    NewGame,
    PlayAgain,
    /// Plays again with no peek or third flip.
    PlayEven,
    ShowResult,
    CloseResult,
    Replay,
}
