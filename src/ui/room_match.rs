//! A game in real time as a room's board plays it: rollback on this device's clock.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::fixed_step::Ticks;
use super::{Context, FixedStep};
use crate::net::{Rollback, Simulation, Stall};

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
    /// The inputs to send, unsigned.
    fn inputs(&self) -> Vec<u8>;

    /// Takes in inputs that the other seat has signed. Any that cannot be read change nothing.
    fn receive(&mut self, inputs: &[u8], cx: &Context);

    fn halt(&self) -> Option<Halt>;

    /// How many ticks no late input can change.
    fn sure_ticks(&self) -> usize;

    /// The points of a match that is surely over.
    fn final_points(&self) -> Option<[u32; 2]>;
}

pub struct RoomMatch<S: Simulation> {
    rollback: Rollback<S>,
    step: FixedStep,
    heard_at: Option<f64>,
    is_waiting: bool,
}

impl<S: Simulation> RoomMatch<S> {
    pub fn new(start: S, seat: usize, cx: &Context) -> Self {
        let rollback = Rollback::new(start, seat, cx.store.now());
        Self { rollback, step: FixedStep::default(), heard_at: None, is_waiting: true }
    }

    pub fn shown(&self) -> &S {
        self.rollback.shown()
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
        if is_under_way && is_heard && !cx.is_hidden() && self.rollback.fault().is_none() {
            return Some(self.step.advance(1.0, cx));
        }
        self.is_waiting = true;
        self.step.stop();
        None
    }

    /// Returns whether the tick was played. If not, `input` has not been called.
    pub fn tick(&mut self, input: impl FnOnce(&S) -> S::Input) -> bool {
        let outcome = self.rollback.advance(input);
        self.is_waiting = !matches!(outcome, Ok(()) | Err(Stall::Easing));
        outcome.is_ok()
    }

    pub fn take_events(&mut self) -> Vec<S::Event> {
        self.rollback.take_events()
    }

    /// A seat's points: those agreed at the end, or else the sure ones if this device has played.
    pub fn points(&self, seat: usize, agreed: Option<[u32; 2]>) -> Option<usize> {
        let (sure, ticks) = self.rollback.sure();
        Some(*agreed.or((ticks > 0).then(|| sure.points()))?.get(seat)? as usize)
    }
}

impl<S: Simulation<Input: Serialize + DeserializeOwned>> SharedMatch for RoomMatch<S> {
    fn inputs(&self) -> Vec<u8> {
        postcard::to_allocvec(&self.rollback.packet()).expect("it is plain data")
    }

    fn receive(&mut self, inputs: &[u8], cx: &Context) {
        if let Ok(packet) = postcard::from_bytes(inputs) {
            self.rollback.receive(packet);
            self.heard_at = Some(cx.now());
        }
    }

    fn halt(&self) -> Option<Halt> {
        match self.rollback.fault() {
            Some(Stall::Replaced) => Some(Halt::Replaced),
            Some(_) => Some(Halt::Diverged),
            None => self.is_waiting.then_some(Halt::Waiting),
        }
    }

    fn sure_ticks(&self) -> usize {
        self.rollback.sure().1
    }

    fn final_points(&self) -> Option<[u32; 2]> {
        let (sure, _) = self.rollback.sure();
        sure.is_over().then(|| sure.points())
    }
}
