//! Carries a room's messages over its relays.

use super::identity::Entropy;
use super::relays::{Change, Relays};
use super::room::Room;
use super::transport::{Delivery, Transport};
use super::trouble::Trouble;

/// What follows a member's topic to make the topic of their inputs.
const INPUTS: &str = "-inputs";

/// In each frame call [`Connection::receive`], let the person act, save the room, and call [`Connection::send`].
pub struct Connection {
    relays: Relays,
    must_greet: bool,
    /// The packets of inputs that the last call to [`Connection::receive`] found.
    packets: Vec<Vec<u8>>,
}

fn inputs_topic(room: &Room) -> String {
    room.key().topic_of(room.me()) + INPUTS
}

impl Connection {
    pub fn new(room: &Room, relays: &[String]) -> Self {
        Self { relays: Relays::new(room.key().order(relays)), must_greet: false, packets: Vec::new() }
    }

    pub fn is_online(&self) -> bool {
        self.relays.open().next().is_some()
    }

    /// After [`Connection::send`], the milliseconds until it is next needed if nothing is delivered meanwhile.
    pub fn wait(&self, room: &Room, now: u64) -> Option<u64> {
        self.relays.wait(now).into_iter().chain(self.is_online().then(|| room.wait(now))).min()
    }

    /// Returns whatever a device in the room did wrong. What only a relay or a stranger can have sent is passed over.
    pub fn receive(
        &mut self,
        room: &mut Room,
        transport: &mut dyn Transport,
        now: u64,
        entropy: Entropy,
    ) -> Vec<Trouble> {
        let mut troubles = Vec::new();
        self.packets.clear();
        for delivery in transport.deliveries() {
            match delivery {
                Delivery::Opened(relay) => {
                    self.relays.note(&relay, true, now);
                    self.must_greet = true;
                }
                Delivery::Closed(relay) => self.relays.note(&relay, false, now),
                Delivery::Message { topic, payload, was_kept } if topic.ends_with(INPUTS) => {
                    // A relay sends a device's own packets back to it, and keeps the last of a game long gone.
                    self.packets.extend((!was_kept && topic != inputs_topic(room)).then_some(payload));
                }
                Delivery::Message { topic, payload, .. } if payload.is_empty() => room.lose(&topic),
                Delivery::Message { payload, was_kept, .. } => {
                    troubles.extend(room.receive(&payload, was_kept, now).err())
                }
            }
        }
        room.deal_if_due(now, entropy);
        troubles.retain(|trouble| !matches!(trouble, Trouble::NotForThisRoom | Trouble::TooLarge));
        troubles
    }

    /// The packets for [`Room::open_packet`] that have just come.
    pub fn take_packets(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.packets)
    }

    /// Sends a packet from [`Room::seal_packet`].
    pub fn send_packet(&self, room: &Room, transport: &mut dyn Transport, packet: &[u8]) {
        self.relays.open().for_each(|relay| transport.publish(relay, &inputs_topic(room), packet));
    }

    pub fn send(&mut self, room: &mut Room, transport: &mut dyn Transport, now: u64, entropy: Entropy) {
        let changes = self.relays.changes(!room.is_every_player_here(now), now);
        let is_due = self.is_online() && (self.must_greet || room.wait(now) == 0);
        if changes.is_empty() && !is_due {
            return;
        }
        let topic = room.key().topic_of(room.me());
        for change in changes {
            match change {
                Change::Open(relay) => transport.open(&relay, &format!("{}/+", room.key().topic()), &topic),
                Change::Close(relay) => transport.close(&relay),
            }
        }
        if is_due {
            let message = room.message(std::mem::take(&mut self.must_greet), now, entropy);
            self.relays.open().for_each(|relay| transport.publish(relay, &topic, &message));
        }
    }
}
