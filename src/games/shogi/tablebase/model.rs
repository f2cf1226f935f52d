//! The compression model, which gives the odds of each value from the position's context.
//!
//! A value is spelt as the answers to a series of questions: is it a win, and if not is it a draw, and then
//! is it the shortest distance not yet ruled out? The log-odds of a yes are the sum of one weight from each
//! clue's row. The solver fits the weights, and all the arithmetic is in integers so that every device
//! agrees.

use super::context::{self, CLUES, Context};
use super::neighbours::AXES;

/// Distances from this many moves on share their weights.
const DISTANCES: usize = 11;
/// The weights in a row: one for each kind of question.
pub const QUESTIONS: usize = 2 + 2 * DISTANCES;
/// Three more clues, called hints, change with the question. They say which of the similar positions have
/// the distance asked about, which neighbours have the next distance, and which have one already ruled out.
const HINTS: usize = 3;
const NEIGHBOUR_SETS: usize = 1 << AXES;
const HINT_STARTS: [usize; HINTS] =
    [context::ROWS + 2 * NEIGHBOUR_SETS, context::ROWS + NEIGHBOUR_SETS, context::ROWS];
pub const ROWS: usize = HINT_STARTS[0] + (1 << u8::BITS);

/// A weight is stored as a byte with this much added. A weight of 32 multiplies the odds by e.
pub const WEIGHT_BIAS: i32 = 128;
const MAX_LOG_ODDS: i32 = 288;
/// A chance is an integer out of 2 to this power.
pub const CHANCE_BITS: u32 = 16;

/// One question about a value.
#[derive(Clone, Copy)]
pub struct Question {
    pub kind: usize,
    pub hints: [usize; HINTS],
    /// The true answer, when a value is being encoded. The decoder ignores it.
    pub is_yes: bool,
}

impl Question {
    #[inline(always)]
    fn new(kind: usize, [same, next, passed]: [u8; HINTS], is_yes: bool) -> Self {
        let [next, passed] = [usize::from(next) % NEIGHBOUR_SETS, usize::from(passed) % NEIGHBOUR_SETS];
        Self {
            kind,
            hints: [HINT_STARTS[0] + usize::from(same), HINT_STARTS[1] + next, HINT_STARTS[2] + passed],
            is_yes,
        }
    }
}

/// Asks the questions that spell `plies`, and returns the plies that the answers spell.
#[inline(always)]
pub fn spell(context: &Context, plies: u8, mut answer: impl FnMut(Question) -> bool) -> u8 {
    let (wins, draws) = (gather(context.alike), matching(context.alike, 0));
    if answer(Question::new(0, [wins, draws, 0], plies % 2 == 1)) {
        spell_distance(context, plies, 3, 2, answer)
    } else if answer(Question::new(1, [draws, wins, 0], plies == 0)) {
        0
    } else {
        spell_distance(context, plies, 2, 2 + DISTANCES, answer)
    }
}

#[inline(always)]
fn spell_distance(
    context: &Context,
    plies: u8,
    shortest: u8,
    first_kind: usize,
    mut answer: impl FnMut(Question) -> bool,
) -> u8 {
    let (mut distance, mut kind) = (shortest, first_kind);
    let (mut same, mut passed) = (matching(context.alike, distance), 0);
    while distance < u8::MAX - 2 {
        let next = matching(context.alike, distance + 2);
        if answer(Question::new(kind, [same, next, passed], plies == distance)) {
            break;
        }
        (distance, same, passed) = (distance + 2, next, passed | same);
        kind = (kind + 1).min(first_kind + DISTANCES - 1);
    }
    distance
}

const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// Gathers the lowest bit of each of the eight bytes into one byte.
#[inline(always)]
fn gather(bytes: u64) -> u8 {
    ((bytes & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// Which bytes have this value, as bits.
#[inline(always)]
fn matching(bytes: u64, plies: u8) -> u8 {
    const SEVENS: u64 = 0x7f * LOW_BITS;
    let differences = bytes ^ LOW_BITS.wrapping_mul(plies.into());
    gather(!((differences & SEVENS).wrapping_add(SEVENS) | differences) >> 7)
}

/// The logistic function.
#[inline(always)]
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

/// The length of a column. It is a power of two, so taking a row's number modulo it spares a bounds check.
const COLUMN: usize = ROWS.next_power_of_two();

/// The weights, packed four to a word so that they add quickly without SIMD. Each column holds one word of
/// every row.
pub struct Model(Vec<[u64; COLUMN]>);

impl Model {
    pub const BYTES: usize = ROWS * QUESTIONS;

    pub fn new(weights: &[u8]) -> Self {
        let mut columns = vec![[0; COLUMN]; QUESTIONS / 4];
        for (row, weights) in weights.chunks(QUESTIONS).enumerate() {
            for (column, four) in columns.iter_mut().zip(weights.chunks(4)) {
                column[row] = four.iter().rev().fold(0, |word, &weight| word << 16 | u64::from(weight));
            }
        }
        Self(columns)
    }

    /// Works like [`spell`], but `answer` receives the chance of a yes and, when encoding, the true answer.
    #[inline(always)]
    pub fn code(&self, context: &Context, plies: u8, mut answer: impl FnMut(u32, bool) -> bool) -> u8 {
        // The questions come in order, and most values need only two or three of a row's words.
        let (mut summed, mut sum) = (usize::MAX, 0);
        spell(
            context,
            plies,
            #[inline(always)]
            |Question { kind, hints, is_yes }| {
                let column = &self.0[kind / 4];
                if summed != kind / 4 {
                    summed = kind / 4;
                    sum = context
                        .rows
                        .iter()
                        .fold(0, |sum: u64, &row| sum.wrapping_add(column[usize::from(row) % COLUMN]));
                }
                let word = hints.iter().fold(sum, |sum, &row| sum.wrapping_add(column[row % COLUMN]));
                let biased = i32::from((word >> (kind % 4 * 16)) as u16);
                answer(chance(biased - (CLUES + HINTS) as i32 * WEIGHT_BIAS), is_yes)
            },
        )
    }
}
