//! The whole program in a tab of its own, played as a person would play it.
//!
//! A name is an exact accessible name, or a regular expression if it starts with `^`. The clock moves
//! only in [`Tab::wait`] and by a millisecond a frame, and thinking ends before the next frame.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use goraku::app::Shell;
use goraku::platform::{Address, Event, Key, Node, Phase, Role, work};
use goraku::play::saves::Memory;
use goraku::ui::paint::Bitmap;
use goraku::ui::{Rect, Vec2};

use super::page::{Page, SharedPage};
use super::renderer::{Film, Software};
use super::{Size, regex};

const FRAME: f64 = 1.0 / 60.0;

thread_local! {
    /// Counts the pages loaded in a test, so that each has a seed of its own and the test still repeats.
    static LOADS: Cell<u64> = const { Cell::new(0) };
}

/// A place on screen: a name's middle, or a point in CSS pixels.
pub trait Where {
    fn point(self, tab: &Tab) -> Vec2;
}

impl<T: AsRef<str> + ?Sized> Where for &T {
    #[track_caller]
    fn point(self, tab: &Tab) -> Vec2 {
        tab.rect(self.as_ref()).center()
    }
}

impl Where for Vec2 {
    fn point(self, _: &Tab) -> Vec2 {
        self
    }
}

pub struct Tab {
    shell: Shell,
    pub page: Rc<RefCell<Page>>,
    pub storage: Memory,
    film: Film,
    /// How many steps the computer may think between two frames. With none set, it finishes.
    pub thinking_steps: Option<u32>,
    /// Whether the pointer is a finger rather than the mouse.
    pub has_touch: bool,
    pub frames_drawn: usize,
}

/// Opening, and going from page to page.
impl Tab {
    /// A first visit, on a phone.
    pub fn open(link: &str) -> Self {
        Self::open_with(Memory::default(), link)
    }

    pub fn open_with(storage: Memory, link: &str) -> Self {
        Self::open_on(storage, link, |_| {})
    }

    /// `prepare` sets the page's size, time or device before it loads.
    pub fn open_on(storage: Memory, link: &str, prepare: impl FnOnce(&mut Page)) -> Self {
        let mut page = Page::default();
        page.history[0].0.link = link.to_owned();
        prepare(&mut page);
        Self::load(page, storage)
    }

    fn load(mut page: Page, storage: Memory) -> Self {
        LOADS.set(LOADS.get() + 1);
        (page.seed, page.events, page.is_back_caught) = (LOADS.get(), Vec::new(), false);
        page.mix = Default::default();
        page.arrive();
        let (page, film) = (Rc::new(RefCell::new(page)), Film::default());
        let shell = Shell::new(
            Box::new(SharedPage(page.clone())),
            storage.clone(),
            Box::new(Software::new(film.clone())),
        );
        let mut tab =
            Self { shell, page, storage, film, thinking_steps: None, has_touch: true, frames_drawn: 0 };
        tab.answer();
        tab
    }

    /// Another tab of the same browser.
    pub fn second_tab(&self, link: &str) -> Self {
        let page = self.page.borrow();
        Self::open_on(self.storage.clone(), link, |new| (new.now, new.size) = (page.now, page.size))
    }

    /// Another tab with a copy of this one's history.
    pub fn duplicate(&self) -> Self {
        Self::load(self.page.borrow().clone(), self.storage.clone())
    }

    /// The page is told that it is going, but can no longer change its history entry.
    pub fn reload(&mut self) {
        let before = self.page.borrow().clone();
        self.send(Event::Hidden(true));
        let page = Page { now: self.page.borrow().now, ..before };
        *self = Self { has_touch: self.has_touch, ..Self::load(page, self.storage.clone()) };
    }

    /// Enters a link in the address bar.
    pub fn go(&mut self, link: &str) {
        self.page.borrow_mut().push(Address { link: link.to_owned(), ..Address::default() }, None);
        self.travel(0);
    }

    pub fn back(&mut self) {
        let is_caught = std::mem::take(&mut self.page.borrow_mut().is_back_caught);
        if is_caught { self.send(Event::Back) } else { self.travel(-1) }
    }

    pub fn forward(&mut self) {
        self.travel(1);
    }

    fn travel(&mut self, steps: isize) {
        let mut page = self.page.borrow_mut();
        if let Some(index) = page.index.checked_add_signed(steps).filter(|&index| index < page.history.len())
        {
            page.index = index;
            page.arrive();
        }
        drop(page);
        self.answer();
    }

    /// Tells it that another tab has changed the saves, as the browser does.
    pub fn hear_other_tabs(&mut self) {
        self.send(Event::StorageChanged);
    }

    pub fn blur(&mut self) {
        self.send(Event::Interrupted);
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        self.page.borrow_mut().events.extend(hidden.then_some(Event::Interrupted));
        self.send(Event::Hidden(hidden));
    }

    pub fn resize(&mut self, size: Size) {
        self.page.borrow_mut().size = size;
        self.answer();
    }
}

/// Time.
impl Tab {
    /// Draws one frame, and then lets the computer think.
    pub fn frame(&mut self) {
        self.page.borrow_mut().now += 0.001;
        self.shell.frame();
        self.frames_drawn += 1;
        let steps = Cell::new(self.thinking_steps.unwrap_or(u32::MAX));
        let mut has_ended = false;
        while work::is_waiting() && steps.get() > 0 {
            has_ended |= work::run_while(|| steps.replace(steps.get().saturating_sub(1)) > 0);
        }
        let page = &mut *self.page.borrow_mut();
        if has_ended || work::is_waiting() || !page.events.is_empty() {
            page.wake_at = Some(page.now);
        }
    }

    /// Draws the frame that answers what has happened, and up to two more if the program asks for them at once.
    fn answer(&mut self) {
        self.frame();
        for _ in 0..2 {
            if self.page.borrow().wake_at.is_some_and(|at| at <= self.page.borrow().now) {
                self.frame();
            }
        }
    }

    pub fn send(&mut self, event: Event) {
        self.page.borrow_mut().events.push(event);
        self.answer();
    }

    /// Lets time pass at 60 Hz, drawing only the frames that the program asks for.
    pub fn wait(&mut self, seconds: f64) {
        self.wait_in_steps(seconds, FRAME);
    }

    /// Lets time pass with at least `step` seconds between frames. A game in real time keeps up with 0.25.
    pub fn wait_in_steps(&mut self, seconds: f64, step: f64) {
        let end = self.page.borrow().now + seconds;
        loop {
            let mut page = self.page.borrow_mut();
            let Some(at) = page.wake_at.filter(|&at| at <= end && page.now < end) else {
                return page.now = page.now.max(end);
            };
            page.now = at.max(page.now + step).min(end) - 0.001;
            drop(page);
            self.frame();
        }
    }

    /// Moves the clock at once, and draws. Only the calendar can go backwards.
    pub fn skip(&mut self, seconds: f64) {
        self.page.borrow_mut().now += seconds.max(0.0);
        self.set_calendar_ahead(seconds.min(0.0));
    }

    /// Sets the device's date and time, while no time passes.
    pub fn set_calendar_ahead(&mut self, seconds: f64) {
        self.page.borrow_mut().calendar_shift += seconds;
        self.answer();
    }

    /// Lets up to ten minutes pass, a tenth of a second at a time, until the status matches.
    #[track_caller]
    pub fn wait_for(&mut self, pattern: &str) {
        let wanted = regex(pattern);
        for _ in 0..6000 {
            if wanted.is_match(&self.status()) {
                return;
            }
            self.wait_in_steps(0.1, 0.1);
        }
        panic!("the status never matches /{pattern}/: {}", self.status());
    }
}

/// Hands.
impl Tab {
    #[track_caller]
    pub fn pointer(&mut self, id: i64, phase: Phase, place: impl Where) {
        let at = place.point(self);
        if phase == Phase::Down {
            self.look();
        }
        self.pointer_at_once(id, phase, at);
    }

    /// Takes in the screen, as a player does before choosing what to press.
    pub fn look(&mut self) {
        self.page.borrow_mut().looked += 1.0;
    }

    fn pointer_at_once(&mut self, id: i64, phase: Phase, Vec2 { x, y }: Vec2) {
        let time = self.page.borrow().input_time();
        self.send(Event::Pointer { id, phase, x, y, finger: self.has_touch, time });
    }

    /// Taps without first looking at the screen.
    #[track_caller]
    pub fn tap_blindly(&mut self, place: impl Where) {
        let at = place.point(self);
        self.pointer_at_once(1, Phase::Down, at);
        self.pointer_at_once(1, Phase::Up, at);
    }

    /// Taps twice in one place, so many seconds apart.
    #[track_caller]
    pub fn double_tap(&mut self, place: impl Where, seconds: f64) {
        let at = place.point(self);
        self.tap(at);
        self.wait(seconds);
        self.tap_blindly(at);
    }

    #[track_caller]
    pub fn tap(&mut self, place: impl Where) {
        let at = place.point(self);
        self.pointer(1, Phase::Down, at);
        self.pointer(1, Phase::Up, at);
    }

    #[track_caller]
    pub fn taps(&mut self, names: &[&str]) {
        for name in names {
            self.tap(name);
        }
    }

    #[track_caller]
    pub fn drag(&mut self, from: impl Where, to: impl Where) {
        let (from, to) = (from.point(self), to.point(self));
        self.pointer(1, Phase::Down, from);
        (1..=4).for_each(|step| self.pointer(1, Phase::Move, from.lerp(to, step as f32 / 4.0)));
        self.pointer(1, Phase::Up, to);
    }

    /// Presses a button as a screen reader does, even one that is scrolled out of view.
    #[track_caller]
    pub fn activate(&mut self, name: &str) {
        self.look();
        self.send(Event::Activated(self.node(name).id));
    }

    /// Presses or releases a key, named as in the DOM's `code`, after any `Shift+` or `Control+`.
    pub fn hold(&mut self, key: &str, down: bool) {
        let (name, shift, command) =
            (key.rsplit('+').next().unwrap().into(), key.contains("Shift+"), key.contains("Control+"));
        self.send(Event::Key(Key { name, down, shift, command, ..Key::default() }));
    }

    pub fn keys(&mut self, keys: &[&str]) {
        for key in keys {
            self.look();
            self.hold(key, true);
            self.hold(key, false);
        }
    }

    /// Replaces the text of a field.
    #[track_caller]
    pub fn fill(&mut self, name: &str, text: &str) {
        self.send(Event::Edited { id: self.node(name).id, text: text.to_owned() });
    }

    /// Exports a backup from the records page, and returns the file.
    pub fn export(&mut self) -> String {
        self.go("#/records");
        self.taps(&["Backup", "Export", "Close"]);
        self.page.borrow_mut().exported.take().unwrap()
    }

    /// Picks a backup's file and agrees to import it.
    #[track_caller]
    pub fn import(&mut self, file: &str) {
        self.send(Event::Picked(Some(file.to_owned())));
        self.tap("Import");
    }
}

/// Eyes.
impl Tab {
    pub fn status(&self) -> String {
        self.page.borrow().status.clone()
    }

    /// The link in the address bar, which does not follow every move.
    pub fn address(&self) -> String {
        self.page.borrow().address().link.clone()
    }

    /// The address once the window has lost the focus, as when it is about to be copied. This pauses a game in real time.
    pub fn link(&mut self) -> String {
        self.blur();
        self.address()
    }

    pub fn nodes(&self) -> Vec<Node> {
        self.page.borrow().nodes.clone()
    }

    /// Every accessible name, in reading order.
    pub fn names(&self) -> Vec<String> {
        self.nodes().into_iter().map(|node| node.label).collect()
    }

    /// The status and every name, a line each, with a tick after those that are chosen.
    pub fn text(&self) -> String {
        let line = |node: Node| node.label + if node.chosen == Some(true) { " ✓" } else { "" };
        [self.status()].into_iter().chain(self.nodes().into_iter().map(line)).collect::<Vec<_>>().join("\n")
    }

    /// What has a name, buttons and fields before plain words.
    pub fn all(&self, name: &str) -> Vec<Node> {
        let pattern = name.starts_with('^').then(|| regex(name));
        let mut found = self.nodes();
        found.retain(|node| {
            pattern.as_ref().map_or(node.label == name, |pattern| pattern.is_match(&node.label))
        });
        found.sort_by_key(|node| node.role == Role::Text);
        found
    }

    pub fn has(&self, name: &str) -> bool {
        !self.all(name).is_empty()
    }

    #[track_caller]
    pub fn node(&self, name: &str) -> Node {
        let Some(node) = self.all(name).into_iter().next() else {
            panic!("nothing is named {name:?} in:\n{}", self.text())
        };
        node
    }

    #[track_caller]
    pub fn rect(&self, name: &str) -> Rect {
        let [x, y, w, h] = self.node(name).rect;
        Rect::new(x, y, w, h)
    }

    /// The name of what the keyboard is on.
    pub fn focused(&self) -> String {
        let focus = self.page.borrow().focus;
        self.nodes()
            .into_iter()
            .find(|node| Some(node.id) == focus)
            .map(|node| node.label)
            .unwrap_or_default()
    }

    /// Taps a button that opens the Share sheet, closes that, and returns its link from the `#` on.
    #[track_caller]
    pub fn shared(&mut self, button: &str) -> String {
        self.tap(button);
        let address = self.node("Link").value;
        self.tap("Close");
        address.strip_prefix(super::ORIGIN).unwrap().to_owned()
    }

    /// The keys in storage that start with a prefix.
    pub fn keys_saved(&self, prefix: &str) -> Vec<String> {
        self.storage.texts().into_keys().filter(|key| key.starts_with(prefix)).collect()
    }

    /// What another tab shows at a link, such as `#/daily`.
    pub fn text_at(&self, link: &str) -> String {
        let mut other = self.second_tab(link);
        other.wait(1.0);
        other.text()
    }

    /// The album and every game's figures, as another tab shows them.
    pub fn records(&self) -> String {
        let mut other = self.second_tab("#/records");
        let mut text = other.text();
        for button in other.all("^.*: figures$") {
            other.activate(&button.label);
            text = text + "\n" + &other.text();
            other.tap("Close");
        }
        text
    }

    /// The rows of My games, as another tab lists them.
    pub fn my_games(&self) -> Vec<String> {
        self.text_at("#/games")
            .lines()
            .filter_map(|line| line.strip_prefix("Delete ").map(str::to_owned))
            .collect()
    }

    /// Every button is on screen and finger-sized.
    #[track_caller]
    pub fn assert_touchable(&self) {
        let ((width, height), mut buttons) = (self.page.borrow().size, self.nodes());
        buttons.retain(|node| node.role == Role::Button);
        assert!(!buttons.is_empty());
        for Node { label, rect: [x, y, w, h], .. } in buttons {
            assert!(w > 43.5 && h > 43.5, "{label} is {w} by {h} on {width} by {height}");
            assert!(
                x > -0.5 && y > -0.5 && x + w < width + 0.5 && y + h < height + 0.5,
                "{label} is off {width} by {height}"
            );
        }
    }

    /// Draws a frame with real pixels, which rasterises every picture on screen.
    pub fn paint(&mut self) -> Bitmap {
        self.film.replace(Some(Bitmap { width: 0, height: 0, pixels: Vec::new() }));
        self.frame();
        self.film.take().unwrap()
    }

    /// If `SCREENSHOTS` names a folder, draws the screen into NAME.png there.
    pub fn screenshot(&mut self, name: &str) {
        let Some(folder) = std::env::var_os("SCREENSHOTS") else { return };
        let Bitmap { width, height, pixels } = self.paint();
        let file = std::fs::File::create(std::path::Path::new(&folder).join(format!("{name}.png"))).unwrap();
        let mut encoder = png::Encoder::new(file, width, height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
    }
}
