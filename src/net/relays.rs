//! Which relays a device should be connected to.
//!
//! It holds the first in the room's order that works, and goes on trying those before it. While a player is
//! missing, it also calls at the later ones now and then, since a friend may have fallen back to one and left a move.

/// In milliseconds: how long a relay gets to answer before the next is tried too, and before it is given up.
const HEAD_START: u64 = 1500;
const PATIENCE: u64 = 10_000;
/// The first and the longest wait before a relay that has failed is tried again. It doubles in between.
const RETRY: [u64; 2] = [500, 15_000];
/// How long a device waits for company before it calls at the later relays, how long it stays, and how often it calls.
const FIRST_CALL: u64 = 3000;
const CALL: u64 = 4000;
const CALL_EVERY: u64 = 30_000;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Idle,
    Opening { since: u64 },
    Open,
    Failed { at: u64 },
}

struct Relay {
    address: String,
    state: State,
    /// How many times in a row it has failed.
    failures: u32,
    opened_at: u64,
}

pub(super) enum Change {
    Open(String),
    Close(String),
}

pub(super) struct Relays {
    relays: Vec<Relay>,
    lacking_since: Option<u64>,
}

impl Relay {
    fn fail(&mut self, now: u64) {
        // A relay that lets a device in and then drops it at once is still failing.
        if self.state == State::Open && now.abs_diff(self.opened_at) >= PATIENCE {
            self.failures = 0;
        }
        (self.state, self.failures) = (State::Failed { at: now }, self.failures.saturating_add(1));
    }

    fn retry_gap(&self) -> u64 {
        (RETRY[0] << (self.failures - 1).min(16)).min(RETRY[1])
    }

    /// Milliseconds until the passing of time alone could change what is done with it.
    fn wait(&self, now: u64) -> Option<u64> {
        let left = |since: u64, gap: u64| gap.checked_sub(now.abs_diff(since)).filter(|&left| left > 0);
        match self.state {
            State::Opening { since } => left(since, HEAD_START).or(left(since, PATIENCE)),
            State::Failed { at } => left(at, self.retry_gap()),
            State::Idle | State::Open => None,
        }
    }

    fn is_due(&self, now: u64) -> bool {
        match self.state {
            State::Idle => true,
            State::Failed { at } => now.abs_diff(at) >= self.retry_gap(),
            State::Opening { .. } | State::Open => false,
        }
    }

    /// Whether there is no need to go on to the next.
    fn serves(&self, now: u64) -> bool {
        match self.state {
            State::Open => true,
            State::Opening { since } => self.failures == 0 && now.abs_diff(since) < HEAD_START,
            State::Idle | State::Failed { .. } => false,
        }
    }
}

impl Relays {
    pub fn new(in_order: Vec<String>) -> Self {
        let relay = |address| Relay { address, state: State::Idle, failures: 0, opened_at: 0 };
        Self { relays: in_order.into_iter().map(relay).collect(), lacking_since: None }
    }

    pub fn open(&self) -> impl Iterator<Item = &str> {
        self.relays.iter().filter(|relay| relay.state == State::Open).map(|relay| relay.address.as_str())
    }

    /// Takes note that a relay has opened or closed.
    pub fn note(&mut self, address: &str, is_open: bool, now: u64) {
        for relay in
            self.relays.iter_mut().filter(|relay| relay.address == address && relay.state != State::Idle)
        {
            if is_open { (relay.state, relay.opened_at) = (State::Open, now) } else { relay.fail(now) }
        }
    }

    /// Milliseconds until [`Relays::changes`] may have something new, unless only a delivery can bring that about.
    pub fn wait(&self, now: u64) -> Option<u64> {
        let until_call_starts_or_ends = |since: u64| match now.abs_diff(since).checked_sub(FIRST_CALL) {
            None => FIRST_CALL - now.abs_diff(since),
            Some(waited) if waited % CALL_EVERY < CALL => CALL - waited % CALL_EVERY,
            Some(waited) => CALL_EVERY - waited % CALL_EVERY,
        };
        let call = self.lacking_since.filter(|_| self.relays.len() > 1).map(until_call_starts_or_ends);
        self.relays.iter().filter_map(|relay| relay.wait(now)).chain(call).min()
    }

    pub fn changes(&mut self, lacks_player: bool, now: u64) -> Vec<Change> {
        self.lacking_since = lacks_player.then(|| self.lacking_since.unwrap_or(now));
        let waited = self.lacking_since.and_then(|since| now.abs_diff(since).checked_sub(FIRST_CALL));

        let is_calling = waited.is_some_and(|waited| waited % CALL_EVERY < CALL);

        let (mut changes, mut is_served) = (Vec::new(), false);
        for relay in &mut self.relays {
            let is_wanted = !is_served || is_calling;
            match relay.state {
                State::Opening { since } if now.abs_diff(since) >= PATIENCE => {
                    relay.fail(now);
                    changes.push(Change::Close(relay.address.clone()));
                }
                // A player may have been found on this very relay, so it is not left once all are here.
                State::Open if !is_wanted && lacks_player => {
                    relay.state = State::Idle;
                    changes.push(Change::Close(relay.address.clone()));
                }
                _ if is_wanted && relay.is_due(now) => {
                    relay.state = State::Opening { since: now };
                    changes.push(Change::Open(relay.address.clone()));
                }
                _ => {}
            }
            is_served |= relay.serves(now);
        }
        changes
    }
}
