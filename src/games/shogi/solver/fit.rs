//! Fitting the model's weights to a sample of the solved positions, by logistic regression.

use super::Progress;
use super::placement::Distances;
use super::threads::{in_parallel, stage};
use crate::games::shogi::tablebase::FileId;
use crate::games::shogi::tablebase::context::{Context, ContextReader};
use crate::games::shogi::tablebase::index::Block;
use crate::games::shogi::tablebase::model::{
    CHANCE_BITS, QUESTIONS, Question, ROWS, WEIGHT_BIAS, chance, spell,
};
use crate::play::Rng;

/// The sample takes every third position of every seventh block.
const POSITION_SAMPLING: usize = 3;
const BLOCK_SAMPLING: usize = 7;
/// While they are fitted, weights have this many bits after the point.
const FRACTION_BITS: u32 = 16;
/// A weight moves by the error in the predicted chance times a learning rate. The rate is in 256ths, and
/// falls steadily from the first value to the last.
const FIRST_RATE: usize = 80;
const LAST_RATE: usize = 4;

/// The bytes of the model. They depend on nothing but the distances.
pub fn fit(distances: &Distances, progress: Progress) -> Vec<u8> {
    let blocks = FileId::all().flat_map(FileId::blocks).step_by(BLOCK_SAMPLING);
    let samples = in_parallel(blocks, &stage(progress, 0.0, 0.4), |block| sample(distances, block));
    let mut samples: Vec<(Context, u8)> = samples.into_iter().flatten().collect();
    Rng::new(0).shuffle(&mut samples);
    let mut weights = vec![[0_i32; QUESTIONS]; ROWS];
    for (done, (context, plies)) in samples.iter().enumerate() {
        if done.is_multiple_of(1 << 16) {
            stage(progress, 0.4, 1.0)(done as f32 / samples.len() as f32);
        }
        let rate = (FIRST_RATE - (FIRST_RATE - LAST_RATE) * done / samples.len()) as i32;
        let mut sums = [0_i32; QUESTIONS];
        for &row in &context.rows {
            add(&mut sums, &weights[usize::from(row)]);
        }
        let mut changes = [0; QUESTIONS];
        spell(context, *plies, |Question { kind, hints, is_yes }| {
            let log_odds =
                hints.iter().fold(sums[kind] + changes[kind], |sum, &row| sum + weights[row][kind]);
            let error = (i32::from(is_yes) << CHANCE_BITS) - chance(rounded(log_odds)) as i32;
            let change = (error * rate) >> 8;
            hints.iter().for_each(|&row| weights[row][kind] += change);
            changes[kind] += change;
            is_yes
        });
        for &row in &context.rows {
            add(&mut weights[usize::from(row)], &changes);
        }
    }
    weights.as_flattened().iter().map(|&weight| (rounded(weight) + WEIGHT_BIAS).clamp(0, 255) as u8).collect()
}

#[inline]
fn add(sums: &mut [i32; QUESTIONS], row: &[i32; QUESTIONS]) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum = sum.wrapping_add(*weight));
}

fn rounded(weight: i32) -> i32 {
    (weight + (1 << (FRACTION_BITS - 1))) >> FRACTION_BITS
}

fn sample(distances: &Distances, block: Block) -> Vec<(Context, u8)> {
    let mut reader = ContextReader::new(block);
    let positions = std::iter::from_fn(|| {
        let (entry, context) = reader.advance()?;
        let plies = distances.get(&entry);
        reader.record(plies);
        Some((context, plies))
    });
    positions.step_by(POSITION_SAMPLING).collect()
}
