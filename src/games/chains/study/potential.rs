//! The longest chain that is waiting in a field, and what would set it off.

use crate::games::chains::ai::{Trigger, triggers};
use crate::games::chains::rules::field::{Chain, Field};
use crate::games::chains::rules::{Placement, Side, placements};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Potential {
    pub chain: Chain,
    pub trigger: Trigger,
}

impl Potential {
    /// The fewest links that make a chain. Any lone blob is three blobs away from a single pop.
    pub const LEAST_LINKS: u32 = 2;

    /// The longest chain that up to three blobs of one colour would fire, in a column that a pair can reach.
    /// Of two chains as long, the one that needs fewer blobs counts. Nothing in the field may be popping.
    ///
    /// ```
    /// use goraku::games::chains::study::Potential;
    ///
    /// let stairs = Potential::of(&".B..../.RB.../.RB.../.RB...".parse().unwrap()).unwrap();
    /// assert_eq!((stairs.chain.length, stairs.trigger.column, stairs.trigger.blobs), (2, 0, 1));
    /// ```
    pub fn of(field: &Field) -> Option<Self> {
        let reachable = placements(field);
        let is_open = |trigger: &Trigger| {
            Side::ALL.iter().any(|&side| reachable.contains(Placement { column: trigger.column, side }))
        };
        let fire = |trigger: Trigger| Self { chain: trigger.triggered(field).resolve(), trigger };
        let rank = |it: &Self| (it.chain.length, std::cmp::Reverse(it.trigger.blobs), it.chain.score);
        triggers(field)
            .into_iter()
            .filter(is_open)
            .map(fire)
            .filter(|it| it.chain.length >= Self::LEAST_LINKS)
            .max_by_key(rank)
    }

    /// The links of that chain, or 0 if there is none.
    pub fn links(field: &Field) -> u32 {
        Self::of(field).map_or(0, |potential| potential.chain.length)
    }
}
