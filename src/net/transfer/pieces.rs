//! A backup in pieces. The receiver orders a few that it lacks at a time, so it sets the pace and mends any loss.

use serde::{Deserialize, Serialize};

use crate::play::saves::backup::MAX_BYTES;

const PIECE_BYTES: usize = 16 * 1024;
const PIECES_IN_ORDER: usize = 8;
/// When no piece has come for this many milliseconds, those still awaited count as lost.
const LOST_AFTER: u64 = 2000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Order {
    /// The sender fills each order once, however often it hears it.
    number: u32,
    /// How many pieces the receiver has, for the sender to show.
    held: usize,
    wanted: Vec<usize>,
}

fn share(held: usize, length: usize) -> f32 {
    (held as f32 / length.div_ceil(PIECE_BYTES).max(1) as f32).min(1.0)
}

pub struct Outgoing {
    pub summary: String,
    pub bytes: Vec<u8>,
    /// The latest order, with the pieces that have yet to be sent for it.
    order: Order,
}

impl Outgoing {
    pub fn new(summary: String, bytes: Vec<u8>) -> Self {
        Self { summary, bytes, order: Order::default() }
    }

    pub fn take_order(&mut self, mut order: Order) {
        if order.number > self.order.number {
            order.wanted.truncate(PIECES_IN_ORDER);
            self.order = order;
        }
    }

    /// The pieces to send now, each with its index.
    pub fn take_due(&mut self) -> Vec<(usize, Vec<u8>)> {
        let piece = |index| Some((index, self.bytes.chunks(PIECE_BYTES).nth(index)?.to_vec()));
        self.order.wanted.drain(..).filter_map(piece).collect()
    }

    pub fn progress(&self) -> f32 {
        share(self.order.held, self.bytes.len())
    }
}

pub struct Incoming {
    pub summary: String,
    length: usize,
    pieces: Vec<Option<Vec<u8>>>,
    pub order: Order,
    /// When the last piece came, or the last order was made.
    moved_at: u64,
}

impl Incoming {
    /// There is none for more than a backup may hold.
    pub fn new(summary: String, length: usize) -> Option<Self> {
        let pieces = (length <= MAX_BYTES).then(|| vec![None; length.div_ceil(PIECE_BYTES)])?;
        Some(Self { summary, length, pieces, order: Order::default(), moved_at: 0 })
    }

    pub fn add(&mut self, index: usize, bytes: Vec<u8>, now: u64) {
        if let Some(place @ None) = self.pieces.get_mut(index)
            && bytes.len() == PIECE_BYTES.min(self.length - index * PIECE_BYTES)
        {
            (*place, self.moved_at) = (Some(bytes), now);
        }
    }

    fn missing(&self) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(|&index| self.pieces[index].is_none())
    }

    fn held(&self) -> usize {
        self.pieces.iter().flatten().count()
    }

    /// Makes a new order if the last has been filled or lost, and returns whether it did.
    pub fn reorder(&mut self, now: u64) -> bool {
        let is_filled = self.order.wanted.iter().all(|&index| self.pieces[index].is_some());
        let is_due = (is_filled || now >= self.moved_at + LOST_AFTER) && self.missing().next().is_some();
        if is_due {
            let wanted = self.missing().take(PIECES_IN_ORDER).collect();
            self.order = Order { number: self.order.number + 1, held: self.held(), wanted };
            self.moved_at = now;
        }
        is_due
    }

    /// All the bytes, once no piece is missing.
    pub fn whole(&self) -> Option<Vec<u8>> {
        let pieces: Option<Vec<&[u8]>> = self.pieces.iter().map(Option::as_deref).collect();
        pieces.map(|pieces| pieces.concat())
    }

    pub fn progress(&self) -> f32 {
        share(self.held(), self.length)
    }
}
