//! Finds the unit on a square quickly.

use super::{Level, Square, UnitId};

/// The squares of the standing units, packed 16 bits each. The solver most often asks who is on a square, and
/// this compares four units at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Places([u64; Level::MAX_UNITS / 4]);

impl Places {
    const LOW_BITS: u64 = 0x0001_0001_0001_0001;
    /// The square given to a unit that has left the board. No attack from any map can reach it.
    pub const NOWHERE: Square = Square::new(128, 128);
    pub const EMPTY: Self = Self([Self::pack(Self::NOWHERE) * Self::LOW_BITS; Level::MAX_UNITS / 4]);

    #[inline(always)]
    const fn pack(square: Square) -> u64 {
        (square.y as u64) << 8 | square.x as u64
    }

    #[inline(always)]
    pub fn set(&mut self, id: UnitId, square: Square) {
        let (word, shift) = (&mut self.0[usize::from(id.0 / 4)], id.0 % 4 * 16);
        *word = *word & !(0xFFFF << shift) | Self::pack(square) << shift;
    }

    #[inline(always)]
    pub fn find(&self, square: Square) -> Option<usize> {
        let (wanted, mut word) = (Self::pack(square) * Self::LOW_BITS, 0);
        while word < self.0.len() {
            // Subtracting 1 from every 16-bit lane turns on the top bit of a lane that was zero, which is a
            // match.
            let difference = self.0[word] ^ wanted;
            let zeros = difference.wrapping_sub(Self::LOW_BITS) & !difference & Self::LOW_BITS << 15;
            if zeros != 0 {
                return Some(4 * word + zeros.trailing_zeros() as usize / 16);
            }
            word += 1;
        }
        None
    }
}
