//! What a browser does for the program: a clock, a history, an accessible layer and a clipboard.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use goraku::platform::{
    Absence, Address, Device, Event, Host, Mix, Network, Node, Outline, PickError, Score,
};

use super::relay::{Inbox, MemoryNetwork, Relay};
use super::{PHONE, Size};

/// Noon on 1 January 2027, in seconds since 1970. The time zone is UTC.
pub const START: f64 = 1_798_804_800.0;
pub const ORIGIN: &str = "https://goraku.example/";

#[derive(Clone)]
pub struct Page {
    pub now: f64,
    /// How long the player has spent looking at the screen, which the game's own clock is spared.
    pub looked: f64,
    /// How many seconds the calendar has been set ahead of `now`.
    pub calendar_shift: f64,
    pub seed: u64,
    pub size: Size,
    pub device: Device,
    pub events: Vec<Event>,
    /// When the program has asked for its next frame.
    pub wake_at: Option<f64>,
    /// Each entry, and the link that the program opened it from.
    pub history: Vec<(Address, Option<String>)>,
    pub index: usize,
    pub is_back_caught: bool,
    /// Every link that the address bar has shown, as the browser's history list has them.
    pub links_shown: Vec<String>,
    pub nodes: Vec<Node>,
    pub status: String,
    pub focus: Option<u32>,
    pub clipboard: String,
    /// The addresses that would have opened in new tabs.
    pub sites_opened: Vec<String>,
    pub exported: Option<String>,
    pub times_asked_to_persist: usize,
    pub ignores_silent_mode: bool,
    /// The gain of each effect that has been played.
    pub effects: Vec<f32>,
    /// Each effect that has been played, by its id, with the speed that sets its pitch.
    pub speeds: Vec<(u32, f32)>,
    /// The name of each tune that has been started.
    pub tunes: Vec<&'static str>,
    pub mix: Mix,
    /// The seconds of each hush that the music has been asked for.
    pub ducks: Vec<f32>,
    pub vibrations: Vec<Vec<u32>>,
    pub is_full_screen: bool,
    /// The parts of the program that have not come. One that has failed comes at the next try.
    pub absent_parts: HashMap<String, Absence>,
    /// The relays that the site names: one of this page's own, unless a test shares one or leaves none.
    pub relays: Vec<Relay>,
    /// Whether `relays.json` is still on its way.
    pub awaits_relays: bool,
    pub networks_opened: usize,
    /// What has come for each network that the program holds.
    pub inboxes: Vec<Weak<Inbox>>,
}

impl Default for Page {
    fn default() -> Self {
        Self {
            now: START,
            looked: 0.0,
            calendar_shift: 0.0,
            seed: 1,
            size: PHONE,
            device: Device { density: 1.0, locale: "en".into(), ..Device::default() },
            events: Vec::new(),
            wake_at: None,
            history: vec![(Address::default(), None)],
            index: 0,
            is_back_caught: false,
            links_shown: Vec::new(),
            nodes: Vec::new(),
            status: String::new(),
            focus: None,
            clipboard: String::new(),
            sites_opened: Vec::new(),
            exported: None,
            times_asked_to_persist: 0,
            ignores_silent_mode: false,
            effects: Vec::new(),
            speeds: Vec::new(),
            tunes: Vec::new(),
            mix: Mix::default(),
            ducks: Vec::new(),
            vibrations: Vec::new(),
            is_full_screen: false,
            absent_parts: HashMap::new(),
            relays: vec![Relay::default()],
            awaits_relays: false,
            networks_opened: 0,
            inboxes: Vec::new(),
        }
    }
}

impl Page {
    pub fn address(&self) -> &Address {
        &self.history[self.index].0
    }

    pub fn push(&mut self, address: Address, from: Option<String>) {
        self.links_shown.push(address.link.clone());
        self.history.truncate(self.index + 1);
        self.history.push((address, from));
        self.index += 1;
    }

    pub fn input_time(&self) -> f64 {
        self.now + self.looked
    }

    pub fn arrive(&mut self) {
        self.events.push(Event::Arrived(self.address().clone()));
    }
}

pub struct SharedPage(pub Rc<RefCell<Page>>);

impl Host for SharedPage {
    fn now(&self) -> f64 {
        self.monotonic() + self.0.borrow().calendar_shift
    }

    fn monotonic(&self) -> f64 {
        self.0.borrow().now
    }

    fn input_time(&self) -> f64 {
        self.0.borrow().input_time()
    }

    fn local_time(&self) -> f64 {
        self.now()
    }

    fn seed(&self) -> u64 {
        self.0.borrow().seed
    }

    fn device(&self) -> Device {
        self.0.borrow().device.clone()
    }

    fn screen_size(&self) -> (f32, f32) {
        let page = self.0.borrow();
        (page.size.0 * page.device.density, page.size.1 * page.device.density)
    }

    fn events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.0.borrow_mut().events)
    }

    fn rest(&mut self, seconds: Option<f64>, _pointer_held: bool) {
        let mut page = self.0.borrow_mut();
        let has_news = page.inboxes.iter().filter_map(Weak::upgrade).any(|inbox| inbox.has_news());
        page.wake_at = if has_news { Some(page.now) } else { seconds.map(|seconds| page.now + seconds) };
    }

    fn describe(&mut self, outline: &Outline) {
        let mut page = self.0.borrow_mut();
        let mut known: HashMap<u32, Node> =
            page.nodes.drain(..).chain(outline.nodes.clone()).map(|node| (node.id, node)).collect();
        page.nodes =
            outline.order.iter().map(|id| known.remove(id).expect("each node has been sent")).collect();
        page.focus = outline.focus.or(page.focus);
        page.status.clone_from(&outline.status);
    }

    fn push_address(&mut self, address: &Address) {
        let mut page = self.0.borrow_mut();
        let from = page.address().link.clone();
        page.push(address.clone(), Some(from));
    }

    fn replace_address(&mut self, address: &Address) {
        let page = &mut *self.0.borrow_mut();
        if page.address().link != address.link {
            page.links_shown.push(address.link.clone());
        }
        page.history[page.index].0 = address.clone();
    }

    fn go_home(&mut self) {
        let mut page = self.0.borrow_mut();
        match page.history[page.index].1.as_deref() {
            Some("" | "#/") => page.index -= 1,
            _ => page.push(Address { link: "#/".into(), ..Address::default() }, None),
        }
        page.arrive();
    }

    fn go_back_to(&mut self, start: &str) -> bool {
        let mut page = self.0.borrow_mut();
        let is_from_there = page.history[page.index].1.as_ref().is_some_and(|from| from.starts_with(start));
        if is_from_there {
            page.index -= 1;
            page.arrive();
        }
        is_from_there
    }

    fn catch_back(&mut self, on: bool) {
        self.0.borrow_mut().is_back_caught = on;
    }

    fn load_part(&self, name: &str) -> Option<Absence> {
        let parts = &mut self.0.borrow_mut().absent_parts;
        if parts.get(name) == Some(&Absence::Failed) { parts.remove(name) } else { parts.get(name).copied() }
    }

    fn network(&self) -> Box<dyn Network> {
        let [woken, asked] = [(); 2].map(|()| Rc::downgrade(&self.0));
        let inbox = Inbox::new(move || {
            if let Some(page) = woken.upgrade() {
                let mut page = page.borrow_mut();
                page.wake_at = Some(page.now);
            }
        });
        let mut page = self.0.borrow_mut();
        page.networks_opened += 1;
        page.inboxes.push(Rc::downgrade(&inbox));
        let is_known = move || asked.upgrade().is_some_and(|page| !page.borrow().awaits_relays);
        Box::new(MemoryNetwork::new(page.relays.clone(), inbox, is_known))
    }

    fn full_link(&self, link: &str) -> String {
        format!("{ORIGIN}{link}")
    }

    fn copy(&mut self, text: &str) {
        let mut page = self.0.borrow_mut();
        page.clipboard = text.to_owned();
        page.events.push(Event::Copied(true));
    }

    fn paste(&mut self) {
        let page = &mut *self.0.borrow_mut();
        page.events.push(Event::Pasted(page.clipboard.clone()));
    }

    fn persist(&mut self) {
        self.0.borrow_mut().times_asked_to_persist += 1;
    }

    fn ignore_silent_mode(&mut self, ignores: bool) {
        self.0.borrow_mut().ignores_silent_mode = ignores;
    }

    fn open_site(&mut self, url: &str) {
        self.0.borrow_mut().sites_opened.push(url.to_owned());
    }

    fn share(&mut self, text: &str) {
        self.copy(text);
    }

    fn save_file(&mut self, name: &str, text: &str) -> Option<String> {
        self.0.borrow_mut().exported = Some(text.to_owned());
        Some(name.to_owned())
    }

    fn pick_file(&mut self, _prefix: &str, _limit: usize) -> Result<(), PickError> {
        Ok(())
    }

    fn set_full_screen(&mut self, on: bool) {
        self.0.borrow_mut().is_full_screen = on;
    }

    fn play(&mut self, id: u32, speed: f32, gain: f32, _samples: Box<dyn FnOnce() -> Vec<f32>>) {
        self.0.borrow_mut().effects.push(gain);
        self.0.borrow_mut().speeds.push((id, speed));
    }

    fn play_tune(&mut self, score: Score) {
        self.0.borrow_mut().tunes.push(score.name);
    }

    fn mix_music(&mut self, mix: Mix) {
        self.0.borrow_mut().mix = mix;
    }

    fn duck_music(&mut self, seconds: f32) {
        self.0.borrow_mut().ducks.push(seconds);
    }

    fn vibrate(&mut self, pattern: &[u32]) {
        self.0.borrow_mut().vibrations.push(pattern.to_vec());
    }
}
