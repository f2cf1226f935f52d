//! The browser's fonts, reached through `web/lettering.js`.

use super::stamp::Stamp;
use crate::platform::window::calls::{call, call_for_bytes};

/// In ems.
pub fn width(words: &str) -> f32 {
    call("measureWords", [words])
}

/// Rows of RGBA pixels, not premultiplied.
pub fn draw(words: &str, stamp: &Stamp) -> Vec<[u8; 4]> {
    call_for_bytes("drawWords", (words, stamp)).as_chunks().0.to_vec()
}
