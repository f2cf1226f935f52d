//! A binary arithmetic coder.

use super::model::CHANCE_BITS;

/// The 32-bit numbers that the answers so far leave possible.
#[derive(Clone, Copy)]
pub struct Interval {
    pub low: u32,
    high: u32,
}

impl Interval {
    pub const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// Splits the interval by the chance of a yes, and returns the greatest number that means yes.
    #[inline(always)]
    pub fn split(self, chance: u32) -> u32 {
        let width = u64::from(self.high.wrapping_sub(self.low));
        self.low.wrapping_add(((width * u64::from(chance)) >> CHANCE_BITS) as u32)
    }

    /// Keeps one side of a split, and passes on each leading byte that this settles.
    #[inline(always)]
    pub fn narrow(&mut self, split: u32, is_yes: bool, mut settled: impl FnMut(u8)) {
        (self.low, self.high) = if is_yes { (self.low, split) } else { (split.wrapping_add(1), self.high) };
        while (self.low ^ self.high) >> 24 == 0 {
            settled((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
    }
}

pub struct Decoder {
    interval: Interval,
    number: u32,
    bytes: std::vec::IntoIter<u8>,
}

impl Decoder {
    /// Past the end of its bytes the decoder reads this, which lets the encoder finish with just the top
    /// byte of its lowest number.
    const PADDING: u8 = 0xff;

    pub fn new(bytes: Vec<u8>) -> Self {
        let mut bytes = bytes.into_iter();
        let number = u32::from_be_bytes([(); 4].map(|()| bytes.next().unwrap_or(Self::PADDING)));
        Self { interval: Interval::WHOLE, number, bytes }
    }

    #[inline(always)]
    pub fn answer(&mut self, chance: u32) -> bool {
        let split = self.interval.split(chance);
        let is_yes = self.number <= split;
        self.interval.narrow(split, is_yes, |_| {
            self.number = self.number << 8 | u32::from(self.bytes.next().unwrap_or(Self::PADDING));
        });
        is_yes
    }
}
