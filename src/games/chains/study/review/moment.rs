//! A pair that mattered.

use crate::games::chains::rules::Placement;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The pair fired its player's best chain of the game.
    Best,
    /// The pair could have fired a chain, which was then lost.
    Missed,
    /// The pair put another colour on the trigger of a chain, and only so many links were left.
    Covered { left: u32 },
    /// The pair broke a chain in some other way, such as by popping a part of it.
    Broke { left: u32 },
    /// The pair could have fired a chain that cancelled so much of an attack, which fell instead.
    Counter { cancelled: u32 },
    /// The pair filled the cell that loses, although it had somewhere else to go.
    Fatal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// An index of [`super::Review::turns`].
    pub turn: usize,
    pub finding: Finding,
    /// The length of the chain that the finding is about. It is 0 for [`Finding::Fatal`].
    pub links: u32,
    /// Where the pair should have gone. Only [`Finding::Best`] has no such place.
    pub better: Option<Placement>,
}

impl Moment {
    /// How much it mattered, in tenths of a link. At one pair, the finding that explains the most is
    /// heaviest.
    pub(super) fn weight(&self) -> u32 {
        let extra = match self.finding {
            Finding::Best | Finding::Broke { .. } => 0,
            Finding::Missed => 2,
            Finding::Covered { .. } => 4,
            Finding::Counter { .. } => 15,
            Finding::Fatal => 25,
        };
        10 * self.links + extra
    }
}

/// Whether a chain has at most two thirds of the links that were wanted.
pub(super) fn falls_short(links: u32, wanted: u32) -> bool {
    3 * links <= 2 * wanted
}

/// Whether a chain has at least four fifths of the links that were wanted.
pub(super) fn makes_good(links: u32, wanted: u32) -> bool {
    5 * links >= 4 * wanted
}
