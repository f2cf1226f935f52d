//! A real broker on loopback, and devices that talk to it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use goraku::net::{Delivery, Transport};
use goraku::platform::NativeNetwork;

/// It only keeps a broken test from hanging.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// It stops when it is dropped.
pub struct Broker {
    process: Child,
    pub address: String,
    /// The file of its certificate, if it has one.
    pub certificate: String,
}

impl Broker {
    /// `tests/relays/broker.js` lists the kinds.
    pub fn start(kind: &str) -> Self {
        let mut process = Command::new("node")
            .args(["tests/relays/broker.js", kind])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("Node.js is installed");
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let (address, certificate) =
            line.split_once(' ').expect("the broker starts; scripts/test installs what it needs");
        Self { process, address: address.to_owned(), certificate: certificate.trim().to_owned() }
    }
}

impl Drop for Broker {
    fn drop(&mut self) {
        // Waiting closes its input, which is its sign to stop.
        _ = self.process.wait();
    }
}

pub fn network(relay: &str) -> NativeNetwork {
    NativeNetwork::new(vec![relay.to_owned()], Arc::new(thread::current()))
}

pub fn topic(member: &str) -> String {
    format!("goraku/room/{member}")
}

pub struct Device {
    pub network: NativeNetwork,
    relay: String,
    topic: String,
    unread: Vec<Delivery>,
}

impl Device {
    pub fn opening(relay: &str, member: &str) -> Self {
        let mut network = network(relay);
        network.open(relay, &topic("+"), &topic(member));
        Self { network, relay: relay.to_owned(), topic: topic(member), unread: Vec::new() }
    }

    #[track_caller]
    pub fn open(relay: &str, member: &str) -> Self {
        let mut device = Self::opening(relay, member);
        assert_eq!(device.hear(), Delivery::Opened(relay.to_owned()));
        device
    }

    pub fn say(&mut self, payload: &[u8]) {
        self.network.publish(&self.relay, &self.topic, payload);
    }

    /// Sleeps as the window does, until the network wakes it with a delivery.
    #[track_caller]
    pub fn hear(&mut self) -> Delivery {
        let start = Instant::now();
        loop {
            self.unread.extend(self.network.deliveries());
            if !self.unread.is_empty() {
                return self.unread.remove(0);
            }
            thread::park_timeout(PATIENCE);
            assert!(start.elapsed() < PATIENCE, "nothing woke the device");
        }
    }
}
