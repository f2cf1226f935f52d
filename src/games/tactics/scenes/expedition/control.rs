//! All that can be touched on an expedition.

use crate::games::tactics::rules::Upgrade;
use crate::games::tactics::scenes::shared::battle::BattleControl;
use crate::games::tactics::study::expedition::Offer;

/// A stop's row on the route, and its lane in that row.
pub type Place = (usize, usize);

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Stop(Place),
    Go,
    Battle(BattleControl),
    Undo,
    Open(Dialog),
    Close,
    Rewind,
    EndAnyway,
    /// Plays the win that was there.
    ShowMe,
    /// Stops that, or goes on with it.
    Pause,
    StopShowing,
    /// Goes on from a battle that is over.
    Leave,
    Offer(usize, Upgrade),
    Take,
}

/// A sheet over the screen.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Dialog {
    Help,
    Squad,
    Rewind,
    EndTurn,
}

impl Control {
    pub fn of_offer(Offer { animal, upgrade }: Offer) -> Self {
        Self::Offer(animal, upgrade)
    }
}
