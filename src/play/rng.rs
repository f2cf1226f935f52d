//! The one source of chance.

use quad_rand::RandGenerator;

/// A seeded stream that is the same natively and in wasm. Links depend on it, so it never changes.
///
/// quad-rand's own `shuffle` and `gen_range` are biased, so only its raw numbers are used. Its
/// generator cannot be cloned, so each draw seeds one afresh from a key and a counter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng {
    key: u64,
    draws: u64,
}

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self { key: scramble(seed), draws: 0 }
    }

    /// One of many unrelated streams from one seed: for each game of a series, or each purpose.
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self::new(scramble(seed) ^ scramble(!stream))
    }

    pub fn next_u32(&mut self) -> u32 {
        self.draws += 1;
        let generator = RandGenerator::new();
        generator.srand(scramble(self.key.wrapping_add(self.draws.wrapping_mul(GOLDEN_RATIO))));
        generator.rand()
    }

    pub fn next_u64(&mut self) -> u64 {
        u64::from(self.next_u32()) << 32 | u64::from(self.next_u32())
    }

    /// An even choice from `0..bound`, for a bound from 1 to `u32::MAX`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).expect("the bound fits 32 bits");
        let whole_rounds = u32::MAX - u32::MAX % bound;
        loop {
            let draw = self.next_u32();
            if draw < whole_rounds {
                return (draw % bound) as usize;
            }
        }
    }

    /// An even choice from `0.0..1.0`.
    pub fn unit(&mut self) -> f32 {
        (self.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    /// Fisher–Yates: every order is equally likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

/// The SplitMix64 finaliser, so that neighbouring seeds share nothing.
fn scramble(value: u64) -> u64 {
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_pinned() {
        let mut rng = Rng::new(7);
        assert_eq!(
            [rng.next_u32(), rng.next_u32(), Rng::stream(7, 1).next_u32()],
            [1756033631, 2548647620, 1907697182]
        );
    }

    #[test]
    fn every_order_of_three_is_equally_likely() {
        let mut counts = std::collections::BTreeMap::new();
        for seed in 0..60_000 {
            let mut items = [0, 1, 2];
            Rng::new(seed).shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (9_700..10_300).contains(count)), "{counts:?}");
    }
}
