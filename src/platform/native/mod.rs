//! A desktop window. It has no address bar, history or screen reader to keep informed.

mod backup;
mod disk;
mod input;
#[cfg(any(feature = "sound", test))]
mod mixer;
mod mqtt;
mod network;
mod relay_list;
#[cfg(feature = "sound")]
mod speaker;

use std::sync::{Arc, LazyLock};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{date, window};

use super::{Address, Device, Event, Host, Network, Outline, PickError, work};
use crate::play::saves::backup::MAX_BYTES;
pub use disk::Disk;
pub use network::NativeNetwork;
pub use relay_list::{check_relay, choose_relays, read_relays};

/// Tab, Enter and Space arrive as plain keys.
pub const NAVIGATES_FOCUS: bool = false;

/// How long to think between two frames.
const WORK_SLICE_SECONDS: f64 = 0.012;

/// A timer cannot wake miniquad's blocked loop, so a wait is made of naps this long.
const NAP_SECONDS: f64 = 0.025;

fn monotonic() -> f64 {
    static START: LazyLock<(f64, Instant)> = LazyLock::new(|| (date::now(), Instant::now()));
    START.0 + START.1.elapsed().as_secs_f64()
}

pub struct Window {
    subscriber: usize,
    collector: input::Collector,
    locale: String,
    /// Each network holds a copy, with which it cuts a nap short.
    thread: Arc<Thread>,
    #[cfg(feature = "sound")]
    speaker: speaker::Speaker,
}

impl Window {
    pub fn new(link: Option<String>) -> Self {
        let mut collector = input::Collector::default();
        collector
            .events
            .push(Event::Arrived(Address { link: link.unwrap_or_default(), ..Address::default() }));
        Self {
            subscriber: register_input_subscriber(),
            collector,
            locale: sys_locale::get_locale().unwrap_or_default(),
            thread: Arc::new(thread::current()),
            #[cfg(feature = "sound")]
            speaker: speaker::Speaker::open(),
        }
    }
}

impl Host for Window {
    fn now(&self) -> f64 {
        date::now()
    }

    fn input_time(&self) -> f64 {
        monotonic()
    }

    fn monotonic(&self) -> f64 {
        monotonic()
    }

    fn seed(&self) -> u64 {
        self.now().to_bits() ^ u64::from(std::process::id())
    }

    fn screen_size(&self) -> (f32, f32) {
        window::screen_size()
    }

    fn device(&self) -> Device {
        Device { density: window::dpi_scale(), locale: self.locale.clone(), ..Device::default() }
    }

    fn events(&mut self) -> Vec<Event> {
        repeat_all_miniquad_input(&mut self.collector, self.subscriber);
        let dropped = macroquad::input::get_dropped_files().into_iter().next().and_then(|file| file.path);
        self.collector.events.extend(dropped.map(|path| Event::Picked(backup::read(&path, MAX_BYTES))));
        std::mem::take(&mut self.collector.events)
    }

    fn rest(&mut self, seconds: Option<f64>, pointer_held: bool) {
        // Losing focus does not wake the loop either, and a held piece must notice it. Nor can another thread.
        let has_network = Arc::strong_count(&self.thread) > 1;
        let wait = seconds.or((pointer_held || has_network).then_some(NAP_SECONDS));
        if work::is_waiting() {
            work::run_for(WORK_SLICE_SECONDS, monotonic);
        } else if self.collector.events.is_empty() {
            let Some(wait) = wait else { return };
            thread::park_timeout(Duration::from_secs_f64(wait.clamp(0.0, NAP_SECONDS)));
        }
        window::schedule_update();
    }

    fn describe(&mut self, _outline: &Outline) {}

    fn push_address(&mut self, _address: &Address) {}

    fn replace_address(&mut self, _address: &Address) {}

    fn go_home(&mut self) {
        self.collector.events.push(Event::Arrived(Address::default()));
    }

    fn go_back_to(&mut self, _start: &str) -> bool {
        false
    }

    fn catch_back(&mut self, _on: bool) {}

    fn network(&self) -> Box<dyn Network> {
        Box::new(NativeNetwork::new(relay_list::relays(), self.thread.clone()))
    }

    fn full_link(&self, link: &str) -> String {
        link.to_owned()
    }

    fn copy(&mut self, text: &str) {
        window::clipboard_set(text);
        self.collector.events.push(Event::Copied(true));
    }

    fn paste(&mut self) {
        self.collector.events.push(Event::Pasted(window::clipboard_get().unwrap_or_default()));
    }

    fn open_site(&mut self, url: &str) {
        self.copy(url);
    }

    fn share(&mut self, url: &str) {
        self.copy(url);
    }

    fn local_time(&self) -> f64 {
        chrono::Local::now().naive_local().and_utc().timestamp() as f64
    }

    fn save_file(&mut self, name: &str, text: &str) -> Option<String> {
        Some(backup::save(&backup::folder(), name, text)?.display().to_string())
    }

    fn pick_file(&mut self, prefix: &str, limit: usize) -> Result<(), PickError> {
        let folder = backup::folder();
        let missing = || PickError::NoFile { folder: folder.display().to_string() };
        let text = backup::newest(&folder, prefix, limit).ok_or_else(missing)?;
        self.collector.events.push(Event::Picked(text));
        Ok(())
    }

    fn set_full_screen(&mut self, on: bool) {
        window::set_fullscreen(on);
    }

    #[cfg(feature = "sound")]
    fn play(&mut self, id: u32, speed: f32, gain: f32, samples: Box<dyn FnOnce() -> Vec<f32>>) {
        self.speaker.play(id, speed, gain, samples);
    }

    #[cfg(feature = "sound")]
    fn play_tune(&mut self, score: super::Score) {
        self.speaker.play_tune(score);
    }

    #[cfg(feature = "sound")]
    fn mix_music(&mut self, mix: super::Mix) {
        self.speaker.order(mixer::Order::Mix(mix));
    }

    #[cfg(feature = "sound")]
    fn duck_music(&mut self, seconds: f32) {
        self.speaker.order(mixer::Order::Duck { seconds });
    }
}
