//! All that can be touched on the screen.

use crate::games::concentration::rules::Place;
use crate::games::concentration::scenes::shared::options::Choice;

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Spot {
    Card(Place),
    Elsewhere,
}

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Table(Spot),
    Options(Choice),
    Peek,
    NewGame,
    PlayAgain,
    ShowResult,
    CloseResult,
    Replay,
}
