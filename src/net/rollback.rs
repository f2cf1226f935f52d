//! Rollback for two players in real time: each plays their own input at once, guesses the other's, and plays
//! again from the last sure state when a guess was wrong.
//!
//! A packet repeats every input that its receiver is not known to have, so loss, order and the route do not matter.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

/// How many ticks a device may run beyond the other's inputs before it waits for them.
const MOST_GUESSES: usize = 120;
/// The most inputs of one seat in a packet.
const MOST_SENT: usize = 600;
/// The most ticks that are given back after a reload, which is two hours of play.
const MOST_RECOVERED: usize = 2 * 60 * 60 * 60;
/// States are compared at every so many ticks.
const CHECK_TICKS: usize = 60;
/// A device that is this many ticks further ahead than the other sits out one tick in `EASING_TICKS`.
const UNFAIR_LEAD: i64 = 4;
const EASING_TICKS: usize = 10;

/// A game that two devices can each play from the same inputs.
pub trait Simulation: Clone {
    type Input: Copy + Default + PartialEq;
    type Event;

    fn tick(&mut self, inputs: [Self::Input; 2]) -> Vec<Self::Event>;

    /// The likeliest input after this one: what was held stays held, and nothing new is pressed.
    fn guess_after(input: Self::Input) -> Self::Input;

    /// Whether a seat is told of an event as soon as it is shown. That suits only what the other's input does not
    /// change. All other events wait for the sure state, so that a rollback neither repeats nor loses one.
    fn is_prompt(_event: &Self::Event, _seat: usize) -> bool {
        false
    }

    /// It must be the same natively and in wasm.
    fn checksum(&self) -> u64;

    /// Each seat's points so far.
    fn points(&self) -> [u32; 2];

    fn is_over(&self) -> bool;
}

/// What one player's device sends the other's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inputs<I> {
    /// A life is one opening of a seat's page, named by its time. This is the sender's, and then the latest of the
    /// receiver's that the sender has heard of.
    life: u64,
    answers: u64,
    /// By seat, how many inputs the sender has, and some of them from a tick on.
    counts: [usize; 2],
    runs: [(usize, Vec<I>); 2],
    /// The latest state that the sender is sure of, among those that are compared.
    check: Option<(usize, u64)>,
}

/// Both seats' inputs for some ticks that are sure, which a player's device sends to watchers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Footage<I> {
    /// When the sender's page opened. After a reload, the game may have started again.
    pub(super) life: u64,
    /// How many ticks the sender is sure of.
    pub(super) count: usize,
    pub(super) first: usize,
    pub(super) inputs: Vec<[I; 2]>,
}

/// Why a device is not playing its next tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stall {
    /// It has not heard enough from the other.
    Waiting,
    /// It is ahead, and lets the other catch up by a tick.
    Easing,
    /// The same seat has been opened in a later tab.
    Replaced,
    /// The same inputs gave another state on the other device.
    Diverged,
}

pub struct Rollback<S: Simulation> {
    seat: usize,
    life: u64,
    their_life: u64,
    inputs: [Vec<S::Input>; 2],
    their_counts: [usize; 2],
    /// Whether the other has answered this life. Until then they may hold inputs from before a reload.
    is_answered: bool,
    /// The state after the ticks for which both inputs are known.
    sure: S,
    sure_ticks: usize,
    /// The state after all of this seat's inputs, and the other's inputs that were guessed on the way.
    shown: S,
    guesses: VecDeque<S::Input>,
    checksums: Vec<u64>,
    /// The first tick that this device has played itself. What came before a reload is not told again.
    first_played: Option<usize>,
    events: Vec<S::Event>,
    eased_at: usize,
    fault: Option<Stall>,
}

impl<S: Simulation> Rollback<S> {
    /// `life` must be greater each time that this seat is opened, as the time is.
    pub fn new(start: S, seat: usize, life: u64) -> Self {
        Self {
            seat,
            life,
            their_life: 0,
            inputs: Default::default(),
            their_counts: [0; 2],
            is_answered: false,
            shown: start.clone(),
            sure: start,
            sure_ticks: 0,
            guesses: VecDeque::new(),
            checksums: Vec::new(),
            first_played: None,
            events: Vec::new(),
            eased_at: 0,
            fault: None,
        }
    }

    /// What to draw.
    pub fn shown(&self) -> &S {
        &self.shown
    }

    /// What no late input can change, and its tick. A result is taken from this.
    pub fn sure(&self) -> (&S, usize) {
        (&self.sure, self.sure_ticks)
    }

    fn other(&self) -> usize {
        1 - self.seat
    }

    /// Why this device will play no more, if it will not.
    pub fn fault(&self) -> Option<Stall> {
        self.fault
    }

    /// What has happened since the last call. Each tick's events are given once.
    pub fn take_events(&mut self) -> Vec<S::Event> {
        std::mem::take(&mut self.events)
    }

    /// Plays one tick with this seat's input. That is asked for only if the tick is played, so a stall loses no press.
    pub fn advance(&mut self, input: impl FnOnce(&S) -> S::Input) -> Result<(), Stall> {
        self.fault.map_or(Ok(()), Err)?;
        let (tick, known) = (self.inputs[self.seat].len(), self.inputs[self.other()].len());
        if !self.is_answered || tick < self.their_counts[self.seat] || tick >= known + MOST_GUESSES {
            return Err(Stall::Waiting);
        }
        let their_lead = self.their_counts[self.other()] as i64 - self.their_counts[self.seat] as i64;
        if tick as i64 - known as i64 >= their_lead + UNFAIR_LEAD && tick >= self.eased_at + EASING_TICKS {
            self.eased_at = tick;
            return Err(Stall::Easing);
        }
        self.inputs[self.seat].push(input(&self.shown));
        self.first_played.get_or_insert(tick);
        let events = self.show(tick);
        self.events.extend(events.into_iter().filter(|event| S::is_prompt(event, self.seat)));
        self.settle();
        Ok(())
    }

    /// Plays a tick of the shown state, guessing the other's input if it has not come.
    fn show(&mut self, tick: usize) -> Vec<S::Event> {
        let theirs = &self.inputs[self.other()];
        let guess = || theirs.last().map_or_else(Default::default, |&last| S::guess_after(last));
        let mut inputs = [theirs.get(tick).copied().unwrap_or_else(guess); 2];
        self.guesses.push_back(inputs[0]);
        inputs[self.seat] = self.inputs[self.seat][tick];
        self.shown.tick(inputs)
    }

    /// Moves the sure state on as far as both inputs go, and mends the shown one if any guess was wrong.
    fn settle(&mut self) {
        let mut was_right = true;
        while let [Some(&home), Some(&away)] =
            self.inputs.each_ref().map(|inputs| inputs.get(self.sure_ticks))
        {
            was_right &= self.guesses.pop_front() == Some([home, away][self.other()]);
            let events = self.sure.tick([home, away]);
            if self.first_played.is_some_and(|first| first <= self.sure_ticks) {
                self.events.extend(events.into_iter().filter(|event| !S::is_prompt(event, self.seat)));
            }
            self.sure_ticks += 1;
            if self.sure_ticks.is_multiple_of(CHECK_TICKS) {
                self.checksums.push(self.sure.checksum());
            }
        }
        let ticks = self.sure_ticks..self.inputs[self.seat].len();
        if !was_right || self.guesses.len() != ticks.len() {
            (self.shown, self.guesses) = (self.sure.clone(), VecDeque::new());
            ticks.for_each(|tick| drop(self.show(tick)));
        }
    }

    pub fn packet(&self) -> Inputs<S::Input> {
        let run = |seat: usize| {
            let first = self.their_counts[seat].min(self.inputs[seat].len());
            (first, self.inputs[seat][first..].iter().take(MOST_SENT).copied().collect())
        };
        Inputs {
            life: self.life,
            answers: self.their_life,
            counts: self.inputs.each_ref().map(Vec::len),
            runs: [run(0), run(1)],
            check: self.checksums.iter().copied().enumerate().next_back(),
        }
    }

    /// Both seats' sure inputs, each pair with the number of ticks for which it was held.
    pub fn sure_inputs(&self) -> Vec<([S::Input; 2], usize)> {
        let pairs: Vec<_> = (0..self.sure_ticks).map(|tick| self.inputs_at(tick)).collect();
        pairs.chunk_by(PartialEq::eq).map(|run| (run[0], run.len())).collect()
    }

    /// Takes up a game from its [`Rollback::sure_inputs`]. Call it before anything else.
    pub fn resume(&mut self, runs: &[([S::Input; 2], usize)]) {
        let pairs = runs.iter().flat_map(|&(pair, ticks)| std::iter::repeat_n(pair, ticks));
        self.inputs = [0, 1].map(|seat| pairs.clone().take(MOST_RECOVERED).map(|pair| pair[seat]).collect());
        self.settle();
    }

    fn inputs_at(&self, tick: usize) -> [S::Input; 2] {
        self.inputs.each_ref().map(|inputs| inputs[tick])
    }

    /// The sure ticks from this one on, as many as a packet holds.
    pub fn footage(&self, first: usize) -> Footage<S::Input> {
        let inputs = (first..self.sure_ticks).take(MOST_SENT).map(|tick| self.inputs_at(tick)).collect();
        Footage { life: self.life, count: self.sure_ticks, first, inputs }
    }

    /// Takes in a packet that the other seat has signed.
    pub fn receive(&mut self, packet: Inputs<S::Input>) {
        // Inputs from before the other's reload are refused once it has been answered, as it will make new ones.
        if packet.life < self.their_life || self.fault.is_some() {
            return;
        } else if packet.life > self.their_life {
            (self.their_life, self.their_counts) = (packet.life, [0; 2]);
        }
        if packet.answers > self.life {
            self.fault = Some(Stall::Replaced);
        }
        if packet.answers != self.life {
            return;
        }
        // Another tab has played this seat further, and the other device has forgotten that tab in a reload.
        if self.first_played.is_some() && packet.counts[self.seat] > self.inputs[self.seat].len() {
            self.fault = Some(Stall::Replaced);
            return;
        }
        let is_recovering = !self.is_answered || self.inputs[self.seat].len() < self.their_counts[self.seat];
        for (seat, (first, run)) in packet.runs.into_iter().enumerate() {
            // The other may give this seat's inputs back after a reload, and at no other time.
            let most = match seat == self.seat {
                true if !is_recovering => self.inputs[seat].len(),
                true => MOST_RECOVERED,
                false => self.inputs[self.seat].len() + 2 * MOST_SENT,
            };
            if let Some(held) = self.inputs[seat].len().checked_sub(first) {
                let room = most.saturating_sub(self.inputs[seat].len()).min(MOST_SENT);
                self.inputs[seat].extend(run.into_iter().skip(held).take(room));
            }
            self.their_counts[seat] = self.their_counts[seat].max(packet.counts[seat].min(most));
        }
        self.is_answered = true;
        self.settle();
        if packet
            .check
            .is_some_and(|(index, theirs)| self.checksums.get(index).is_some_and(|&ours| ours != theirs))
        {
            self.fault = Some(Stall::Diverged);
        }
    }
}
