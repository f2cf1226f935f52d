//! One connection to one relay, on a thread of its own. `web/mqtt.js` does the same in the browser.

use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::sync::{Arc, LazyLock};
use std::thread::{self, Thread};
use std::time::Duration;

use rumqttc::v5::mqttbytes::QoS::AtMostOnce;
use rumqttc::v5::mqttbytes::v5::{LastWill, Packet, PublishProperties, SubscribeReasonCode};
use rumqttc::v5::{Client, Connection, Event, MqttOptions};
use rumqttc::{NetworkOptions, TlsConfiguration, Transport};

use crate::net::{Delivery, MOST_MESSAGE_BYTES};

/// How long a relay keeps a device's last message.
const KEPT_SECONDS: u32 = 35 * 86_400;
const KEEP_ALIVE: Duration = Duration::from_secs(30);
const CONNECT_SECONDS: u64 = 10;
/// A message, with room for its topic and properties.
const MOST_PACKET_BYTES: u32 = MOST_MESSAGE_BYTES as u32 + 1024;
/// How many messages may wait each way. Any more are lost, which a room makes up for.
const MOST_WAITING: usize = 256;

static TLS: LazyLock<TlsConfiguration> = LazyLock::new(|| {
    let mut roots = rustls::RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    let builder =
        rustls::ClientConfig::builder_with_provider(Arc::new(rustls::crypto::aws_lc_rs::default_provider()));
    let builder = builder.with_safe_default_protocol_versions().expect("the provider supports them");
    builder.with_root_certificates(roots).with_no_client_auth().into()
});

/// Dropping it disconnects without the last will.
pub struct Mqtt {
    relay: String,
    will: String,
    client: Client,
    arrivals: Receiver<Delivery>,
}

impl Mqtt {
    /// Unparks `waiter` whenever there is news.
    pub fn open(relay: &str, id: &str, filter: &str, will: &str, waiter: Arc<Thread>) -> Self {
        let mut network = NetworkOptions::new();
        network.set_tcp_nodelay(true);
        // For a WebSocket the port is read from the address.
        let mut options = MqttOptions::new(id, relay, 0);
        options
            .set_network_options(network)
            .set_connection_timeout(CONNECT_SECONDS)
            .set_keep_alive(KEEP_ALIVE)
            .set_max_packet_size(Some(MOST_PACKET_BYTES))
            .set_last_will(LastWill::new(will, Vec::new(), AtMostOnce, false, None));
        let (client, connection) = Client::new(options, MOST_WAITING);
        _ = client.try_subscribe(filter, AtMostOnce);
        let (sender, arrivals) = sync_channel(MOST_WAITING);
        let address = relay.to_owned();
        thread::spawn(move || {
            listen(connection, &address, sender, &waiter);
            waiter.unpark();
        });
        Self { relay: relay.to_owned(), will: will.to_owned(), client, arrivals }
    }

    pub fn publish(&self, topic: &str, payload: &[u8]) {
        if payload.len() <= MOST_MESSAGE_BYTES {
            let expiry =
                PublishProperties { message_expiry_interval: Some(KEPT_SECONDS), ..Default::default() };
            _ = self.client.try_publish_with_properties(topic, AtMostOnce, true, payload.to_vec(), expiry);
        }
    }

    /// Sends what the last will would. Unlike a broken connection, this lets earlier messages go out first.
    pub fn say_goodbye(&self) {
        _ = self.client.try_publish(&self.will, AtMostOnce, false, Vec::new());
    }

    /// Adds what has come to `deliveries`, and returns whether the connection still lives.
    pub fn collect(&self, deliveries: &mut Vec<Delivery>) -> bool {
        for _ in 0..=MOST_WAITING {
            match self.arrivals.try_recv() {
                Ok(delivery) => deliveries.push(delivery),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    deliveries.push(Delivery::Closed(self.relay.clone()));
                    return false;
                }
            }
        }
        true
    }
}

impl Drop for Mqtt {
    fn drop(&mut self) {
        // This waits if the queue is full, which the window must not do.
        let client = self.client.clone();
        thread::spawn(move || _ = client.disconnect());
    }
}

/// Returns at the first failure, because the library would otherwise reconnect by itself. After a disconnect it
/// waits for the relay to hang up, since closing with bytes unread resets the socket and may lose the last message.
fn listen(mut connection: Connection, relay: &str, arrivals: SyncSender<Delivery>, waiter: &Thread) {
    let transport = if relay.starts_with("wss:") { Transport::Wss(TLS.clone()) } else { Transport::Ws };
    connection.eventloop.options.set_transport(transport);
    for event in connection.iter().map_while(Result::ok) {
        let delivery = match event {
            Event::Incoming(Packet::SubAck(answer)) => match answer.return_codes[..] {
                [SubscribeReasonCode::Success(_)] => Delivery::Opened(relay.to_owned()),
                _ => return,
            },
            Event::Incoming(Packet::Publish(message)) if message.payload.len() <= MOST_MESSAGE_BYTES => {
                let topic = String::from_utf8_lossy(&message.topic).into_owned();
                Delivery::Message { topic, payload: message.payload.to_vec(), was_kept: message.retain }
            }
            _ => continue,
        };
        _ = arrivals.try_send(delivery);
        waiter.unpark();
    }
}
