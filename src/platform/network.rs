//! What a room needs from the browser or the desktop.

use crate::net::{DirectChannel, Transport};

/// It is kept for as long as a room is open. Dropping it closes every connection and sets off the last wills, so
/// that the others see this device leave. Whenever it has news, a frame follows.
pub trait Network: Transport {
    /// The addresses of the relays that this site or program is set to use, once they are known. There may be none.
    fn relays(&mut self) -> Option<Vec<String>>;

    /// A channel to one other device, of which one side must be the caller. Only a browser with WebRTC has one.
    fn direct_channel(&mut self, _is_caller: bool) -> Option<Box<dyn DirectChannel>> {
        None
    }

    /// Fills a buffer with the system's randomness, for secrets and nonces.
    fn entropy(&self) -> fn(&mut [u8]);
}
