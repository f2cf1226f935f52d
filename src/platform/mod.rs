//! Everything outside the program: input, storage, the address bar, sound and accessibility.
//!
//! `web` and `native` each define a `Window`, which is a [`Host`], and a `Disk` for the saves.

mod event;
#[cfg(target_arch = "wasm32")]
pub mod files;
mod music;
mod network;
mod parts;
pub mod system_font;
pub mod work;

#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
mod window;

use serde::{Deserialize, Serialize};

use crate::play::errors;
pub use event::{Event, Key, Phase};
pub use music::{Mix, RELEASE_SECONDS, Sample, Score, Strike};
pub use network::Network;
pub(crate) use parts::part;
pub use parts::{Absence, AbsentPart, Part};
#[cfg(target_arch = "wasm32")]
pub use window::report_miscompiled;
pub use window::{Disk, NAVIGATES_FOCUS, Window};
#[cfg(not(target_arch = "wasm32"))]
pub use window::{NativeNetwork, check_relay, choose_relays, read_relays};
pub use work::{Job, spawn};

/// Samples a second in every sound.
pub const SAMPLE_RATE: u32 = 32_000;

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
    /// Whether it is worked mainly by touch, and so may have no keyboard.
    pub touch_first: bool,
    /// Whether it has a silent mode that mutes us unless we say otherwise, as an iPhone does.
    pub has_silent_mode: bool,
    pub can_vibrate: bool,
    pub retention: Retention,
    /// Whether the browser can be asked not to evict the saves when space runs short.
    pub can_persist: bool,
}

/// How long saves are kept here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Retention {
    #[default]
    Lasting,
    /// A tab in Apple's WebKit, which erases them after seven days without a visit.
    OneWeek { has_dock: bool },
    /// A frame in another site, whose saves some browsers erase on closing.
    Framed { has_own_site: bool },
    /// An app installed from Apple's WebKit, which keeps its saves but does not get the browser's.
    SeparateApp,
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
    /// Whether Tab passes over it, as it does over all squares of a board but one.
    pub skipped: bool,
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
    /// A field that keeps the line breaks of what is pasted into it, and in which Enter presses the main button.
    Paste,
    /// A field whose text can be selected but not changed.
    Output,
    Text,
}

impl Role {
    pub fn is_editable(self) -> bool {
        matches!(self, Self::Field | Self::Number | Self::Lines | Self::Paste)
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

/// An entry in the history. Only its link shows in the address bar.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Address {
    pub link: String,
    /// The id of the game or document that is open there.
    pub record: Option<String>,
    /// The screen as it stands, in JSON, if neither storage nor the link has it.
    pub unsaved: Option<String>,
}

/// The browser, the desktop, or a test that stands in for them.
pub trait Host {
    /// Seconds since 1970, on a clock that may be set forward or back at any moment.
    fn now(&self) -> f64;

    /// Seconds on the clock that stamps pointer events.
    fn input_time(&self) -> f64;

    /// Seconds on a clock that starts at [`Host::now`] and never jumps. It may stop while the device sleeps.
    fn monotonic(&self) -> f64;

    /// Seconds since 1970 began on the player's own calendar. A frame follows when the date changes.
    fn local_time(&self) -> f64;

    /// A number that differs from tab to tab, even between two that open in the same millisecond.
    fn seed(&self) -> u64;

    fn device(&self) -> Device;

    /// The device, if it may have changed since it was last asked for.
    fn changed_device(&self) -> Option<Device> {
        Some(self.device())
    }

    /// The screen's width and height in physical pixels.
    fn screen_size(&self) -> (f32, f32);

    /// What has happened since the last frame.
    fn events(&mut self) -> Vec<Event>;

    /// Asks for the next frame after this many seconds, or only when something happens.
    fn rest(&mut self, seconds: Option<f64>, pointer_held: bool);

    fn describe(&mut self, outline: &Outline);

    fn push_address(&mut self, address: &Address);

    fn replace_address(&mut self, address: &Address);

    /// Goes to the menu: back, if that is where we came from. An [`Event::Arrived`] follows.
    fn go_home(&mut self);

    /// Goes back if this history entry was opened from a link that starts like this, and returns whether it was.
    fn go_back_to(&mut self, start: &str) -> bool;

    /// Has the browser's Back send an [`Event::Back`] instead of leaving the screen, once.
    fn catch_back(&mut self, on: bool);

    /// Fetches a [`Part`] of the program, and says why it cannot be used yet, unless it can.
    fn load_part(&self, _name: &str) -> Option<Absence> {
        None
    }

    /// Opens the way to the relays. Nothing is fetched or connected before this is called.
    fn network(&self) -> Box<dyn Network>;

    /// A link as somebody else can open it.
    fn full_link(&self, link: &str) -> String;

    /// An [`Event::Copied`] follows.
    fn copy(&mut self, text: &str);

    /// An [`Event::Pasted`] follows, which is empty if the clipboard cannot be read.
    fn paste(&mut self);

    fn share(&mut self, text: &str);

    /// Asks the browser not to evict the saves. Firefox puts the question to the player.
    fn persist(&mut self) {}

    /// Whether sounds are to be heard even while the device is in silent mode.
    fn ignore_silent_mode(&mut self, _ignores: bool) {}

    /// Opens an address in a new tab, or copies it where that cannot be done.
    fn open_site(&mut self, url: &str);

    /// Saves a file, and returns the name that it has.
    fn save_file(&mut self, name: &str, text: &str) -> Option<String>;

    /// Asks for a file whose name starts with `prefix`. An [`Event::Picked`] may follow.
    fn pick_file(&mut self, prefix: &str, limit: usize) -> Result<(), PickError>;

    /// Fills the screen and keeps it awake, as far as that is allowed, or stops doing so.
    fn set_full_screen(&mut self, on: bool);

    /// Plays a sound at a speed and a gain. Its samples are made only the first time.
    fn play(&mut self, _id: u32, _speed: f32, _gain: f32, _samples: Box<dyn FnOnce() -> Vec<f32>>) {}

    /// Fades over to a tune, which then repeats with no need of frames.
    fn play_tune(&mut self, _score: Score) {}

    fn mix_music(&mut self, _mix: Mix) {}

    /// Hushes the music for so many seconds.
    fn duck_music(&mut self, _seconds: f32) {}

    /// Vibrates for so many milliseconds, on and off in turn.
    fn vibrate(&mut self, _pattern: &[u32]) {}
}

errors! {
    pub enum PickError {
        NeedsGesture: "The browser opens a file only for a tap, a click or a key.", "ファイルを選ぶには、タップかクリックかキーでおしてください。";
        NoFile { folder: String }: "Put the backup in {0} first, with a name like goraku-….json.",
            "先にバックアップを goraku-….json という名前で {0} に置いてください。";
    }
}
