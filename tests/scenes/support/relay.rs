//! A relay in memory, which delivers at once. Tabs meet when their pages name clones of one:
//!
//! `Tab::open_on(Memory::default(), link, |page| page.relays = vec![relay.clone()])`

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use goraku::net::{Delivery, DirectChannel, MOST_MESSAGE_BYTES, Transport};
use goraku::platform::Network;
use goraku::play::Rng;

use super::wire::Wire;

thread_local! {
    /// Every tab of a test draws from this one stream, so that their keys differ and the test still repeats.
    static ENTROPY: RefCell<Rng> = RefCell::new(Rng::new(0));
}

/// Starts this test's entropy afresh, for other keys and deals.
pub fn seed_entropy(seed: u64) {
    ENTROPY.set(Rng::new(seed));
}

/// What has come for one network, and how to ask its page for a frame.
pub struct Inbox {
    deliveries: RefCell<Vec<Delivery>>,
    wake: Box<dyn Fn()>,
}

impl Inbox {
    pub fn new(wake: impl Fn() + 'static) -> Rc<Self> {
        Rc::new(Self { deliveries: RefCell::default(), wake: Box::new(wake) })
    }

    pub fn has_news(&self) -> bool {
        !self.deliveries.borrow().is_empty()
    }

    fn push(&self, delivery: Delivery) {
        self.deliveries.borrow_mut().push(delivery);
        (self.wake)();
    }
}

struct Client {
    inbox: Rc<Inbox>,
    /// What the topics that it subscribes to begin with.
    prefix: String,
    will: String,
}

#[derive(Default)]
struct State {
    is_down: bool,
    clients: Vec<Client>,
    kept: BTreeMap<String, Vec<u8>>,
}

#[derive(Clone)]
pub struct Relay {
    pub address: String,
    /// The direct route between two devices that meet here, if their browsers have WebRTC.
    pub wire: Option<Wire>,
    state: Rc<RefCell<State>>,
}

impl Default for Relay {
    fn default() -> Self {
        Self::at("wss://relay.example.org")
    }
}

impl Relay {
    pub fn with_a_direct_route() -> Self {
        Self { wire: Some(Wire::default()), ..Self::default() }
    }

    pub fn at(address: &str) -> Self {
        Self { address: address.to_owned(), wire: None, state: Rc::default() }
    }

    /// While it is down it has no connections and takes none. It still has what it kept when it comes back.
    pub fn set_down(&self, is_down: bool) {
        let mut state = self.state.borrow_mut();
        state.is_down = is_down;
        if is_down {
            state.clients.drain(..).for_each(|it| it.inbox.push(Delivery::Closed(self.address.clone())));
        }
    }

    /// Breaks every connection, and comes back with nothing kept.
    pub fn restart_empty(&self) {
        self.set_down(true);
        self.state.take();
    }

    pub fn connections(&self) -> usize {
        self.state.borrow().clients.len()
    }

    /// The last message on each topic.
    pub fn kept(&self) -> BTreeMap<String, Vec<u8>> {
        self.state.borrow().kept.clone()
    }

    /// Publishes as anybody can. An empty payload erases what is kept on the topic.
    pub fn publish(&self, topic: &str, payload: &[u8]) {
        if payload.len() > MOST_MESSAGE_BYTES {
            return;
        }
        self.broadcast(topic, payload);
        let kept = &mut self.state.borrow_mut().kept;
        _ = if payload.is_empty() { kept.remove(topic) } else { kept.insert(topic.into(), payload.into()) };
    }

    fn broadcast(&self, topic: &str, payload: &[u8]) {
        let message = Delivery::Message { topic: topic.into(), payload: payload.into(), was_kept: false };
        for client in self.state.borrow().clients.iter().filter(|client| topic.starts_with(&client.prefix)) {
            client.inbox.push(message.clone());
        }
    }

    fn connect(&self, client: Client) {
        let mut state = self.state.borrow_mut();
        if state.is_down {
            return client.inbox.push(Delivery::Closed(self.address.clone()));
        }
        client.inbox.push(Delivery::Opened(self.address.clone()));
        for (topic, payload) in state.kept.clone().into_iter().filter(|it| it.0.starts_with(&client.prefix)) {
            client.inbox.push(Delivery::Message { topic, payload, was_kept: true });
        }
        state.clients.push(client);
    }

    fn place_of(&self, inbox: &Rc<Inbox>) -> Option<usize> {
        self.state.borrow().clients.iter().position(|client| Rc::ptr_eq(&client.inbox, inbox))
    }

    fn disconnect(&self, inbox: &Rc<Inbox>) -> Option<Client> {
        self.place_of(inbox).map(|place| self.state.borrow_mut().clients.remove(place))
    }
}

pub struct MemoryNetwork {
    relays: Vec<Relay>,
    inbox: Rc<Inbox>,
    knows_relays: Box<dyn Fn() -> bool>,
}

impl MemoryNetwork {
    pub fn new(relays: Vec<Relay>, inbox: Rc<Inbox>, knows_relays: impl Fn() -> bool + 'static) -> Self {
        Self { relays, inbox, knows_relays: Box::new(knows_relays) }
    }

    fn relay(&self, address: &str) -> &Relay {
        self.relays.iter().find(|relay| relay.address == address).expect("the page names this relay")
    }
}

impl Transport for MemoryNetwork {
    fn open(&mut self, relay: &str, filter: &str, topic: &str) {
        self.close(relay);
        let prefix = filter.trim_end_matches('+').to_owned();
        self.relay(relay).connect(Client { inbox: self.inbox.clone(), prefix, will: topic.to_owned() });
    }

    fn close(&mut self, relay: &str) {
        self.relay(relay).disconnect(&self.inbox);
    }

    fn publish(&mut self, relay: &str, topic: &str, payload: &[u8]) {
        if self.relay(relay).place_of(&self.inbox).is_some() {
            self.relay(relay).publish(topic, payload);
        }
    }

    fn deliveries(&mut self) -> Vec<Delivery> {
        self.inbox.deliveries.take()
    }
}

impl Network for MemoryNetwork {
    fn relays(&mut self) -> Option<Vec<String>> {
        (self.knows_relays)().then(|| self.relays.iter().map(|relay| relay.address.clone()).collect())
    }

    fn direct_channel(&mut self, is_caller: bool) -> Option<Box<dyn DirectChannel>> {
        Some(self.relays[0].wire.as_ref()?.end(is_caller))
    }

    fn entropy(&self) -> fn(&mut [u8]) {
        |bytes| ENTROPY.with_borrow_mut(|rng| bytes.fill_with(|| rng.next_u32() as u8))
    }
}

/// Leaving a room or closing the tab sets off the last wills.
impl Drop for MemoryNetwork {
    fn drop(&mut self) {
        for relay in &self.relays {
            relay.disconnect(&self.inbox).inspect(|client| relay.broadcast(&client.will, &[]));
        }
    }
}

#[test]
fn pages_meet_at_a_relay_that_fails_and_forgets() {
    use goraku::platform::Host;

    use super::page::{Page, SharedPage};

    let relay = Relay::default();
    let address = || relay.address.clone();
    let page = || Rc::new(RefCell::new(Page { relays: vec![relay.clone()], ..Page::default() }));
    let pages = [page(), page()];
    let [mut a, mut b] = pages.clone().map(|page| SharedPage(page).network());
    let message = |payload: &[u8], was_kept| Delivery::Message {
        topic: "r/a".into(),
        payload: payload.into(),
        was_kept,
    };
    assert_eq!((a.relays(), pages[0].borrow().networks_opened), (Some(vec![address()]), 1));

    a.open(&address(), "r/+", "r/a");
    a.publish(&address(), "r/a", b"move");
    b.open(&address(), "r/+", "r/b");
    drop(a);
    assert_eq!(b.deliveries(), [Delivery::Opened(address()), message(b"move", true), message(b"", false)]);
    assert!(pages[1].borrow().wake_at.is_some());

    relay.set_down(true);
    b.open(&address(), "r/+", "r/b");
    assert_eq!(b.deliveries(), [Delivery::Closed(address()), Delivery::Closed(address())]);
    relay.restart_empty();
    b.open(&address(), "r/+", "r/b");
    assert_eq!((relay.connections(), relay.kept().len()), (1, 0));

    let draw = |seed| {
        let mut bytes = [0; 16];
        seed_entropy(seed);
        b.entropy()(&mut bytes);
        bytes
    };
    assert!(draw(1) == draw(1) && draw(1) != draw(2));
}
