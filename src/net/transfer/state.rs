//! One device's side of a transfer: what it makes of each message, and what it says next.

use super::failure::Failure;
use super::message::{Body, Message};
use super::pair::{Animals, Pair};
use super::pieces::{Incoming, Outgoing};
use crate::net::identity::{Entropy, Identity, PublicKey};
use crate::net::room_key::RoomKey;
use crate::net::trouble::Trouble;

/// In milliseconds: how often a device repeats its state, and for how long it goes on repeating an ending.
const REPEAT_EVERY: u64 = 1000;
const REPEAT_ENDING: u64 = 10_000;
/// How long a partner may be silent, and how long it has to come back after its connection has closed.
const SILENCE: u64 = 30_000;
const COMEBACK: u64 = 5000;
/// How long a receiver waits for the sender, who may still be in the app through which the link was sent.
const FIRST_ANSWER: u64 = 300_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Meeting,
    Comparing {
        animals: Animals,
        is_confirmed: bool,
    },
    /// Both have confirmed, and this share has arrived.
    Moving(f32),
    Ended(Result<(), Failure>),
}

enum Role {
    Sender(Outgoing),
    /// It has nothing until the sender's offer comes.
    Receiver(Option<Incoming>),
}

/// Times are milliseconds on a clock that never goes back.
pub struct Transfer {
    key: RoomKey,
    identity: Identity,
    role: Role,
    /// It never changes once it is set, so a confirmation can only be for the animals that were shown.
    pair: Option<Pair>,
    /// A device that has opened the link too late, and has yet to be told.
    latecomer: Option<PublicKey>,
    is_confirmed: bool,
    has_partner_confirmed: bool,
    ending: Option<Result<(), Failure>>,
    /// When this device gives up waiting or, after an ending, falls silent.
    deadline: Option<u64>,
    speaks_at: u64,
}

impl Transfer {
    /// The receiver is shown `summary` before it confirms.
    pub fn send(summary: String, backup: Vec<u8>, entropy: Entropy) -> Self {
        let identity = Identity::new(entropy);
        let role = Role::Sender(Outgoing::new(summary, backup));
        Self::new(RoomKey::of_inviter(identity.public()), identity, role, None)
    }

    pub fn receive(key: RoomKey, now: u64, entropy: Entropy) -> Self {
        Self::new(key, Identity::new(entropy), Role::Receiver(None), Some(now + FIRST_ANSWER))
    }

    fn new(key: RoomKey, identity: Identity, role: Role, deadline: Option<u64>) -> Self {
        let (pair, latecomer, is_confirmed, has_partner_confirmed, ending, speaks_at) = Default::default();
        Self {
            key,
            identity,
            role,
            pair,
            latecomer,
            is_confirmed,
            has_partner_confirmed,
            ending,
            deadline,
            speaks_at,
        }
    }

    /// The secret for the link.
    pub fn key(&self) -> RoomKey {
        self.key
    }

    pub(super) fn is_sender(&self) -> bool {
        matches!(self.role, Role::Sender(_))
    }

    pub(super) fn me(&self) -> PublicKey {
        self.identity.public()
    }

    pub(super) fn partner(&self) -> Option<PublicKey> {
        self.pair.as_ref().map(|pair| pair.partner)
    }

    fn is_moving(&self) -> bool {
        self.is_confirmed && self.has_partner_confirmed && self.ending.is_none()
    }

    pub fn stage(&self) -> Stage {
        match (&self.ending, &self.pair, &self.role) {
            (Some(ending), ..) => Stage::Ended(ending.clone()),
            (_, None, _) => Stage::Meeting,
            (.., Role::Sender(outgoing)) if self.is_moving() => Stage::Moving(outgoing.progress()),
            (.., Role::Receiver(Some(incoming))) if self.is_moving() => Stage::Moving(incoming.progress()),
            (_, Some(pair), _) => Stage::Comparing { animals: pair.animals, is_confirmed: self.is_confirmed },
        }
    }

    /// What the sender has said that the backup holds.
    pub fn summary(&self) -> Option<&str> {
        let Role::Receiver(Some(incoming)) = &self.role else { return None };
        Some(&incoming.summary)
    }

    /// The whole backup, from when it has come until [`Transfer::end`] says what became of it.
    pub fn arrived(&self) -> Option<Vec<u8>> {
        let Role::Receiver(Some(incoming)) = &self.role else { return None };
        self.is_moving().then(|| incoming.whole())?
    }

    /// Takes a later backup in place of the first, unless a partner has been told of that one.
    pub fn renew(&mut self, summary: String, backup: Vec<u8>) {
        if self.is_sender() && self.pair.is_none() {
            self.role = Role::Sender(Outgoing::new(summary, backup));
        }
    }

    /// The player has seen the same animals on both screens.
    pub fn confirm(&mut self) {
        if self.pair.is_some() {
            (self.is_confirmed, self.speaks_at) = (true, 0);
        }
    }

    /// Ends the transfer and tells the partner. The first ending stands.
    pub fn end(&mut self, ending: Result<(), Failure>, now: u64) {
        if self.ending.is_none() {
            (self.ending, self.deadline, self.speaks_at) = (Some(ending), Some(now + REPEAT_ENDING), 0);
        }
    }

    /// Whether it has ended and has no more to say.
    pub fn is_over(&self, now: u64) -> bool {
        self.ending.is_some() && self.deadline.is_none_or(|deadline| now >= deadline)
    }

    /// The partner's connection has closed. Anybody can claim that, so the partner gets time to be heard again.
    pub(super) fn doubt_partner(&mut self, now: u64) {
        self.deadline = self.deadline.map(|deadline| deadline.min(now + COMEBACK));
    }

    /// Gives up if the other device has been silent for too long.
    pub fn check_deadline(&mut self, is_online: bool, now: u64) {
        if self.ending.is_none() && self.deadline.is_some_and(|deadline| now >= deadline) {
            self.ending = Some(Err(match (is_online, &self.pair) {
                (false, _) => Failure::Unreachable,
                (true, None) => Failure::Unanswered,
                (true, Some(_)) => Failure::Gone,
            }));
        }
    }

    /// Takes in a message. Whatever is not sound, or not from the partner, changes nothing.
    pub fn hear(&mut self, payload: &[u8], now: u64) {
        if self.ending.is_some() {
            return;
        }
        match Message::read(payload, &self.key) {
            Ok(Message::Hello(device)) if self.is_sender() => self.hear_hello(device, now),
            Ok(Message::Private { from, sealed }) => self.hear_private(from, &sealed, now),
            Err(trouble @ (Trouble::TheyAreNewer | Trouble::TheyAreOlder)) if self.pair.is_none() => {
                let is_sender_newer = self.is_sender() == (trouble == Trouble::TheyAreOlder);
                self.end(
                    Err(if is_sender_newer { Failure::SenderIsNewer } else { Failure::ReceiverIsNewer }),
                    now,
                );
            }
            _ => {}
        }
    }

    fn hear_hello(&mut self, device: PublicKey, now: u64) {
        if let Some(partner) = self.partner() {
            self.latecomer = (device != partner).then_some(device).or(self.latecomer);
        } else if let Some(pair) = Pair::agree(&self.identity, device) {
            (self.pair, self.deadline, self.speaks_at) = (Some(pair), Some(now + SILENCE), 0);
        }
    }

    fn hear_private(&mut self, from: PublicKey, sealed: &[u8], now: u64) {
        // The link's secret is a hash of the sender's key, so nobody else can pass for the sender.
        let is_first = self.pair.is_none() && !self.is_sender() && RoomKey::of_inviter(from) == self.key;
        let new_pair = is_first.then(|| Pair::agree(&self.identity, from)).flatten();
        let pair = new_pair.as_ref().or(self.pair.as_ref());
        let Some(body) = pair.and_then(|pair| pair.unseal(sealed)) else { return };
        (self.pair, self.deadline) = (self.pair.take().or(new_pair), Some(now + SILENCE));

        let is_moving = self.is_moving();
        match (body, &mut self.role) {
            // Only the receiver can know that all went well.
            (Body::End(Ok(())), Role::Receiver(_)) => {}
            (Body::End(Ok(())), Role::Sender(_)) if !is_moving => {}
            (Body::End(ending), _) => (self.ending, self.deadline) = (Some(ending), None),
            (Body::Offer { is_confirmed, summary, length }, Role::Receiver(incoming)) => {
                self.has_partner_confirmed |= is_confirmed;
                *incoming = incoming.take().or_else(|| Incoming::new(summary, length));
                if incoming.is_none() {
                    self.end(Err(Failure::TooBig), now);
                }
            }
            (Body::Answer { is_confirmed, order }, Role::Sender(outgoing)) => {
                self.has_partner_confirmed |= is_confirmed;
                outgoing.take_order(order);
            }
            (Body::Piece { index, bytes }, Role::Receiver(Some(incoming))) if is_moving => {
                incoming.add(index, bytes, now)
            }
            _ => {}
        }
    }

    /// A sender that nobody has greeted has nothing to say.
    fn is_speaking(&self, now: u64) -> bool {
        self.deadline.is_some() && !self.is_over(now)
    }

    /// After [`Transfer::speak`], the milliseconds until it is next needed if nothing is heard meanwhile.
    pub(super) fn wait(&self, is_online: bool, now: u64) -> Option<u64> {
        let speaks_at = (is_online && self.is_speaking(now)).then_some(self.speaks_at);
        self.deadline.into_iter().chain(speaks_at).min().map(|moment| moment.saturating_sub(now))
    }

    /// The messages to publish now.
    pub fn speak(&mut self, now: u64, entropy: Entropy) -> Vec<Vec<u8>> {
        let (is_moving, mut bodies, mut messages) = (self.is_moving(), Vec::new(), Vec::new());
        let mut is_due = self.is_speaking(now) && now >= self.speaks_at;
        match &mut self.role {
            Role::Sender(outgoing) if is_moving => bodies
                .extend(outgoing.take_due().into_iter().map(|(index, bytes)| Body::Piece { index, bytes })),
            Role::Receiver(Some(incoming)) if is_moving => is_due |= incoming.reorder(now),
            _ => {}
        }
        if is_due {
            self.speaks_at = now + REPEAT_EVERY;
            bodies.extend(self.own_state());
        }
        match &self.pair {
            Some(pair) => messages.extend(bodies.iter().map(|body| pair.seal(body, entropy))),
            // This is also how a device with another version learns of the difference.
            None => messages.extend(is_due.then(|| Message::Hello(self.me()))),
        }
        if let Some(pair) = self.latecomer.take().and_then(|device| Pair::agree(&self.identity, device)) {
            messages.push(pair.seal(&Body::End(Err(Failure::Taken)), entropy));
        }
        messages.iter().map(|message| message.write(&self.key, entropy)).collect()
    }

    fn own_state(&self) -> Option<Body> {
        let is_confirmed = self.is_confirmed;
        Some(match (&self.ending, &self.role) {
            (Some(ending), _) => Body::End(ending.clone()),
            (None, Role::Sender(outgoing)) => {
                Body::Offer { is_confirmed, summary: outgoing.summary.clone(), length: outgoing.bytes.len() }
            }
            (None, Role::Receiver(incoming)) => {
                Body::Answer { is_confirmed, order: incoming.as_ref()?.order.clone() }
            }
        })
    }
}
