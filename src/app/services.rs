//! What the shell owns and lends to scenes.

use crate::games::{ENTRIES, read_text};
use crate::platform::Host;
use crate::play::saves::{Formats, Storage};
use crate::play::{Rng, Store};
use crate::ui::paint::Renderer;
use crate::ui::{Canvas, Context, Outbox};

pub struct Services {
    pub host: Box<dyn Host>,
    pub canvas: Canvas,
    pub store: Store,
    pub outbox: Outbox,
    rng: Rng,
}

impl Services {
    pub fn new(host: Box<dyn Host>, storage: impl Storage + 'static, renderer: Box<dyn Renderer>) -> Self {
        let mut rng = Rng::new(host.seed());
        let mut store = Store::new(storage, rng.next_u64());
        formats().iter().for_each(|game| (game.upgrade)(&mut store));
        Self { host, canvas: Canvas::new(renderer), store, outbox: Outbox::default(), rng }
    }

    pub fn context(&mut self) -> Context<'_> {
        Context::new(&self.canvas, &*self.host, &mut self.store, &mut self.rng, &mut self.outbox, read_text)
    }
}

/// The formats of every game's saves.
pub fn formats() -> Vec<Formats> {
    ENTRIES.iter().map(|entry| entry.formats).collect()
}
