//! Links of the form `#/GAME?key=value&…`.

mod keys;
mod message;
mod spelling;

use keys::ValueKind;
pub use keys::{Link, LinkError};
pub use message::{find_address, find_links};
pub use spelling::{with_dots_to_fit, without_closing_marks};
