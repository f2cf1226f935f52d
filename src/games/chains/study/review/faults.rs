//! What another placement of one pair would have done better. What came of it later is for the judge.

use std::cmp::Reverse;

use super::moment::{Finding, Moment, falls_short};
use super::position::{Outcome, Position};
use crate::games::chains::rules::field::COLUMNS;
use crate::games::chains::rules::{SPAWN_COLUMN, is_lost};
use crate::games::chains::study::Potential;

/// A counter is worth showing if it keeps at least a row of garbage off the field.
const LEAST_CANCELLED: u32 = COLUMNS as u32;

/// One pair as it was played.
pub(super) struct Played<'a> {
    pub turn: usize,
    pub position: &'a Position,
    pub outcome: Outcome,
    /// The links of the longest chain that waits in the field afterwards.
    pub waiting: u32,
}

impl Played<'_> {
    /// The links that it fired or left waiting, whichever are more.
    pub fn links(&self) -> u32 {
        self.outcome.chain.length.max(self.waiting)
    }

    pub fn faults(&self) -> impl Iterator<Item = Moment> {
        [self.missed(), self.spoilt(), self.counter(), self.fatal()].into_iter().flatten()
    }

    fn moment(&self, finding: Finding, links: u32, better: Outcome) -> Moment {
        Moment { turn: self.turn, finding, links, better: Some(better.placement) }
    }

    fn missed(&self) -> Option<Moment> {
        let best = self.position.safe_outcomes().max_by_key(|outcome| outcome.chain)?;
        let links = best.chain.length;
        (links >= Potential::LEAST_LINKS && falls_short(self.outcome.chain.length, links))
            .then(|| self.moment(Finding::Missed, links, best))
    }

    /// The better move either fires the chain, or pops nothing and keeps it. Keeping it is no better while
    /// garbage is on its way, and it is no fault to clear the field or to fire all but one link.
    fn spoilt(&self) -> Option<Moment> {
        let Potential { chain, trigger } = Potential::of(&self.position.field)?;
        let (had, left) = (chain.length, self.links());
        let fired = self.outcome.chain.length;
        let is_well_spent =
            self.outcome.after.is_empty() || (fired >= Potential::LEAST_LINKS && fired + 1 == had);
        if had < Potential::LEAST_LINKS || !falls_short(left, had) || is_well_spent {
            return None;
        }
        let rank = |outcome: &Outcome| {
            let fired = outcome.chain.length;
            let links = if fired > 0 || self.position.attack.is_some() {
                fired
            } else {
                Potential::links(&outcome.after)
            };
            (
                links,
                fired,
                Reverse(outcome.after.heights().map(|height| u32::from(height).pow(2)).iter().sum::<u32>()),
            )
        };
        let better = self.position.safe_outcomes().max_by_key(rank).filter(|best| rank(best).0 >= had)?;
        let (pair, placement) = (self.position.pair(), self.outcome.placement);
        let blobs = [(pair.pivot, placement.column), (pair.partner, placement.partner_column())];
        let covers = fired == 0
            && blobs.iter().any(|&(colour, column)| column == trigger.column && colour != trigger.colour);
        Some(self.moment(
            if covers { Finding::Covered { left } } else { Finding::Broke { left } },
            had,
            better,
        ))
    }

    /// A counter must cancel at least half of the attack.
    fn counter(&self) -> Option<Moment> {
        let attack = self.position.attack?;
        let best = self.position.safe_outcomes().max_by_key(|outcome| outcome.chain.score)?;
        let [cancelled, played] = [best, self.outcome].map(|it| self.position.cancelled_by(it.chain));
        (cancelled >= played + LEAST_CANCELLED && 2 * cancelled >= attack.amount)
            .then(|| self.moment(Finding::Counter { cancelled }, best.chain.length, best))
    }

    /// With garbage on its way, no placement is sure to have been safe.
    fn fatal(&self) -> Option<Moment> {
        if !is_lost(&self.outcome.after) || self.position.attack.is_some() {
            return None;
        }
        let rank = |outcome: &Outcome| {
            let heights = outcome.after.heights();
            (outcome.chain, Reverse((heights[usize::from(SPAWN_COLUMN)], heights.into_iter().max())))
        };
        Some(self.moment(Finding::Fatal, 0, self.position.safe_outcomes().max_by_key(rank)?))
    }
}
