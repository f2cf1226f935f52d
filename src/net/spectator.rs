//! A watcher's copy of a game in real time. It plays only sure inputs, a moment behind the players.

use std::collections::VecDeque;

use super::rollback::{Footage, Simulation};

/// Play goes on once this many ticks are in hand, so that it is smooth although footage comes in bursts.
const BUFFER_TICKS: usize = 12;
/// With more ticks in hand than this, it leaps ahead unseen.
const MOST_BEHIND: usize = 60;

pub struct Spectator<S: Simulation> {
    start: S,
    shown: S,
    played: usize,
    /// The inputs of the ticks after those played.
    in_hand: VecDeque<[S::Input; 2]>,
    is_buffering: bool,
    /// The sender's life, and how many ticks the sender is known to have.
    life: u64,
    count: usize,
    events: Vec<S::Event>,
}

impl<S: Simulation> Spectator<S> {
    pub fn new(start: S) -> Self {
        let (in_hand, events) = Default::default();
        Self {
            shown: start.clone(),
            start,
            played: 0,
            in_hand,
            is_buffering: true,
            life: 0,
            count: 0,
            events,
        }
    }

    /// What to draw, and its tick.
    pub fn shown(&self) -> (&S, usize) {
        (&self.shown, self.played)
    }

    fn held(&self) -> usize {
        self.played + self.in_hand.len()
    }

    /// The first tick that it has missed, if it has missed any.
    pub fn wanted(&self) -> Option<usize> {
        (self.held() < self.count).then(|| self.held())
    }

    pub fn receive(&mut self, Footage { life, count, first, inputs }: Footage<S::Input>) {
        if life < self.life {
            return;
        } else if life > self.life {
            *self = Self { life, ..Self::new(self.start.clone()) };
        }
        self.count = self.count.max(count);
        if let Some(known) = self.held().checked_sub(first) {
            self.in_hand.extend(inputs.into_iter().skip(known));
        }
        if self.in_hand.len() > MOST_BEHIND {
            while self.in_hand.len() > BUFFER_TICKS {
                self.play();
            }
        }
    }

    /// Whether there is a tick to play. At the end of a game it does not wait for more.
    pub fn is_ready(&self, is_over: bool) -> bool {
        self.in_hand.len() >= if self.is_buffering && !is_over { BUFFER_TICKS } else { 1 }
    }

    /// Returns whether there was a tick to play.
    pub fn advance(&mut self) -> bool {
        let events = self.play();
        self.is_buffering = self.in_hand.is_empty();
        events.map(|events| self.events.extend(events)).is_some()
    }

    fn play(&mut self) -> Option<Vec<S::Event>> {
        let inputs = self.in_hand.pop_front()?;
        self.played += 1;
        Some(self.shown.tick(inputs))
    }

    pub fn take_events(&mut self) -> Vec<S::Event> {
        std::mem::take(&mut self.events)
    }
}
