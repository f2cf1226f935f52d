//! Chooses the few of a player's faults that are worth showing.

use std::cmp::Reverse;
use std::mem::discriminant;

use super::moment::{Finding, Moment};

/// Only so many of the heaviest faults are kept, so that choosing takes no longer after a very long game.
const KEPT: usize = 64;
/// Faults that are fewer turns apart than this are taken to be one mishap.
const TURNS_APART: usize = 6;
const MOST_OF_A_KIND: usize = 2;

/// The faults, heaviest first.
#[derive(Default)]
pub(super) struct Shortlist(Vec<Moment>);

impl Shortlist {
    pub fn add(&mut self, fault: Moment) {
        let rank = |moment: &Moment| (Reverse(moment.weight()), moment.turn);
        self.0.insert(self.0.partition_point(|other| rank(other) <= rank(&fault)), fault);
        self.0.truncate(KEPT);
    }

    /// The best chain and up to `most` faults. A lost chain is left out unless it was half as long as the
    /// best.
    pub fn choose(&self, best: Option<Moment>, most: usize) -> Vec<Moment> {
        let mut chosen: Vec<Moment> = Vec::new();
        for fault in &self.0 {
            let is_about_length = !matches!(fault.finding, Finding::Counter { .. } | Finding::Fatal);
            let is_outshone = best.is_some_and(|best| {
                best.turn == fault.turn || (is_about_length && 2 * fault.links < best.links)
            });
            let is_repeat = chosen.iter().any(|other| other.turn.abs_diff(fault.turn) < TURNS_APART);
            let alike =
                chosen.iter().filter(|other| discriminant(&other.finding) == discriminant(&fault.finding));
            if chosen.len() < most && alike.count() < MOST_OF_A_KIND && !is_outshone && !is_repeat {
                chosen.push(*fault);
            }
        }
        chosen.extend(best);
        chosen
    }
}
