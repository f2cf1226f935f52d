//! What flips cause.

use serde::Serialize;

use super::{Face, Place, Seat};

/// A miss in which a mate of the first card had been shown and was still in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Slip {
    /// Which turn of the game it was, from 1.
    pub turn: usize,
    pub seat: Seat,
    /// The cards, as flipped.
    pub cards: Vec<Place>,
    /// The card that would have matched: of several, the one shown last.
    pub mate: Place,
}

/// What a flip causes, in this order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The last turn's miss goes face down, if the scene has not turned it back already.
    TurnedBack {
        cards: Vec<Place>,
    },
    Flipped {
        seat: Seat,
        place: Place,
        face: Face,
    },
    /// After a third flip, the odd card goes face down.
    Matched {
        seat: Seat,
        cards: [Place; 2],
    },
    Missed {
        seat: Seat,
        cards: Vec<Place>,
        slip: Option<Slip>,
    },
    /// Never in a solo game.
    TurnPassed {
        to: Seat,
    },
    /// There is more than one winner in a tie, or when people play together.
    Cleared {
        winners: Vec<Seat>,
    },
}
