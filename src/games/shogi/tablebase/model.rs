//! The odds of a value, given its context.
//!
//! A value is spelt as answers to questions: is it a win? if not, a draw? is it the shortest
//! distance left? The log-odds of a yes are a sum of one weight from each clue's row. The solver
//! fits the weights, and all the arithmetic is in integers so that every device agrees.

use super::context::{self, AXES, CLUES, Context};

/// Distances from this many moves on share their weights.
const DISTANCES: usize = 11;
/// The weights in a row: one for each kind of question.
pub const QUESTIONS: usize = 2 + 2 * DISTANCES;
/// Three more clues change with the question: which neighbours have the distance asked about,
/// the next one, and one already ruled out.
const HINTS: usize = 3;
pub const ROWS: usize = context::ROWS + (HINTS << AXES);

/// A weight is a byte, with this much added. 32 units multiply the odds by e.
pub const WEIGHT_BIAS: i32 = 128;
const MAX_LOG_ODDS: i32 = 288;
/// Chances are out of 2 to this power.
pub const CHANCE_BITS: u32 = 16;

/// One question about a value.
#[derive(Clone, Copy)]
pub struct Question {
    pub kind: usize,
    pub hints: [usize; HINTS],
    /// The value being written makes this the answer. A reader ignores it.
    pub is_yes: bool,
}

/// Asks the questions that spell `plies`, and returns the plies that the answers spell.
#[inline]
pub fn spell(context: &Context, plies: u8, mut answer: impl FnMut(Question) -> bool) -> u8 {
    let mut ask = |kind, [a, b, c]: [usize; HINTS], is_yes| {
        let hints = [context::ROWS + a, context::ROWS + (1 << AXES) + b, context::ROWS + (2 << AXES) + c];
        answer(Question { kind, hints, is_yes })
    };
    let mut bytes = [u8::MAX; 8];
    bytes[..AXES].copy_from_slice(&context.neighbours);
    let neighbours = u64::from_le_bytes(bytes);
    let (wins, draws) = (gather(neighbours), matching(neighbours, 0));
    let (mut distance, first_kind) = if ask(0, [wins, draws, 0], plies % 2 == 1) {
        (3, 2)
    } else if ask(1, [wins, draws, 0], plies == 0) {
        return 0;
    } else {
        (2, 2 + DISTANCES)
    };
    let (mut same, mut passed) = (matching(neighbours, distance), 0);
    while distance < u8::MAX - 2 {
        let kind = first_kind + usize::from(distance / 2 - 1).min(DISTANCES - 1);
        let next = matching(neighbours, distance + 2);
        if ask(kind, [same, next, passed], plies == distance) {
            break;
        }
        (distance, same, passed) = (distance + 2, next, passed | same);
    }
    distance
}

const LOW_BITS: u64 = 0x01_0101_0101;

/// The lowest bit of each neighbour's byte.
#[inline]
fn gather(bytes: u64) -> usize {
    ((bytes & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize % (1 << AXES)
}

/// Which neighbours have this value, as bits.
#[inline]
fn matching(neighbours: u64, plies: u8) -> usize {
    const SEVENS: u64 = 0x7f * LOW_BITS;
    let differences = neighbours ^ LOW_BITS.wrapping_mul(plies.into());
    gather(!((differences & SEVENS).wrapping_add(SEVENS) | differences) >> 7)
}

/// The logistic function.
#[inline]
pub fn chance(log_odds: i32) -> u32 {
    static CHANCES: [u16; MAX_LOG_ODDS as usize + 1] = {
        /// e to the power of -1/32, out of 2 to the 31.
        const DECAY: u64 = 2_081_412_521;
        let (mut chances, mut odds, mut index) = ([0; MAX_LOG_ODDS as usize + 1], 1 << 31, 0);
        while index < chances.len() {
            chances[index] = ((odds << CHANCE_BITS) / (odds + (1 << 31))) as u16;
            odds = (odds * DECAY) >> 31;
            index += 1;
        }
        chances
    };
    let lesser = u32::from(CHANCES[log_odds.unsigned_abs().min(MAX_LOG_ODDS as u32) as usize]);
    if log_odds < 0 { lesser } else { (1 << CHANCE_BITS) - lesser }
}

/// A row's weights, four to a word, so that rows add quickly without SIMD.
type Row = [u64; QUESTIONS / 4];

pub struct Model(Vec<Row>);

impl Model {
    pub const BYTES: usize = ROWS * QUESTIONS;

    pub fn new(weights: &[u8]) -> Self {
        let mut rows = vec![Row::default(); ROWS];
        for (word, four) in rows.as_flattened_mut().iter_mut().zip(weights.chunks(4)) {
            *word = four.iter().rev().fold(0, |word, &weight| word << 16 | u64::from(weight));
        }
        Self(rows)
    }

    /// Like [`spell`], where `answer` gets the chance of a yes and the answer to write.
    #[inline]
    pub fn code(&self, context: &Context, plies: u8, mut answer: impl FnMut(u32, bool) -> bool) -> u8 {
        let mut sums = Row::default();
        for &row in &context.rows {
            for (sum, word) in sums.iter_mut().zip(&self.0[usize::from(row)]) {
                *sum = sum.wrapping_add(*word);
            }
        }
        spell(context, plies, |Question { kind, hints, is_yes }| {
            let word = hints.iter().fold(sums[kind / 4], |sum, &row| sum.wrapping_add(self.0[row][kind / 4]));
            let biased = i32::from((word >> (kind % 4 * 16)) as u16);
            answer(chance(biased - (CLUES + HINTS) as i32 * WEIGHT_BIAS), is_yes)
        })
    }
}
