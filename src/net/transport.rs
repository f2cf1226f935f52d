//! The way out: MQTT relays, as little of them as a room needs.

/// What has come from a relay, which is named by its address.
#[derive(Clone, Debug, PartialEq)]
pub enum Delivery {
    /// It is connected and subscribed.
    Opened(String),
    /// It could not be reached, or has been lost. It stays closed until it is opened again.
    Closed(String),
    /// An empty payload is the last will of whoever publishes on that topic.
    Message { topic: String, payload: Vec<u8>, was_kept: bool },
}

pub trait Transport {
    /// Connects, subscribes to `filter`, and leaves an empty message that is not kept as a last will on `topic`.
    fn open(&mut self, relay: &str, filter: &str, topic: &str);

    /// No [`Delivery::Closed`] follows, and the last will is not sent.
    fn close(&mut self, relay: &str);

    /// Publishes a message, for the relay to keep in place of the last on that topic.
    fn publish(&mut self, relay: &str, topic: &str, payload: &[u8]);

    fn deliveries(&mut self) -> Vec<Delivery>;
}
