//! What the positions already read in a block say about the next one.

use super::index::{Entry, HAND, PLACES};
use super::walk::Walk;

/// Five pieces vary their places within a block, and each is called an axis.
pub const AXES: usize = 5;
/// The plies recorded when there is no such position. It cannot be confused with a value, because a win in
/// 1 is never stored.
pub const NOTHING: u8 = 1;

/// The latest, worst and best plies among the earlier positions that differ from the present one in a
/// single piece.
#[derive(Clone, Copy)]
pub struct Line {
    /// At the start of a line this still holds the plies from the line before, which is a similar position.
    pub latest: u8,
    pub worst: u8,
    pub best: u8,
    /// The places of the earlier pieces. A change in them means that a new line has begun.
    prefix: u16,
}

pub struct Neighbours {
    /// For each piece, a line for each placing of the pieces after it.
    lines: Vec<Line>,
    starts: [usize; AXES],
    /// What a piece's place adds to the index of an earlier piece's line.
    offsets: [[usize; PLACES]; AXES],
    /// The present position's lines, and its prefix for each.
    present: [(usize, u16); AXES],
}

impl Neighbours {
    pub fn new(walk: &Walk) -> Self {
        let (mut starts, mut offsets) = ([0; AXES], [[0; PLACES]; AXES]);
        let (mut count, mut size) = (0, 1);
        for axis in (0..AXES).rev() {
            starts[axis] = count;
            count += size;
            let stride = std::mem::take(&mut size);
            for place in (0..=HAND).filter(|place| walk.allowed[axis + 1] >> place & 1 != 0) {
                offsets[axis][usize::from(place)] = size;
                size += stride;
            }
        }
        let empty = Line { latest: NOTHING, worst: NOTHING, best: NOTHING, prefix: u16::MAX };
        Self { lines: vec![empty; count], starts, offsets, present: [(0, 0); AXES] }
    }

    #[inline(always)]
    pub fn go_to(&mut self, entry: &Entry) {
        let (mut later, mut prefix) = (0_usize, 0_u16);
        for (axis, mirror) in (0..AXES).zip((0..AXES).rev()) {
            self.present[axis].1 = prefix;
            prefix = prefix.wrapping_mul(PLACES as u16).wrapping_add(entry.tokens[axis + 1].place().into());
            self.present[mirror].0 = self.starts[mirror].wrapping_add(later);
            later = later.wrapping_add(self.offsets[mirror][usize::from(entry.tokens[mirror + 1].place())]);
        }
    }

    #[inline(always)]
    pub fn line(&self, axis: usize) -> Line {
        self.lines[self.present[axis].0]
    }

    #[inline(always)]
    pub fn record(&mut self, plies: u8) {
        for &(index, prefix) in &self.present {
            let line = &mut self.lines[index];
            let is_new = line.prefix != prefix;
            let worst =
                if is_new | (preference(plies) < preference(line.worst)) { plies } else { line.worst };
            let best = if is_new | (preference(plies) > preference(line.best)) { plies } else { line.best };
            *line = Line { latest: plies, worst, best, prefix };
        }
    }
}

/// A sort key for plies that orders them as their values are ordered. It is computed without a branch.
#[inline(always)]
fn preference(plies: u8) -> u8 {
    let moves = plies.wrapping_sub(1) / 2;
    moves ^ (plies % 2).wrapping_neg()
}
