//! What happens to the program, in the order it happened.

use serde::Deserialize;

use super::Address;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A finger, pen or the mouse's main button, in CSS pixels.
    Pointer {
        id: i64,
        phase: Phase,
        x: f32,
        y: f32,
        finger: bool,
        /// When it happened, on [`super::Host::input_time`].
        time: f64,
    },
    /// The wheel turned by this many CSS pixels, down being positive.
    Wheel(f32),
    Key(Key),
    /// A gamepad's stick or cross, from -1 to 1 each way. It presses the arrow keys too.
    Stick {
        player: u8,
        x: f32,
        y: f32,
    },
    /// Natively, text typed for the focused field.
    Typed(String),
    /// Text that was pasted or dropped. On the web a field takes its own.
    Pasted(String),
    /// The window lost focus, so releases may never arrive.
    Interrupted,
    Hidden(bool),
    /// Another tab has changed the saves.
    StorageChanged,
    /// A screen reader or the keyboard pressed this node.
    Activated(u32),
    Focused(u32),
    /// On the web, a field's new text.
    Edited {
        id: u32,
        text: String,
    },
    /// The page opened, or the person went back, forward or to another link.
    Arrived(Address),
    /// The browser's Back was pressed, and [`super::Host::catch_back`] caught it.
    Back,
    /// Whether the clipboard took our text.
    Copied(bool),
    /// The text of the file that was picked or dropped, unless it is over the limit.
    Picked(Option<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Key {
    /// As in the DOM's `code`: `KeyZ`, `Digit1`, `ArrowLeft`, `Space`. Letters follow the layout.
    pub name: String,
    /// What the key types without Shift on this keyboard, if that is known.
    #[serde(default)]
    pub printed: Option<char>,
    pub down: bool,
    /// Whether the system is repeating a held key.
    pub repeat: bool,
    pub shift: bool,
    /// Control, or Command on a Mac.
    pub command: bool,
    /// The player, 0 or 1, whose gamepad stands in for this key. Its A button is `Enter`, and B is `Escape`.
    pub pad: Option<u8>,
}
