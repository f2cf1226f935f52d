//! All that can be touched on the screen.

use super::start::Choice;
use crate::games::concentration::rules::Place;

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Spot {
    Card(Place),
    Elsewhere,
}

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Table(Spot),
    Start(Choice),
    NewGame,
    PlayAgain,
    ShowResult,
    CloseResult,
    Replay,
}
