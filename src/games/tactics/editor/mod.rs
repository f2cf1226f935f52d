//! The level editor and the training ground: Tactics with a brush in hand.

mod brushwork;
mod desk;
mod dial;
mod palette;
mod screen;
mod sheets;
mod stroke;
mod training;
mod work;

use crate::play::text::texts;
use crate::play::{Link, Text, quote};
use crate::ui::{Scene, Ui};

texts! {
    UNKNOWN_MODE: "The mode must be training or editor, not {0}.", "mode は training か editor です。{0}は使えません。";
}

/// Opens a link that has a `mode`. Neither screen goes on the shelf.
pub fn open(mode: &str, link: &Link, ui: &mut Ui) -> Result<Box<dyn Scene>, Text> {
    Ok(match mode.to_ascii_lowercase().as_str() {
        "training" => Box::new(training::Training::read(link)?),
        "editor" => Box::new(desk::Desk::open(link, &mut ui.store)),
        _ => return Err(UNKNOWN_MODE.with(&[&quote(mode)])),
    })
}
