//! Follows one player through a game, and decides which of their faults mattered.
//!
//! A good player often passes up a chain to build a longer one, or covers a trigger and opens it again. So a
//! fault is only a doubt at first, and what happens next either clears or confirms it.

use std::mem::discriminant;

use super::faults::Played;
use super::moment::{Finding, Moment, makes_good};
use super::shortlist::Shortlist;
use crate::games::chains::rules::BoardEvent;
use crate::games::chains::rules::field::Chain;
use crate::games::chains::study::Potential;

/// A chain counts as lost once it has been gone for so many pairs.
const PAIRS_TO_MEND: u32 = 4;

struct Doubt {
    moment: Moment,
    /// For how many pairs in a row its chain has been gone.
    gone_for: u32,
}

impl Doubt {
    fn is_cleared_by(&self, played: &Played) -> bool {
        let Moment { finding, links, .. } = self.moment;
        match finding {
            Finding::Missed => makes_good(played.outcome.chain.length, links),
            Finding::Covered { .. } | Finding::Broke { .. } => makes_good(played.links(), links),
            Finding::Counter { cancelled } => {
                played.position.cancelled_by(played.outcome.chain)
                    >= cancelled.min(played.position.incoming())
            }
            Finding::Best | Finding::Fatal => true,
        }
    }

    fn is_about_garbage(&self) -> bool {
        matches!(self.moment.finding, Finding::Counter { .. })
    }
}

#[derive(Default)]
pub(super) struct Judge {
    /// There is at most one for each kind of finding.
    doubts: Vec<Doubt>,
    confirmed: Shortlist,
    /// The best chain so far, and the turn that fired it.
    best: Option<(Chain, usize)>,
}

impl Judge {
    pub fn see_pair(&mut self, played: &Played) {
        let chain = played.outcome.chain;
        if chain.length >= Potential::LEAST_LINKS && self.best.is_none_or(|(best, _)| chain > best) {
            self.best = Some((chain, played.turn));
        }
        self.doubts.retain(|doubt| !doubt.is_cleared_by(played));
        for doubt in &mut self.doubts {
            let is_gone = !makes_good(played.waiting, doubt.moment.links);
            doubt.gone_for = if is_gone { doubt.gone_for + 1 } else { 0 };
        }
        self.confirm(|doubt| doubt.gone_for >= PAIRS_TO_MEND && !doubt.is_about_garbage());
        played.faults().for_each(|moment| self.doubt(moment));
    }

    pub fn see_event(&mut self, event: &BoardEvent) {
        match event {
            BoardEvent::GarbageFell(_) => self.confirm(Doubt::is_about_garbage),
            BoardEvent::Lost => self.confirm(|doubt| !doubt.is_about_garbage()),
            _ => {}
        }
    }

    /// What is still in doubt when a round ends has cost the player nothing.
    pub fn end_round(&mut self) {
        self.doubts.clear();
    }

    /// The best chain, and at most so many faults.
    pub fn moments(&self, most_faults: usize) -> Vec<Moment> {
        let praise = |(chain, turn): (Chain, usize)| Moment {
            turn,
            finding: Finding::Best,
            links: chain.length,
            better: None,
        };
        self.confirmed.choose(self.best.map(praise), most_faults)
    }

    /// Of two doubts of one kind, the longer chain stays, or else the later chance.
    fn doubt(&mut self, moment: Moment) {
        let is_alike =
            |doubt: &&mut Doubt| discriminant(&doubt.moment.finding) == discriminant(&moment.finding);
        match self.doubts.iter_mut().find(is_alike) {
            Some(earlier) if earlier.moment.links > moment.links => {}
            Some(earlier) => *earlier = Doubt { moment, gone_for: 0 },
            None => self.doubts.push(Doubt { moment, gone_for: 0 }),
        }
    }

    fn confirm(&mut self, has_mattered: impl Fn(&Doubt) -> bool) {
        for doubt in self.doubts.extract_if(.., |doubt| has_mattered(doubt)) {
            self.confirmed.add(doubt.moment);
        }
    }
}
