//! The direct route between two players, and when it makes the relay needless for their inputs.
//!
//! A packet goes by both routes until the other player shows that the direct one works, so neither change loses any.

/// In milliseconds. Packets come every 33 ms in play, and play waits after 500 ms with none, so the relay has the
/// time to take over even if only one direction fails.
const TRUST: u64 = 120;

/// An unreliable channel to one other device, such as WebRTC's. Dropping it closes it.
pub trait DirectChannel {
    /// What the other device's channel must be told, through the relay, in order to connect.
    fn take_signal(&mut self) -> Option<Vec<u8>>;

    fn hear_signal(&mut self, signal: &[u8]);

    /// It is lost unless the channel is open.
    fn send(&mut self, bytes: &[u8]);

    fn receive(&mut self) -> Option<Vec<u8>>;
}

pub struct DirectRoute {
    pub channel: Box<dyn DirectChannel>,
    /// When a packet last came this way, and when one last said that this device's packets arrive too.
    heard_at: Option<u64>,
    confirmed_at: Option<u64>,
}

fn is_recent(moment: Option<u64>, now: u64) -> bool {
    moment.is_some_and(|moment| now.abs_diff(moment) < TRUST)
}

impl DirectRoute {
    pub fn new(channel: Box<dyn DirectChannel>) -> Self {
        Self { channel, heard_at: None, confirmed_at: None }
    }

    /// Whether packets are getting through in both directions.
    pub fn is_working(&self, now: u64) -> bool {
        is_recent(self.confirmed_at, now)
    }

    /// Sends a packet, after one byte that says whether the other's are arriving.
    pub fn send(&mut self, packet: &[u8], now: u64) {
        self.channel.send(&[&[is_recent(self.heard_at, now).into()], packet].concat());
    }

    pub fn take_packets(&mut self, now: u64) -> Vec<Vec<u8>> {
        let mut packets = Vec::new();
        while let Some([is_confirming, packet @ ..]) = self.channel.receive().as_deref() {
            self.heard_at = Some(now);
            if *is_confirming == 1 {
                self.confirmed_at = Some(now);
            }
            packets.push(packet.to_vec());
        }
        packets
    }
}
