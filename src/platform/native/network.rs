//! A room's connections to its relays.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::thread::Thread;

use super::mqtt::Mqtt;
use crate::net::{Delivery, Transport};
use crate::platform::Network;

pub struct NativeNetwork {
    relays: Vec<String>,
    /// It stays the same, so that a relay ends a dead connection, and sends its will, before it takes the next.
    client_id: String,
    connections: BTreeMap<String, Mqtt>,
    waiter: Arc<Thread>,
}

fn fill_randomly(bytes: &mut [u8]) {
    getrandom::fill(bytes).expect("the system has randomness");
}

impl NativeNetwork {
    /// Unparks `waiter` whenever there is news.
    pub fn new(relays: Vec<String>, waiter: Arc<Thread>) -> Self {
        let mut id = [0; 11];
        fill_randomly(&mut id);
        Self { relays, client_id: data_encoding::HEXLOWER.encode(&id), connections: BTreeMap::new(), waiter }
    }
}

impl Transport for NativeNetwork {
    fn open(&mut self, relay: &str, filter: &str, topic: &str) {
        self.close(relay);
        let connection = Mqtt::open(relay, &self.client_id, filter, topic, self.waiter.clone());
        self.connections.insert(relay.to_owned(), connection);
    }

    fn close(&mut self, relay: &str) {
        self.connections.remove(relay);
    }

    fn publish(&mut self, relay: &str, topic: &str, payload: &[u8]) {
        if let Some(connection) = self.connections.get(relay) {
            connection.publish(topic, payload);
        }
    }

    fn deliveries(&mut self) -> Vec<Delivery> {
        let mut deliveries = Vec::new();
        self.connections.retain(|_, connection| connection.collect(&mut deliveries));
        deliveries
    }
}

impl Network for NativeNetwork {
    fn relays(&mut self) -> Option<Vec<String>> {
        Some(self.relays.clone())
    }

    fn entropy(&self) -> fn(&mut [u8]) {
        fill_randomly
    }
}

impl Drop for NativeNetwork {
    fn drop(&mut self) {
        self.connections.values().for_each(Mqtt::say_goodbye);
    }
}
