//! A game in real time. Its inputs travel in packets of their own, and only its start and its result are steps.

use serde::{Deserialize, Serialize};

use super::state::Room;
use crate::net::identity::{Entropy, PublicKey, Signature, digest};
use crate::net::members::Wish;
use crate::net::room_key::RoomKey;
use crate::net::standing::Step;
use crate::net::transcript::Vouch;
use crate::net::trouble::Trouble;

/// Enough for the longest runs of inputs, which are sent only to a device that has reloaded.
pub const MOST_PACKET_BYTES: usize = 16 * 1024;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Packet {
    /// One player's [`crate::net::Inputs`], for the other.
    Inputs(Vec<u8>),
    /// The first seat's [`crate::net::Footage`], for watchers.
    Footage(Vec<u8>),
    /// A watcher asks the first seat for footage from this tick on.
    Wanted(usize),
    /// What one player's [`crate::net::DirectChannel`] tells the other's. It holds addresses, so it is sealed again
    /// for that player alone.
    Signal(Vec<u8>),
}

impl Room {
    pub fn is_real_time(&self) -> bool {
        self.rules().is_some_and(|rules| rules.is_real_time)
    }

    /// The other player, if this device has a seat.
    pub fn other_player(&self) -> Option<PublicKey> {
        let other = 1_usize.checked_sub(self.seat()?)?;
        Some(self.deal()?.players.get(other)?.key)
    }

    /// What a sender signs. It names the deal, so that no packet serves for another game.
    fn packet_digest(&self, packet: &Packet) -> Option<[u8; 32]> {
        Some(digest("packet", &(self.deal()?, packet)))
    }

    /// Signs and seals a packet, which can then take any route.
    pub fn seal_packet(&self, packet: &Packet, entropy: Entropy) -> Option<Vec<u8>> {
        let signature = self.identity.sign(&self.packet_digest(packet)?);
        let bytes = postcard::to_allocvec(&(self.me(), signature, packet)).expect("it is plain data");
        Some(self.key.seal(&bytes, entropy))
    }

    /// The packet, if it is meant for this device and the right sender has signed it for the present deal.
    pub fn open_packet(&self, sealed: &[u8]) -> Result<Packet, Trouble> {
        if sealed.len() > MOST_PACKET_BYTES {
            return Err(Trouble::TooLarge);
        }
        let (sender, signature, packet): (PublicKey, Signature, Packet) =
            postcard::from_bytes(&self.key.unseal(sealed)?).map_err(|_| Trouble::Unreadable)?;
        let is_from_its_sender = match (&packet, self.seat()) {
            (Packet::Inputs(_) | Packet::Signal(_), Some(_)) => self.other_player() == Some(sender),
            (Packet::Footage(_), None) => self.deal().and_then(|deal| deal.seat_of(sender)) == Some(0),
            (Packet::Wanted(_), Some(0)) => self.profile(sender).is_some(),
            _ => return Err(Trouble::NotNow),
        };
        let is_signed = |signed| is_from_its_sender && sender.has_signed(&signed, signature);
        self.packet_digest(&packet).is_some_and(is_signed).then_some(packet).ok_or(Trouble::Forged)
    }

    fn players_key(&self) -> Option<RoomKey> {
        Some(RoomKey(digest("pair", &self.identity.secret_with(self.other_player()?)?)))
    }

    pub fn seal_signal(&self, signal: &[u8], entropy: Entropy) -> Option<Packet> {
        Some(Packet::Signal(self.players_key()?.seal(signal, entropy)))
    }

    pub fn open_signal(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        self.players_key()?.unseal(sealed).ok()
    }

    /// Notes that play has begun. The first seat does so, and only once.
    pub fn begin(&mut self) -> Result<(), Trouble> {
        let is_due = self.seat() == Some(0) && self.transcript().is_some_and(|it| it.steps.is_empty());
        if is_due { self.take_step(self.with_step(Step::Begin)?) } else { Ok(()) }
    }

    /// Signs the final points. The game ends once both players have signed the same, so call this until it has.
    pub fn finish(&mut self, points: [u32; 2]) -> Result<(), Trouble> {
        let (step, other) = (Step::Finish(points), self.other_player().ok_or(Trouble::NotNow)?);
        if let Some(vouch) = self.signature_on(&step, other) {
            return self.take_joint_step(step, other, vouch);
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
