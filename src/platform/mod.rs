//! Everything outside the program: input, storage, the address bar, sound and accessibility.
//!
//! `web` and `native` each define a `Host` and a `Disk` with the same methods.

mod event;
#[cfg(target_arch = "wasm32")]
pub mod files;
mod work;

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
mod host;

use serde::{Deserialize, Serialize};

pub use event::{Event, Key, Phase};
pub use host::{Disk, Host, NAVIGATES_FOCUS};
pub use work::{Job, spawn};

/// Samples a second in every sound.
pub const SAMPLE_RATE: u32 = 32_000;

/// Seconds since 1970.
pub fn now() -> f64 {
    macroquad::miniquad::date::now()
}

/// What the device and its owner's preferences ask of us. Lengths are in CSS pixels.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Device {
    /// Physical pixels in a CSS pixel.
    pub density: f32,
    /// Margins lost to notches and system bars: top, right, bottom, left.
    pub insets: [f32; 4],
    pub locale: String,
    pub dark: bool,
    pub reduced_motion: bool,
    /// Whether there is a system share sheet.
    pub shares: bool,
}

/// Something on screen that keyboards and screen readers can reach.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Node {
    pub id: u32,
    pub role: Role,
    pub label: String,
    /// Left, top, width and height in CSS pixels.
    pub rect: [f32; 4],
    pub disabled: bool,
    /// For one of several choices or a switch: whether it is on.
    pub chosen: Option<bool>,
    /// A field's text.
    pub value: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Button,
    Field,
    /// A field for which a phone offers its digits.
    Number,
    /// A field of several lines.
    Lines,
    /// A field whose text can be selected but not changed.
    Output,
    Text,
}

impl Role {
    pub fn is_editable(self) -> bool {
        matches!(self, Self::Field | Self::Number | Self::Lines)
    }
}

/// The screen in words.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Outline {
    /// The id of every node, in reading order.
    pub order: Vec<u32>,
    /// The page is sent only those that have changed.
    pub nodes: Vec<Node>,
    pub focus: Option<u32>,
    pub status: String,
    pub title: String,
    /// A BCP 47 tag.
    pub language: &'static str,
    /// CSS colours for the page around the canvas and for real text fields.
    pub paper: String,
    pub ink: String,
}

/// A place in the history: a link, and the id of the record played there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Address {
    pub link: String,
    pub record: Option<String>,
}

/// Storage is denied, full or failing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// Text kept by key between visits. Keys are made of lower-case letters, digits, `.` and `-`.
pub trait Storage {
    fn keys(&self) -> Result<Vec<String>, Unavailable>;
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable>;
    fn write(&mut self, key: &str, text: &str) -> Result<(), Unavailable>;
    fn remove(&mut self, key: &str) -> Result<(), Unavailable>;
}
