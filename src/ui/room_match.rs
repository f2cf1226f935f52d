//! A game in real time as a room's board plays it: rollback, or a watcher's footage, on this device's clock.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::fixed_step::Ticks;
use super::{Context, FixedStep};
use crate::net::{Packet, Rollback, Simulation, Spectator, Stall};
use crate::play::Store;

/// Play waits once the other device has been silent for this many seconds, so that it does not run far ahead.
const SILENCE_SECONDS: f64 = 0.5;

/// Why a match stands still.
#[derive(Clone, Copy, PartialEq)]
pub enum Halt {
    Waiting,
    /// A later tab has taken the seat over.
    Replaced,
    Diverged,
}

/// What the room's screen needs of a [`RoomMatch`], whatever the game.
pub trait SharedMatch {
    /// A player's inputs, or a watcher's request for what it has missed.
    fn packet(&self) -> Option<Packet>;

    /// A player's footage from a tick on.
    fn footage(&self, first: usize) -> Option<Packet>;

    /// Takes in a packet that the room has opened. One that cannot be read changes nothing.
    fn receive(&mut self, packet: &Packet, cx: &Context);

    /// A player's sure play so far, from which [`SharedMatch::resume`] takes up a match that has just been opened.
    fn play_so_far(&self) -> Option<Vec<u8>>;

    fn resume(&mut self, play: &[u8]);

    fn halt(&self) -> Option<Halt>;

    /// How many ticks no late input can change.
    fn sure_ticks(&self) -> usize;

    /// The points of a match that is surely over.
    fn final_points(&self) -> Option<[u32; 2]>;
}

/// A number that is greater each time that a seat is opened on this device, even if its clock has been set back.
fn next_life(store: &mut Store) -> u64 {
    const KEY: &str = "cache.room.life";
    let life = store.load::<u64>(KEY).map_or(0, |last| last.saturating_add(1)).max(store.now());
    store.save(KEY, &life);
    life
}

enum Role<S: Simulation> {
    Player(Rollback<S>),
    Watcher(Spectator<S>),
}

pub struct RoomMatch<S: Simulation> {
    role: Role<S>,
    step: FixedStep,
    heard_at: Option<f64>,
    is_waiting: bool,
}

impl<S: Simulation> RoomMatch<S> {
    pub fn new(start: S, seat: Option<usize>, cx: &mut Context) -> Self {
        let role = match seat {
            Some(seat) => Role::Player(Rollback::new(start, seat, next_life(cx.store))),
            None => Role::Watcher(Spectator::new(start)),
        };
        Self { role, step: FixedStep::default(), heard_at: None, is_waiting: true }
    }

    pub fn shown(&self) -> &S {
        match &self.role {
            Role::Player(rollback) => rollback.shown(),
            Role::Watcher(spectator) => spectator.shown().0,
        }
    }

    fn sure(&self) -> (&S, usize) {
        match &self.role {
            Role::Player(rollback) => rollback.sure(),
            Role::Watcher(spectator) => spectator.shown(),
        }
    }

    /// How much of the next tick has passed.
    pub fn blend(&self) -> f32 {
        if self.is_waiting { 0.0 } else { self.step.blend() }
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// The ticks that this frame has to play, unless the match stands still. A sheet does not stop it.
    pub fn ticks(&mut self, is_under_way: bool, cx: &Context) -> Option<Ticks> {
        let is_heard = self.heard_at.is_some_and(|at| cx.now() - at < SILENCE_SECONDS);
        let can_run = match &self.role {
            Role::Player(rollback) => is_under_way && is_heard && rollback.fault().is_none(),
            Role::Watcher(spectator) => spectator.is_ready(!is_under_way),
        };
        if can_run && !cx.is_hidden() {
            return Some(self.step.advance(1.0, cx));
        }
        self.is_waiting = true;
        self.step.stop();
        None
    }

    /// Returns whether the tick was played. `input` is called only if this device's player has played it.
    pub fn tick(&mut self, input: impl FnOnce(&S) -> S::Input) -> bool {
        let outcome = match &mut self.role {
            Role::Player(rollback) => rollback.advance(input),
            Role::Watcher(spectator) => spectator.advance().then_some(()).ok_or(Stall::Waiting),
        };
        self.is_waiting = !matches!(outcome, Ok(()) | Err(Stall::Easing));
        outcome.is_ok()
    }

    pub fn take_events(&mut self) -> Vec<S::Event> {
        match &mut self.role {
            Role::Player(rollback) => rollback.take_events(),
            Role::Watcher(spectator) => spectator.take_events(),
        }
    }

    /// A seat's points: those agreed at the end, or else the sure ones if this device has any of the play.
    pub fn points(&self, seat: usize, agreed: Option<[u32; 2]>) -> Option<usize> {
        let (sure, ticks) = self.sure();
        Some(*agreed.or((ticks > 0).then(|| sure.points()))?.get(seat)? as usize)
    }
}

impl<S: Simulation<Input: Serialize + DeserializeOwned>> SharedMatch for RoomMatch<S> {
    fn packet(&self) -> Option<Packet> {
        match &self.role {
            Role::Player(rollback) => postcard::to_allocvec(&rollback.packet()).ok().map(Packet::Inputs),
            Role::Watcher(spectator) => spectator.wanted().map(Packet::Wanted),
        }
    }

    fn footage(&self, first: usize) -> Option<Packet> {
        let Role::Player(rollback) = &self.role else { return None };
        postcard::to_allocvec(&rollback.footage(first)).ok().map(Packet::Footage)
    }

    fn receive(&mut self, packet: &Packet, cx: &Context) {
        let outcome = match (&mut self.role, packet) {
            (Role::Player(rollback), Packet::Inputs(bytes)) => {
                postcard::from_bytes(bytes).map(|it| rollback.receive(it))
            }
            (Role::Watcher(spectator), Packet::Footage(bytes)) => {
                postcard::from_bytes(bytes).map(|it| spectator.receive(it))
            }
            _ => return,
        };
        if outcome.is_ok() {
            self.heard_at = Some(cx.now());
        }
    }

    fn play_so_far(&self) -> Option<Vec<u8>> {
        let Role::Player(rollback) = &self.role else { return None };
        postcard::to_allocvec(&rollback.sure_inputs()).ok()
    }

    fn resume(&mut self, play: &[u8]) {
        if let (Role::Player(rollback), Ok(runs)) = (&mut self.role, postcard::from_bytes::<Vec<_>>(play)) {
            rollback.resume(&runs);
        }
    }

    fn halt(&self) -> Option<Halt> {
        let fault = if let Role::Player(rollback) = &self.role { rollback.fault() } else { None };
        match fault {
            Some(Stall::Replaced) => Some(Halt::Replaced),
            Some(_) => Some(Halt::Diverged),
            None => self.is_waiting.then_some(Halt::Waiting),
        }
    }

    fn sure_ticks(&self) -> usize {
        self.sure().1
    }

    fn final_points(&self) -> Option<[u32; 2]> {
        let (sure, _) = self.sure();
        sure.is_over().then(|| sure.points())
    }
}
