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
    pub best: Move,
    /// A proven result counts its plies from this position.
    pub score: Score,
    pub depth: i8,
    pub bound: Bound,
    /// Whether the search that made this entry used no reductions or pruning.
    pub is_thorough: bool,
}

/// A hash table in which a new entry always replaces the old one in its slot.
pub struct TranspositionTable {
    /// Each entry with its position's key.
    slots: Vec<(u64, Entry)>,
    bits: u32,
}

impl TranspositionTable {
    /// A table of `2^bits` slots, which [`TranspositionTable::grow`] must fill before use.
    pub fn new(bits: u32) -> Self {
        Self { slots: Vec::with_capacity(1 << bits), bits }
    }

    /// Clears up to `count` more slots, and says whether there were any left to clear. Touching
    /// megabytes of fresh memory at once would stall a frame.
    pub fn grow(&mut self, count: usize) -> bool {
        let missing = (1 << self.bits) - self.slots.len();
        let blank = Entry {
            best: Move::NONE,
            score: Score::INFINITE,
            depth: 0,
            bound: Bound::AtMost,
            is_thorough: false,
        };
        self.slots.resize(self.slots.len() + missing.min(count), (0, blank));
        missing > 0
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let (stored, entry) = self.slots[self.slot(key)];
        (stored == key).then_some(entry)
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let slot = self.slot(key);
        self.slots[slot] = (key, entry);
    }

    fn slot(&self, key: u64) -> usize {
        (key >> (u64::BITS - self.bits)) as usize
    }
}
