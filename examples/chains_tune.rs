//! Tunes the weights of the Chains builder by self-play, and prints them for `ai/weights.rs`.
//!
//! ```sh
//! cargo run --release --no-default-features --example chains_tune -- STEPS [WIDTH] [SEED]
//! ```
//!
//! A whole game is too slow and too noisy a sample. The weights only ever rank the fields of a beam
//! whose pairs are given, so a sample is one narrow beam through a whole queue, scored by the best
//! chain that it fires. Each step tries one random change and its opposite on the same queue, and
//! moves toward the better (SPSA).

use goraku::games::chains::ai::{Adviser, Style, Weights};
use goraku::games::chains::rules::field::Field;
use goraku::games::chains::rules::{Colours, Pair, Queue};
use goraku::play::{Rng, Thinker};

/// Enough pairs to fill the field, and a few to spare.
const PAIRS: u32 = 40;
/// The share of its reach that a weight moves for a point of difference, at the first and last step.
const RATES: (f64, f64) = (1.2e-6, 0.2e-6);
const REPORTS: u64 = 10;

fn sample(seed: u64, width: usize, weights: Weights) -> f64 {
    let queue = Queue::new(seed, Colours::Four);
    let pairs: Vec<Pair> = (0..PAIRS).map(|index| queue.pair(index)).collect();
    let style = Style { weights, ..Style::new(width, pairs.len(), 1, u32::MAX) };
    let advice = Adviser::with_style(&Field::default(), &pairs, Colours::Four, style).finish();
    advice.and_then(|advice| advice.aim).map_or(0.0, |aim| aim.chain.score.into())
}

/// The present weights, each moved by so many of its reaches.
fn moved(offsets: impl Iterator<Item = f64>) -> Weights {
    let mut weights = Weights::TUNED;
    for ((_, reach, weight), offset) in weights.named().into_iter().zip(offsets) {
        *weight += (f64::from(reach) * offset).round() as i32;
    }
    weights
}

fn main() -> Result<(), std::num::ParseIntError> {
    let argument =
        |place: usize, default: u64| std::env::args().nth(place).map_or(Ok(default), |text| text.parse());
    let (steps, width, seed) = (argument(1, 10_000)?, argument(2, 8)? as usize, argument(3, 0)?);
    let mut rng = Rng::new(seed);
    let mut offsets = vec![0.0; { Weights::TUNED }.named().len()];
    let (batch, mut sum) = (steps.div_ceil(REPORTS), 0.0);
    for step in 1..=steps {
        let signs: Vec<f64> = offsets.iter().map(|_| if rng.chance(0.5) { 1.0 } else { -1.0 }).collect();
        let queue = rng.next_u64();
        let [plus, minus] = [1.0, -1.0].map(|way| {
            sample(queue, width, moved(offsets.iter().zip(&signs).map(|(offset, sign)| offset + way * sign)))
        });
        let rate = RATES.0 + (RATES.1 - RATES.0) * step as f64 / steps as f64;
        offsets.iter_mut().zip(&signs).for_each(|(offset, sign)| *offset += rate * (plus - minus) * sign);
        sum += (plus + minus) / 2.0;
        if step % batch == 0 {
            let mean = std::mem::take(&mut sum) / batch as f64;
            println!("step {step}, mean {mean:.0}: {:?}", moved(offsets.iter().copied()));
        }
    }
    Ok(())
}
