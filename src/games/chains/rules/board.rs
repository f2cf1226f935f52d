//! One player's field and the course of their turn, apart from the steering.

use super::field::{Cell, Chain, Fall, Field, Pop};
use super::garbage::{PendingGarbage, drop_garbage};
use super::{ALL_CLEAR_GARBAGE, BoardEvent, Pair, Placement, Queue, Skyline, is_lost, place, timing};
use crate::play::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The countdown before a round is running.
    Ready,
    /// The next pair is on its way in.
    Appearing,
    Steering,
    /// One blob of a horizontal pair is falling on its own.
    Splitting,
    Bouncing,
    Popping,
    /// What was above a pop is falling.
    Collapsing,
    /// Garbage is falling.
    GarbageFalling,
    /// The round is over.
    Ended,
}

/// What a board tells the match when one of its phases ends.
#[derive(Clone, Copy, Default)]
pub(super) struct PhaseOutcome {
    pub sent: u32,
    /// Nothing more will pop this turn.
    pub settled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    field: Field,
    phase: Phase,
    elapsed: u32,
    duration: Option<u32>,
    falls: Vec<Fall>,
    pop: Option<Pop>,
    pair: Option<Pair>,
    next: [Pair; 2],
    placed: u32,
    chain: Chain,
    best_chain: Chain,
    score: u64,
    carry: u32,
    all_clear: bool,
    garbage_fell: bool,
    lost: bool,
    rng: Rng,
    pub(super) waiting: PendingGarbage,
    pub(super) wins: u8,
}

impl Board {
    /// The field at this tick. Falling cells are already where they will land, and popping cells are still in
    /// it.
    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The ticks since the phase began.
    pub fn elapsed(&self) -> u32 {
        self.elapsed
    }

    /// The ticks that the phase lasts. Steering and the end of a match have no set length.
    pub fn duration(&self) -> Option<u32> {
        self.duration
    }

    /// How far the phase has got, from 0 to 1.
    pub fn progress(&self, blend: f32) -> f32 {
        self.duration.map_or(0.0, |ticks| ((self.elapsed as f32 + blend) / ticks.max(1) as f32).min(1.0))
    }

    /// What is falling or bouncing now. A blob that locked in place falls no rows.
    pub fn falls(&self) -> &[Fall] {
        &self.falls
    }

    /// The link of the chain that is popping.
    pub fn pop(&self) -> Option<&Pop> {
        self.pop.as_ref()
    }

    /// The pair that is appearing or being steered.
    pub fn pair(&self) -> Option<Pair> {
        self.pair
    }

    pub fn next(&self) -> [Pair; 2] {
        self.next
    }

    /// The pairs locked this round.
    pub fn placed(&self) -> u32 {
        self.placed
    }

    /// This turn's chain so far.
    pub fn chain(&self) -> Chain {
        self.chain
    }

    /// The longest chain of the match.
    pub fn best_chain(&self) -> Chain {
        self.best_chain
    }

    /// This round's score. A pair's soft-drop points join it when the pair locks.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The points that have not yet made garbage.
    pub fn carry(&self) -> u32 {
        self.carry
    }

    /// Whether the next chain has an all clear's bonus coming.
    pub fn has_all_clear(&self) -> bool {
        self.all_clear
    }

    /// All the garbage above this player.
    pub fn waiting(&self) -> u32 {
        self.waiting.ready + self.waiting.building
    }

    /// The waiting garbage whose chain has ended, which may therefore fall.
    pub fn ready_garbage(&self) -> u32 {
        self.waiting.ready
    }

    pub fn has_lost(&self) -> bool {
        self.lost
    }

    /// The rounds won.
    pub fn wins(&self) -> u8 {
        self.wins
    }
}

impl Board {
    /// A board at the start of a round, which keeps the match's tallies from the round before.
    pub(super) fn new(field: Field, queue: &Queue, rng: Rng, before: Option<&Self>) -> Self {
        Self {
            field,
            phase: Phase::Ready,
            elapsed: 0,
            duration: Some(timing::READY),
            falls: Vec::new(),
            pop: None,
            pair: None,
            next: [queue.pair(0), queue.pair(1)],
            placed: 0,
            chain: Chain::default(),
            best_chain: before.map_or_else(Chain::default, Self::best_chain),
            score: 0,
            carry: 0,
            all_clear: false,
            garbage_fell: false,
            lost: false,
            rng,
            waiting: PendingGarbage::default(),
            wins: before.map_or(0, Self::wins),
        }
    }

    pub(super) fn remaining(&self) -> Option<u32> {
        self.duration.map(|ticks| ticks - self.elapsed)
    }

    pub(super) fn pass(&mut self, ticks: u32) {
        self.elapsed += ticks;
    }

    fn enter(&mut self, phase: Phase, duration: Option<u32>) {
        (self.phase, self.elapsed, self.duration) = (phase, 0, duration);
    }

    pub(super) fn lock(&mut self, placement: Placement, drop_points: u32, events: &mut Vec<BoardEvent>) {
        let pair = self.pair.take().expect("a pair is being steered");
        let skyline = Skyline::of(&self.field);
        let pose = skyline.resting(placement);
        let blobs = [(pair.pivot, pose.pivot), (pair.partner, pose.partner())];
        self.falls = (blobs.into_iter().zip(skyline.landing(placement)))
            .filter(|&(_, end)| self.field.contains(end))
            .map(|((colour, at), end)| Fall {
                cell: Cell::Blob(colour),
                column: at.column,
                from: at.row,
                to: end.row,
            })
            .collect();
        self.field = place(&self.field, pair, placement);
        self.placed += 1;
        self.score += u64::from(drop_points);
        self.carry += drop_points;
        events.push(BoardEvent::Locked(pair, pose));
        self.fall(Phase::Splitting, events);
    }

    /// Whether the present falls follow a pop, and so go at a steady speed.
    pub(super) fn is_collapse(&self) -> bool {
        self.chain.length > 0
    }

    pub(super) fn fall_ticks(&self, fall: Fall) -> u32 {
        let rows = fall.rows();
        if self.is_collapse() {
            timing::COLLAPSE * u32::from(rows)
        } else {
            timing::FREE_FALL[usize::from(rows)]
        }
    }

    fn fall(&mut self, phase: Phase, events: &mut Vec<BoardEvent>) {
        match self.falls.iter().map(|&fall| self.fall_ticks(fall)).max() {
            Some(ticks) if ticks > 0 => self.enter(phase, Some(ticks)),
            _ => self.bounce(events),
        }
    }

    fn bounce(&mut self, events: &mut Vec<BoardEvent>) {
        events.push(BoardEvent::Bounced);
        self.enter(Phase::Bouncing, Some(timing::BOUNCE));
    }

    /// Moves on from a phase whose time is up. `rate` is `None` in solo play, where no garbage is made.
    pub(super) fn finish_phase(&mut self, rate: Option<u32>, events: &mut Vec<BoardEvent>) -> PhaseOutcome {
        match self.phase {
            Phase::Ready => return PhaseOutcome { sent: 0, settled: true },
            Phase::Appearing => {
                events.extend(self.pair.map(BoardEvent::Appeared));
                self.enter(Phase::Steering, None);
            }
            Phase::Splitting | Phase::Collapsing | Phase::GarbageFalling => self.bounce(events),
            Phase::Bouncing => return self.next_link(rate, events),
            Phase::Popping => {
                let pop = self.pop.take().expect("a link is showing");
                (self.field, self.falls) = (pop.after, pop.falls);
                if self.falls.is_empty() {
                    return self.next_link(rate, events);
                }
                self.fall(Phase::Collapsing, events);
            }
            Phase::Steering | Phase::Ended => {}
        }
        PhaseOutcome::default()
    }

    fn next_link(&mut self, rate: Option<u32>, events: &mut Vec<BoardEvent>) -> PhaseOutcome {
        self.falls.clear();
        let Some(pop) = self.field.pop(self.chain.length + 1) else {
            if self.chain.length > 0 {
                events.push(BoardEvent::ChainEnded(std::mem::take(&mut self.chain)));
                self.all_clear = self.field.is_empty();
                events.extend(self.all_clear.then_some(BoardEvent::AllClear));
            }
            return PhaseOutcome { sent: 0, settled: true };
        };
        let points = pop.score.points();
        self.chain = Chain { length: pop.number, score: self.chain.score + points };
        self.best_chain = self.best_chain.max(self.chain);
        self.score += u64::from(points);
        events.push(BoardEvent::Popped(Box::new(pop.clone())));
        self.pop = Some(pop);
        self.enter(Phase::Popping, Some(timing::POP));

        let bonus = if std::mem::take(&mut self.all_clear) { ALL_CLEAR_GARBAGE } else { 0 };
        let Some(rate) = rate else { return PhaseOutcome::default() };
        let made = (self.carry + points) / rate + bonus;
        self.carry = (self.carry + points) % rate;
        let offset = self.waiting.offset(made);
        events.extend((made > 0).then_some(BoardEvent::GarbageMade { offset, sent: made - offset }));
        PhaseOutcome { sent: made - offset, settled: false }
    }

    /// Ends a turn in which nothing more pops. Waiting garbage falls first, once a turn. After that the
    /// player either loses or gets the next pair.
    pub(super) fn end_turn(&mut self, queue: &Queue, events: &mut Vec<BoardEvent>) {
        if !std::mem::take(&mut self.garbage_fell) && self.waiting.ready > 0 {
            let count = self.waiting.release();
            self.garbage_fell = true;
            self.falls = drop_garbage(&mut self.field, count, &mut self.rng);
            events.push(BoardEvent::GarbageFell(count));
            self.fall(Phase::GarbageFalling, events);
        } else if is_lost(&self.field) {
            self.lost = true;
            events.push(BoardEvent::Lost);
        } else {
            let [pair, next @ ..] = queue.visible(self.placed);
            (self.pair, self.next) = (Some(pair), next);
            self.enter(Phase::Appearing, Some(timing::APPEAR));
        }
    }

    /// Stops the board. After the last round of a match, the ended phase lasts for ever.
    pub(super) fn end_round(&mut self, is_last: bool) {
        (self.pair, self.pop) = (None, None);
        self.falls.clear();
        self.enter(Phase::Ended, (!is_last).then_some(timing::INTERVAL));
    }
}
