//! A deal and its steps, with the signatures that prove them. Anybody may pass one on, and nobody can alter it.

use serde::{Deserialize, Serialize};

use super::deal::Deal;
use super::identity::{Identity, Signature, digest};
use super::room_key::RoomKey;
use super::rules::Rulebook;
use super::standing::{Standing, Step};
use super::trouble::Trouble;

/// A seat's signature on the first so many steps. It makes that seat's own steps count, and acknowledges the others'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Vouch {
    pub length: usize,
    signature: Signature,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    pub deal: Deal,
    dealt: Signature,
    pub steps: Vec<Step>,
    /// By seat.
    pub vouches: Vec<Option<Vouch>>,
}

impl Transcript {
    pub fn new(deal: Deal, inviter: &Identity) -> Self {
        Self {
            dealt: inviter.sign(&deal.digest()),
            steps: Vec::new(),
            vouches: vec![None; deal.players.len()],
            deal,
        }
    }

    fn digest(&self, length: usize) -> [u8; 32] {
        digest("steps", &(&self.deal, &self.steps[..length]))
    }

    fn vouched(&self, seat: usize) -> usize {
        self.vouches[seat].map_or(0, |vouch| vouch.length)
    }

    /// How many steps every seat has vouched for. These are never lost.
    pub fn acknowledged(&self) -> usize {
        (0..self.vouches.len()).map(|seat| self.vouched(seat)).min().unwrap_or(0)
    }

    /// A signature on all the steps.
    pub fn vouch(&self, identity: &Identity) -> Vouch {
        Vouch { length: self.steps.len(), signature: identity.sign(&self.digest(self.steps.len())) }
    }

    /// Vouches for all the steps, if this identity has a seat and has not done so.
    pub fn sign(&mut self, identity: &Identity) {
        let seat = self.deal.seat_of(identity.public());
        if let Some(seat) = seat.filter(|&seat| self.vouched(seat) < self.steps.len()) {
            self.vouches[seat] = Some(self.vouch(identity));
        }
    }

    /// Checks the steps against the rules, and every signature that `known` does not hold already.
    pub(super) fn check(
        &self,
        key: &RoomKey,
        rulebook: Rulebook,
        known: Option<&Self>,
    ) -> Result<Standing, Trouble> {
        let (rules, known) = (self.deal.rules(key, rulebook)?, known.filter(|known| known.deal == self.deal));
        let is_dealt = known.is_some_and(|known| known.dealt == self.dealt)
            || self.deal.inviter.has_signed(&self.deal.digest(), self.dealt);
        let is_true = |seat: usize| {
            let Some(vouch @ Vouch { length, signature }) = self.vouches[seat] else { return true };
            let is_known = |known: &Self| {
                known.vouches[seat] == Some(vouch) && known.steps[..length] == self.steps[..length]
            };
            length <= self.steps.len()
                && (known.is_some_and(is_known)
                    || self.deal.players[seat].key.has_signed(&self.digest(length), signature))
        };
        if !is_dealt || self.vouches.len() != self.deal.players.len() || !(0..self.vouches.len()).all(is_true)
        {
            return Err(Trouble::Forged);
        }
        // Playing the steps is the slow part, so it is not done for any that plainly lack their signatures.
        let signed = (0..self.vouches.len()).map(|seat| self.vouched(seat)).max().unwrap_or(0);
        let has_lone_undo =
            self.steps[self.acknowledged()..].iter().any(|step| matches!(step, Step::Undo(_)));
        if signed < self.steps.len() || has_lone_undo {
            return Err(Trouble::Forged);
        }
        let standing = Standing::after(&self.deal, rules, &self.steps)?;
        let has_consented = |(seat, &length): (usize, &usize)| self.vouched(seat) >= length;
        standing.consents.iter().enumerate().all(has_consented).then_some(standing).ok_or(Trouble::Forged)
    }
}

/// A transcript that has been checked, and what it comes to.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct CheckedTranscript {
    pub transcript: Transcript,
    pub standing: Standing,
}

impl CheckedTranscript {
    pub fn new(
        transcript: Transcript,
        key: &RoomKey,
        rulebook: Rulebook,
        known: Option<&Self>,
    ) -> Result<Self, Trouble> {
        if let Some(same) = known.filter(|known| known.transcript == transcript) {
            return Ok(same.clone());
        }
        Ok(Self {
            standing: transcript.check(key, rulebook, known.map(|known| &known.transcript))?,
            transcript,
        })
    }

    /// Of two that went different ways, every device prefers the greater. Short of resigning, a seat cannot outdo a
    /// line that all have acknowledged, since another turn takes another's signature.
    fn rank(&self) -> impl Ord {
        let Transcript { deal, steps, .. } = &self.transcript;
        let has_resigned = self.standing.resigned.is_some();
        let progress = (self.standing.turns, self.transcript.acknowledged(), has_resigned, steps.len());
        (deal.number, progress, self.transcript.digest(steps.len()))
    }

    /// The better of two. If one goes on from the other, it gains the other's acknowledgements.
    pub fn merge(self, other: Self) -> Self {
        let (mut best, rest) = if other.rank() > self.rank() { (other, self) } else { (self, other) };
        let (ours, theirs) = (&best.transcript, &rest.transcript);
        if ours.deal != theirs.deal
            || !(ours.steps.starts_with(&theirs.steps) || theirs.steps.starts_with(&ours.steps))
        {
            return best;
        }
        let vouches =
            ours.vouches.iter().zip(&theirs.vouches).map(|(&ours, &theirs)| ours.max(theirs)).collect();
        if theirs.steps.len() > ours.steps.len() {
            best = rest;
        }
        best.transcript.vouches = vouches;
        best
    }
}
