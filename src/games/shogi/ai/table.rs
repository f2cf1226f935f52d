//! The transposition table: what earlier visits learnt about a position.

use super::Score;
use crate::games::shogi::rules::Move;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// The bits of the key that did not choose the slot.
    check: u32,
    pub best: Move,
    /// A proven result counts its plies from this position.
    pub score: Score,
    pub depth: i8,
    pub bound: Bound,
}

pub struct Table {
    entries: Vec<Entry>,
    bits: u32,
}

impl Table {
    /// A table of `2^bits` entries, which [`Table::grow`] must fill before use.
    pub fn new(bits: u32) -> Self {
        Self { entries: Vec::with_capacity(1 << bits), bits }
    }

    /// Clears up to `count` more entries, and says whether there were any left to clear. Touching
    /// megabytes of fresh memory at once would stall a frame.
    pub fn grow(&mut self, count: usize) -> bool {
        let missing = (1 << self.bits) - self.entries.len();
        let blank =
            Entry { check: 0, best: Move::NONE, score: Score::INFINITE, depth: 0, bound: Bound::AtMost };
        self.entries.resize(self.entries.len() + missing.min(count), blank);
        missing > 0
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let entry = self.entries[self.slot(key)];
        (entry.check == key as u32).then_some(entry)
    }

    #[inline]
    pub fn put(&mut self, key: u64, best: Move, score: Score, depth: i8, bound: Bound) {
        let slot = self.slot(key);
        self.entries[slot] = Entry { check: key as u32, best, score, depth, bound };
    }

    fn slot(&self, key: u64) -> usize {
        (key >> (u64::BITS - self.bits)) as usize
    }
}
