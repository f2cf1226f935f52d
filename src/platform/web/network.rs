//! A room's connections, which the page makes.

use super::calls::{attempt, call, call_for_bytes, tell};
use crate::net::{Delivery, DirectChannel, Transport};
use crate::platform::Network;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Copies in the payload that the next call of `publish` or `sendDirect` sends.
    fn goraku_load_payload(bytes: *const u8, length: usize);
}

/// One of the networks of `web/network.js`, by its id.
///
/// Its calls use the types of arguments and replies that other calls do, since each new type adds to the first load.
pub struct PageNetwork(String);

impl PageNetwork {
    pub fn open() -> Self {
        Self(call("openNetwork", [(); 0]))
    }
}

fn load_payload(payload: &[u8]) {
    // SAFETY: the page copies the bytes before it returns.
    unsafe { goraku_load_payload(payload.as_ptr(), payload.len()) };
}

impl Transport for PageNetwork {
    fn open(&mut self, relay: &str, filter: &str, topic: &str) {
        tell("openRelay", &[&self.0, relay, filter, topic][..]);
    }

    fn close(&mut self, relay: &str) {
        tell("closeRelay", &[&self.0, relay][..]);
    }

    fn publish(&mut self, relay: &str, topic: &str, payload: &[u8]) {
        load_payload(payload);
        tell("publish", &[&self.0, relay, topic][..]);
    }

    fn deliveries(&mut self) -> Vec<Delivery> {
        let mut deliveries = Vec::new();
        let next = || attempt::<Vec<String>>("nextDelivery", &[&self.0]).ok();
        while let Some(Ok([kind, name])) = next().map(<[String; 2]>::try_from) {
            deliveries.push(match kind.as_str() {
                "opened" => Delivery::Opened(name),
                "closed" => Delivery::Closed(name),
                _ => {
                    let payload = call_for_bytes("deliveredPayload", &[self.0.as_str()][..]);
                    Delivery::Message { topic: name, payload, was_kept: kind == "kept" }
                }
            });
        }
        deliveries
    }
}

impl Network for PageNetwork {
    fn relays(&mut self) -> Option<Vec<String>> {
        attempt("relays", &[&self.0]).ok()
    }

    fn direct_channel(&mut self, is_caller: bool) -> Option<Box<dyn DirectChannel>> {
        let id = attempt("openDirect", &[&self.0, if is_caller { "caller" } else { "callee" }]).ok()?;
        Some(Box::new(PageChannel(id)))
    }

    fn entropy(&self) -> fn(&mut [u8]) {
        |bytes| bytes.copy_from_slice(&call_for_bytes("entropy", [bytes.len()]))
    }
}

impl Drop for PageNetwork {
    fn drop(&mut self) {
        tell("closeNetwork", [self.0.as_str()]);
    }
}

/// One of the channels of `web/direct.js`, by its id.
struct PageChannel(String);

impl PageChannel {
    fn take(&self, call: &str) -> Option<Vec<u8>> {
        Some(call_for_bytes(call, &[self.0.as_str()][..])).filter(|bytes| !bytes.is_empty())
    }
}

impl DirectChannel for PageChannel {
    fn take_signal(&mut self) -> Option<Vec<u8>> {
        self.take("takeSignal")
    }

    fn hear_signal(&mut self, signal: &[u8]) {
        tell("hearSignal", &[&self.0, &*String::from_utf8_lossy(signal)][..]);
    }

    fn send(&mut self, bytes: &[u8]) {
        load_payload(bytes);
        tell("sendDirect", [self.0.as_str()]);
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        self.take("receiveDirect")
    }
}

impl Drop for PageChannel {
    fn drop(&mut self) {
        tell("closeDirect", [self.0.as_str()]);
    }
}
