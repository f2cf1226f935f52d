//! A game in real time. Its inputs travel in packets of their own, and only its start and its result are steps.

use super::state::Room;
use crate::net::identity::{Entropy, PublicKey, Signature, digest};
use crate::net::members::Wish;
use crate::net::standing::Step;
use crate::net::transcript::Vouch;
use crate::net::trouble::Trouble;

/// Enough for the longest runs of inputs, which are sent only to a device that has reloaded.
pub const MOST_PACKET_BYTES: usize = 16 * 1024;

impl Room {
    pub fn is_real_time(&self) -> bool {
        self.deal()
            .and_then(|deal| deal.rules(&self.key, self.rulebook).ok())
            .is_some_and(|it| it.is_real_time)
    }

    /// The other player, if this device has a seat.
    fn opponent(&self) -> Option<PublicKey> {
        let other = 1_usize.checked_sub(self.seat()?)?;
        Some(self.deal()?.players.get(other)?.key)
    }

    /// What a seat signs. It names the deal, so that no packet serves for another game.
    fn inputs_digest(&self, inputs: &[u8]) -> Option<[u8; 32]> {
        Some(digest("inputs", &(self.deal()?, inputs)))
    }

    /// Signs and seals this seat's inputs. The packet can take any route.
    pub fn seal_inputs(&self, inputs: &[u8], entropy: Entropy) -> Option<Vec<u8>> {
        let signature = self.identity.sign(&self.inputs_digest(inputs)?);
        let bytes = postcard::to_allocvec(&(signature, inputs)).expect("it is plain data");
        Some(self.key.seal(&bytes, entropy))
    }

    /// The inputs in a packet, if the other player has signed them for the present deal.
    pub fn open_inputs(&self, sealed: &[u8]) -> Result<Vec<u8>, Trouble> {
        if sealed.len() > MOST_PACKET_BYTES {
            return Err(Trouble::TooLarge);
        }
        let (signature, inputs): (Signature, Vec<u8>) =
            postcard::from_bytes(&self.key.unseal(sealed)?).map_err(|_| Trouble::Unreadable)?;
        let (sender, signed) = self.opponent().zip(self.inputs_digest(&inputs)).ok_or(Trouble::NotNow)?;
        sender.has_signed(&signed, signature).then_some(inputs).ok_or(Trouble::Forged)
    }

    /// Notes that play has begun. The first seat does so, and only once.
    pub fn begin(&mut self) -> Result<(), Trouble> {
        let is_due = self.seat() == Some(0) && self.transcript().is_some_and(|it| it.steps.is_empty());
        if is_due { self.take_step(self.with_step(Step::Begin)?) } else { Ok(()) }
    }

    /// Signs the final points. The game ends once both players have signed the same, so call this until it has.
    pub fn finish(&mut self, points: [u32; 2]) -> Result<(), Trouble> {
        let (step, opponent) = (Step::Finish(points), self.opponent().ok_or(Trouble::NotNow)?);
        if let Some(vouch) = self.signature_on(&step, opponent) {
            return self.take_joint_step(step, opponent, vouch);
        }
        if self.signature_on(&step, self.me()).is_none() {
            let signed = self.with_step(step.clone())?;
            let (wish, number) = (Wish::Step(step, signed.vouch(&self.identity)), signed.deal.number);
            self.change_profile(|profile, revision| profile.wish = Some((wish, number, revision)));
        }
        Ok(())
    }

    /// The signature that somebody offers for this step to come next.
    fn signature_on(&self, step: &Step, signer: PublicKey) -> Option<Vouch> {
        let (Wish::Step(wished, vouch), number, _) = self.profile(signer)?.wish.as_ref()? else {
            return None;
        };
        let transcript = self.transcript()?;
        let is_current = *number == transcript.deal.number && vouch.length == transcript.steps.len() + 1;
        (is_current && wished == step).then_some(*vouch)
    }
}
