//! What a room needs from the browser or the desktop.

use crate::net::Transport;

/// It is kept for as long as a room is open. Dropping it closes every connection and sets off the last wills, so
/// that the others see this device leave. Whenever it has news, a frame follows.
pub trait Network: Transport {
    /// The addresses of the relays that this site or program is set to use, once they are known. There may be none.
    fn relays(&mut self) -> Option<Vec<String>>;

    /// Fills a buffer with the system's randomness, for secrets and nonces.
    fn entropy(&self) -> fn(&mut [u8]);
}
