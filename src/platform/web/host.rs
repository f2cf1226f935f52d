//! The page as a [`Host`].
//!
//! Input comes from the page's pointer events rather than miniquad's, because those bring pointer
//! capture, cancellation, and keys pressed while an accessible button has the focus.

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::miniquad::{date, window};

use super::calls::{call, tell};
use super::network::PageNetwork;
use crate::platform::{
    Absence, Address, Device, Event, Host, Mix, Network, Outline, PickError, SAMPLE_RATE, Score, work,
};
use crate::play::plain::BROWSER_NFKC;

/// The browser moves the focus on Tab, and presses the focused button on Enter or Space.
pub const NAVIGATES_FOCUS: bool = true;

/// Short enough to leave room for a frame at 120 Hz.
const WORK_SLICE_SECONDS: f64 = 0.003;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Copies a sound's samples in, to be played by id.
    fn goraku_load_sound(id: u32, samples: *const f32, count: usize, rate: u32);
    /// Copies in one sample of the tune that is about to be played.
    fn goraku_load_instrument(index: usize, samples: *const f32, count: usize, rate: u32);
    /// It is read between steps of thinking, which is too often for a call in JSON.
    safe fn goraku_monotonic() -> f64;
}

fn monotonic() -> f64 {
    goraku_monotonic()
}

/// Has the page tell the player that this browser computes wrongly.
pub fn report_miscompiled() {
    tell("miscompiled", [(); 0]);
}

/// Called by the page between frames for as long as it returns true.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn goraku_work() -> bool {
    work::run_for(WORK_SLICE_SECONDS, monotonic);
    work::is_waiting()
}

pub struct Window {
    sounds: Vec<Rc<RefCell<FirstPlay>>>,
    tune: Option<Rc<RefCell<NextTune>>>,
}

impl Window {
    /// The page's address says where to start, so `_link` goes unused.
    pub fn new(_link: Option<String>) -> Self {
        std::panic::set_hook(Box::new(|panic| tell("crash", [panic.to_string()])));
        BROWSER_NFKC.get_or_init(|| |text| call("nfkc", [text]));
        Self { sounds: Vec::new(), tune: None }
    }
}

impl Host for Window {
    fn now(&self) -> f64 {
        date::now()
    }

    fn input_time(&self) -> f64 {
        call("inputTime", [(); 0])
    }

    fn monotonic(&self) -> f64 {
        monotonic()
    }

    fn seed(&self) -> u64 {
        self.now().to_bits() ^ call::<u64>("random", [(); 0])
    }

    fn screen_size(&self) -> (f32, f32) {
        window::screen_size()
    }

    fn changed_device(&self) -> Option<Device> {
        call("changedDevice", [(); 0])
    }

    fn device(&self) -> Device {
        call("device", [(); 0])
    }

    fn events(&mut self) -> Vec<Event> {
        call("events", [(); 0])
    }

    fn rest(&mut self, seconds: Option<f64>, _pointer_held: bool) {
        tell("rest", (seconds, work::is_waiting()));
    }

    fn describe(&mut self, outline: &Outline) {
        tell("describe", [outline]);
    }

    fn push_address(&mut self, address: &Address) {
        tell("pushAddress", [address]);
    }

    fn replace_address(&mut self, address: &Address) {
        tell("replaceAddress", [address]);
    }

    fn go_home(&mut self) {
        tell("goHome", [(); 0]);
    }

    fn go_back_to(&mut self, start: &str) -> bool {
        call("goBackTo", [start])
    }

    fn catch_back(&mut self, on: bool) {
        tell("catchBack", [on]);
    }

    fn load_part(&self, name: &str) -> Option<Absence> {
        call("loadPart", [name])
    }

    fn network(&self) -> Box<dyn Network> {
        Box::new(PageNetwork::open())
    }

    fn full_link(&self, link: &str) -> String {
        call("fullLink", [link])
    }

    fn copy(&mut self, text: &str) {
        tell("copy", [text]);
    }

    fn paste(&mut self) {
        tell("paste", [(); 0]);
    }

    fn persist(&mut self) {
        tell("persist", [(); 0]);
    }

    fn ignore_silent_mode(&mut self, ignores: bool) {
        tell("ignoreSilentMode", [ignores]);
    }

    fn open_site(&mut self, url: &str) {
        tell("openSite", [url]);
    }

    fn share(&mut self, url: &str) {
        tell("share", [url]);
    }

    fn local_time(&self) -> f64 {
        call("localTime", [(); 0])
    }

    fn save_file(&mut self, name: &str, text: &str) -> Option<String> {
        tell("saveFile", [name, text]);
        Some(name.to_owned())
    }

    fn pick_file(&mut self, _prefix: &str, _limit: usize) -> Result<(), PickError> {
        if call("pickFile", [(); 0]) { Ok(()) } else { Err(PickError::NeedsGesture) }
    }

    fn set_full_screen(&mut self, on: bool) {
        tell("present", [on]);
    }

    /// The first time, the samples are made just after this frame, so as not to hold that up.
    fn play(&mut self, id: u32, speed: f32, gain: f32, samples: Box<dyn FnOnce() -> Vec<f32>>) {
        match self.sounds.iter().find(|sound| sound.borrow().id == id) {
            Some(sound) if sound.borrow().samples.is_some() => {}
            Some(_) => tell("play", (id, speed, gain)),
            None => {
                let sound = Rc::new(RefCell::new(FirstPlay { id, speed, gain, samples: Some(samples) }));
                work::spawn(&sound);
                self.sounds.push(sound);
            }
        }
    }

    fn play_tune(&mut self, score: Score) {
        work::spawn(self.tune.insert(Rc::new(RefCell::new(NextTune::new(score)))));
    }

    fn mix_music(&mut self, mix: Mix) {
        tell("mixMusic", [mix]);
    }

    fn duck_music(&mut self, seconds: f32) {
        tell("duckMusic", [seconds]);
    }

    fn vibrate(&mut self, pattern: &[u32]) {
        tell("vibrate", [pattern]);
    }
}

/// Makes a tune's samples between frames, and then hands the page its notes.
struct NextTune {
    score: Score,
    /// How many samples the page has.
    sent: usize,
    /// As much of the next as has been made.
    made: Vec<f32>,
    /// How many notes the page has.
    strikes_sent: usize,
}

impl NextTune {
    fn new(score: Score) -> Self {
        Self { score, sent: 0, made: Vec::new(), strikes_sent: 0 }
    }

    /// Hands over a few notes, or starts the tune if none are left. Returns whether there were any.
    fn send_strikes(&mut self) -> bool {
        const BATCH: usize = 64;
        let Some(batch) = self.score.strikes[self.strikes_sent..].chunks(BATCH).next() else {
            tell("playTune", [self.score.seconds]);
            (self.score.strikes, self.made) = Default::default();
            return false;
        };
        tell("loadStrikes", (self.strikes_sent, batch));
        self.strikes_sent += batch.len();
        true
    }
}

impl work::Job for NextTune {
    fn advance(&mut self) -> bool {
        const SLICE: usize = 2048;
        let Some(sample) = self.score.samples.get_mut(self.sent) else { return self.send_strikes() };
        let before = self.made.len();
        self.made.extend(sample.take(SLICE));
        if self.made.len() < before + SLICE {
            // SAFETY: the page copies the samples before it returns.
            unsafe { goraku_load_instrument(self.sent, self.made.as_ptr(), self.made.len(), SAMPLE_RATE) };
            self.made.clear();
            self.sent += 1;
        }
        true
    }
}

struct FirstPlay {
    id: u32,
    speed: f32,
    gain: f32,
    /// There until the page has them.
    samples: Option<Box<dyn FnOnce() -> Vec<f32>>>,
}

impl work::Job for FirstPlay {
    fn advance(&mut self) -> bool {
        if let Some(samples) = self.samples.take().map(|make| make()) {
            // SAFETY: the page copies the samples before it returns.
            unsafe { goraku_load_sound(self.id, samples.as_ptr(), samples.len(), SAMPLE_RATE) };
            tell("play", (self.id, self.speed, self.gain));
        }
        false
    }
}
