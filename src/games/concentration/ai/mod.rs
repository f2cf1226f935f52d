//! The computer's seats. They are given a [`View`], and so know only cards that were shown.

mod fading;
mod habits;
mod memory;
mod stock;
mod table;

pub use self::memory::Memory;
use self::stock::Stock;
use self::table::Plan;
pub use self::table::SharedTable;
use super::rules::{Kind, Place, Rival, View};
use crate::play::{Rng, Step, Thinker};

/// Who is thinking. Use one throughout a game, or the computer's memories will come and go.
#[derive(Clone, Copy)]
pub struct Mind {
    pub rival: Rival,
    pub seed: u64,
    /// How many cards lie in a row, for the habits that depend on where a card is. It is at least 1.
    pub columns: usize,
}

/// What is left of a sighting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trace {
    Sharp,
    /// Remembered at this many places on in deal order.
    Blurred(isize),
    Forgotten,
}

/// Chooses the next flip for the seat to move, in a game that is not over.
///
/// The choice follows from the view and the mind alone, so a reloaded game goes on as it would have.
pub struct Opponent {
    view: View,
    rival: Rival,
    memory: Memory,
    rng: Rng,
    table: SharedTable,
}

impl Opponent {
    pub fn new(view: &View, mind: Mind, table: &SharedTable) -> Self {
        Self {
            view: view.clone(),
            rival: mind.rival,
            memory: Memory::recall(view, mind),
            rng: Purpose::Choice.rng(mind.seed, view, view.flips()),
            table: table.clone(),
        }
    }

    /// The flip that exact play makes, once the table reaches this far.
    fn exact(&mut self, nodes: u32) -> Step<Place> {
        let (stock, states) = Stock::of(&self.view);
        let mut table = self.table.borrow_mut();
        if !table.extend_to(&stock, self.view.seats(), nodes) {
            return Step::Working;
        }
        let plan = match self.first_kind() {
            None => table.first_flip(&stock).1,
            Some(kind) => table.second_flip(&stock, states[kind.index()], self.first_is_fresh()).1,
        };
        drop(table);
        Step::Done(self.flip(match plan {
            Plan::Collect(state) => self.memory.pairs().find(|&(_, kind)| states[kind.index()] == state),
            Plan::Match => self.mate(),
            Plan::Explore => None,
            Plan::Repeat => self.other_kind(),
        }))
    }

    /// What anybody does: take a pair in mind, or try a card that is not.
    fn plain(&mut self) -> Place {
        self.flip(if self.view.first_up().is_some() { self.mate() } else { self.memory.pairs().next() })
    }

    /// The play that par counts: known pairs wait until nothing is left to explore.
    fn alone(&mut self) -> Place {
        let explore = self.view.first_up().is_none() && self.memory.unknown().next().is_some();
        if explore { self.flip(None) } else { self.plain() }
    }

    fn first_kind(&self) -> Option<Kind> {
        Some(self.view.sighting(self.view.first_up()?)?.face.kind())
    }

    /// Whether this turn has already shown an unseen card.
    fn first_is_fresh(&self) -> bool {
        self.view.first_up().and_then(|first| self.view.sighting(first)).is_some_and(|seen| seen.times == 1)
    }

    fn mate(&self) -> Option<(Place, Kind)> {
        self.memory.known().find(|&(_, kind)| Some(kind) == self.first_kind())
    }

    /// A known card that does not match: the one shown last, so as to remind the others of least.
    fn other_kind(&self) -> Option<(Place, Kind)> {
        let others = self.memory.known().filter(|&(_, kind)| Some(kind) != self.first_kind());
        others.max_by_key(|&(place, _)| self.view.sighting(place).map(|seen| seen.flip))
    }

    /// The known card if there is one, or else an unknown one by lot.
    fn flip(&mut self, known: Option<(Place, Kind)>) -> Place {
        let unknown: Vec<Place> = self.memory.unknown().collect();
        let choice = known.map(|(place, _)| place).or_else(|| self.rng.pick(&unknown).copied());
        choice.or_else(|| Some(self.memory.known().next()?.0)).expect("the game is not over")
    }
}

impl Thinker for Opponent {
    type Answer = Place;

    fn step(&mut self, nodes: u32) -> Step<Place> {
        match (self.rival, self.view.seats()) {
            (Rival::Perfect, 1) => Step::Done(self.alone()),
            (Rival::Perfect, _) => self.exact(nodes),
            _ => Step::Done(self.plain()),
        }
    }
}

/// What a draw is for. Each purpose, seat and flip has a stream of its own.
#[derive(Clone, Copy)]
enum Purpose {
    Choice,
    Memory,
}

impl Purpose {
    fn rng(self, seed: u64, view: &View, flip: usize) -> Rng {
        Rng::stream(seed, (flip as u64) << 16 | (view.to_move().index() as u64) << 8 | self as u64)
    }
}
