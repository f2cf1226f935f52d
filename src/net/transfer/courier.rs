//! Carries a transfer's messages over its relays, and leaves none of them there.
//!
//! A relay keeps the last message on a topic until an empty one erases it, so an erasure follows every message.

use data_encoding::BASE32_DNSSEC;

use super::state::Transfer;
use crate::net::identity::{Entropy, PublicKey, digest};
use crate::net::relays::{Change, Relays};
use crate::net::transport::{Delivery, Transport};

/// The last part of the one topic on which all messages in one direction go.
const MESSAGES: &str = "messages";

/// In each frame call [`Courier::receive`], merge what has arrived, and call [`Courier::send`].
pub struct Courier {
    relays: Relays,
    /// What the topics of each direction begin with. They differ so that the sender does not download its own pieces.
    inward: String,
    outward: String,
}

/// A last will is as empty as an erasure, so it has a topic of its own.
fn will_topic(direction: &str, device: PublicKey) -> String {
    format!("{direction}/{}", BASE32_DNSSEC.encode(&digest::<10>("transfer will", &device)))
}

impl Courier {
    pub fn new(transfer: &Transfer, relays: &[String]) -> Self {
        let (key, is_sender) = (transfer.key(), transfer.is_sender());
        let [inward, outward] = [is_sender, !is_sender].map(|is_to_sender| {
            format!("goraku/{}", BASE32_DNSSEC.encode(&digest::<16>("transfer topic", &(key, is_to_sender))))
        });
        Self { relays: Relays::new(key.order(relays)), inward, outward }
    }

    pub fn is_online(&self) -> bool {
        self.relays.open().next().is_some()
    }

    /// After [`Courier::send`], the milliseconds until it is next needed if nothing is delivered meanwhile.
    pub fn wait(&self, transfer: &Transfer, now: u64) -> Option<u64> {
        self.relays.wait(now).into_iter().chain(transfer.wait(self.is_online(), now)).min()
    }

    pub fn receive(&mut self, transfer: &mut Transfer, transport: &mut dyn Transport, now: u64) {
        // A connection can break between a message and its erasure, and whoever is still here then erases it.
        let mut may_be_left = false;
        for delivery in transport.deliveries() {
            match delivery {
                Delivery::Opened(relay) => {
                    self.relays.note(&relay, true, now);
                    may_be_left = true;
                }
                Delivery::Closed(relay) => self.relays.note(&relay, false, now),
                Delivery::Message { was_kept: true, .. } => {}
                Delivery::Message { topic, payload, .. } if payload.is_empty() => {
                    may_be_left |= !topic.ends_with(MESSAGES);
                    if transfer.partner().is_some_and(|partner| topic == will_topic(&self.inward, partner)) {
                        transfer.doubt_partner(now);
                    }
                }
                Delivery::Message { payload, .. } => transfer.hear(&payload, now),
            }
        }
        transfer.check_deadline(self.is_online(), now);
        if may_be_left || transfer.is_over(now) {
            self.publish(transport, &self.inward, &[]);
            self.publish(transport, &self.outward, &[]);
        }
    }

    pub fn send(
        &mut self,
        transfer: &mut Transfer,
        transport: &mut dyn Transport,
        now: u64,
        entropy: Entropy,
    ) {
        for change in self.relays.changes(transfer.partner().is_none(), now) {
            match change {
                Change::Open(relay) => transport.open(
                    &relay,
                    &format!("{}/+", self.inward),
                    &will_topic(&self.outward, transfer.me()),
                ),
                Change::Close(relay) => transport.close(&relay),
            }
        }
        if self.is_online() {
            for message in transfer.speak(now, entropy) {
                self.publish(transport, &self.outward, &message);
                self.publish(transport, &self.outward, &[]);
            }
        }
    }

    fn publish(&self, transport: &mut dyn Transport, direction: &str, payload: &[u8]) {
        let topic = format!("{direction}/{MESSAGES}");
        self.relays.open().for_each(|relay| transport.publish(relay, &topic, payload));
    }
}
