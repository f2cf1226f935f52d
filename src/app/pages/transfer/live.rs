//! A transfer with its connection. It merges the backup when that has arrived.

use crate::app::backup::Import;
use crate::app::pages::shared::reach::Reach;
use crate::net::{Courier, Failure, Transfer};
use crate::platform::Network;
use crate::play::saves::backup::BackupError;
use crate::ui::{Context, Request};

pub struct LiveTransfer {
    pub transfer: Transfer,
    pub reach: Reach,
    /// It is dropped, which disconnects, as soon as there is no more to say.
    network: Option<Box<dyn Network>>,
    /// There is none until the relays are known.
    courier: Option<Courier>,
    /// When the connection last opened or closed.
    changed_at: f64,
}

pub fn milliseconds(cx: &Context) -> u64 {
    (cx.now() * 1000.0) as u64
}

/// The backup is checked whole before anything is written, and storage takes all of it or none.
fn merge(bytes: &[u8], cx: &mut Context) -> Result<(), Failure> {
    let text = str::from_utf8(bytes).map_err(|_| Failure::Damaged)?;
    let import = Import::check(Some(text)).map_err(|problem| match problem {
        BackupError::Newer => Failure::SenderIsNewer,
        _ => Failure::Damaged,
    })?;
    import.merge(cx.store).map_err(|_| Failure::NoRoom)?;
    cx.request(Request::Refresh);
    Ok(())
}

impl LiveTransfer {
    pub fn new(transfer: Transfer, network: Box<dyn Network>, cx: &Context) -> Self {
        Self {
            transfer,
            reach: Reach::Connecting,
            network: Some(network),
            courier: None,
            changed_at: cx.now(),
        }
    }

    /// Receives, merges and sends.
    pub fn exchange(&mut self, cx: &mut Context) {
        let Some(network) = &mut self.network else { return };
        if self.courier.is_none() {
            let relays = network.relays();
            if relays.as_ref().is_some_and(Vec::is_empty) {
                (self.network, self.reach) = (None, Reach::NoRelay);
                return;
            }
            self.courier = relays.map(|relays| Courier::new(&self.transfer, &relays));
        }
        if let Some(courier) = &mut self.courier {
            let (now, mut entropy) = (milliseconds(cx), network.entropy());
            courier.receive(&mut self.transfer, &mut **network, now);
            if let Some(bytes) = self.transfer.arrived() {
                self.transfer.end(merge(&bytes, cx), now);
            }
            if self.transfer.is_over(now) {
                self.network = None;
                return;
            }
            courier.send(&mut self.transfer, &mut **network, now, &mut entropy);
            courier.wait(&self.transfer, now).inspect(|&wait| cx.wake_in((wait + 1) as f64 / 1000.0));
        }
        self.reach.follow(self.courier.as_ref().is_some_and(Courier::is_online), &mut self.changed_at, cx);
    }
}
