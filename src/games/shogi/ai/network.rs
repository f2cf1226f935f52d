//! Estimates a position's worth with a neural network of one hidden layer, which `examples/shogi_tune.rs`
//! fits to self-play. It computes in integers, so every platform gets the same answer.

use std::sync::LazyLock;

use wide::i16x8;

use super::Score;
use super::threats::Threats;
use crate::games::shogi::rules::{Kind, Position, Side, Square};

const SQUARES: usize = (Square::FILES * Square::RANKS) as usize;
const RANK_PATTERNS: usize = 1 << Square::FILES;

// Where each group of one side's inputs starts. The side to move has the first set of inputs, and the other
// side has the second.
const STANDING: usize = 0;
const HELD: usize = STANDING + Kind::ALL.len() * SQUARES;
const ATTACKED: usize = HELD + Kind::HELD.len() * 2;
const INPUTS_PER_SIDE: usize = ATTACKED + Square::RANKS as usize * RANK_PATTERNS;

const LANES: usize = 8;

/// A row is written as explicit vectors, so that its speed does not depend on the compiler vectorising a
/// loop. For the same reason the short loops here are written out.
type Row = [i16x8; Network::HIDDEN / LANES];

/// The network has a row of weights for each input, and a last row for the hidden units' weights in the
/// output. It needs no biases, because some inputs, such as one of a lion's squares, are always on.
#[derive(Debug)]
pub struct Network(Vec<Row>);

impl Network {
    pub const INPUTS: usize = 2 * INPUTS_PER_SIDE;
    pub const HIDDEN: usize = 64;
    pub const ROWS: usize = Self::INPUTS + 1;
    /// The stored value of a weight of 1.
    pub const UNIT: i16 = 64;

    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));
        &SHIPPED
    }

    /// Reads the rows in order. Each weight is one signed byte.
    pub fn from_bytes(bytes: &[u8; Self::ROWS * Self::HIDDEN]) -> Self {
        let vector = |bytes: &[u8]| i16x8::from_array(std::array::from_fn(|lane| (bytes[lane] as i8).into()));
        let row = |bytes: &[u8]| std::array::from_fn(|index| vector(&bytes[index * LANES..]));
        Self(bytes.chunks(Self::HIDDEN).map(row).collect())
    }

    /// The inputs that are on for a position, or for its left-right mirror image.
    pub fn inputs(position: &Position, mirrored: bool, visit: impl FnMut(usize)) {
        each_input(position, Threats::of(position), mirrored, visit);
    }

    pub(super) fn evaluate(&self, position: &Position, threats: Threats) -> Score {
        // At most sixteen one-byte weights are summed in each lane, so the sums cannot overflow.
        let mut hidden = Row::default();
        each_input(
            position,
            threats,
            false,
            #[inline(always)]
            |input| {
                let (sum, row) = (&hidden, &self.0[input]);
                let add = |index: usize| sum[index] + row[index];
                hidden = [add(0), add(1), add(2), add(3), add(4), add(5), add(6), add(7)];
            },
        );
        let weights = &self.0[Self::INPUTS];
        let dot = |index: usize| hidden[index].max(i16x8::ZERO).dot(weights[index]);
        let output = (dot(0) + dot(1) + dot(2) + dot(3) + dot(4) + dot(5) + dot(6) + dot(7)).reduce_add();
        Score::estimate(
            output / i32::from(Self::UNIT) * i32::from(Score::POINTS_PER_LOGIT) / i32::from(Self::UNIT),
        )
    }
}

/// Visits the inputs that are on. Ranks are counted from the home of the side to move.
#[inline(always)]
fn each_input(position: &Position, threats: Threats, mirrored: bool, mut visit: impl FnMut(usize)) {
    let mover = position.turn();
    let turned = |rank: u8| usize::from(if mover == Side::First { rank } else { Square::RANKS - 1 - rank });
    for square in position.occupied() {
        let Some(piece) = position.piece_at(square) else { continue };
        let file = if mirrored { Square::FILES - 1 - square.file() } else { square.file() };
        let place = turned(square.rank()) * usize::from(Square::FILES) + usize::from(file);
        let first = usize::from(piece.side != mover) * INPUTS_PER_SIDE;
        visit(first + STANDING + piece.kind.index() * SQUARES + place);
    }
    let (mut held, mut count) = ([0; 8], 0);
    for (first, side, attacks) in [(0, mover, threats.ours), (INPUTS_PER_SIDE, mover.other(), threats.theirs)]
    {
        // Each input is written before it is known to be on, because a branch here is unpredictable.
        let mut hold = |slot: usize| {
            let number = usize::from(position.hand(side, Kind::HELD[slot]));
            held[count % 8] = first + HELD + 2 * slot + number - 1;
            count += usize::from(number > 0);
        };
        hold(0);
        hold(1);
        hold(2);
        let attacked = |rank: u8| {
            let pattern = attacks.on_rank(rank);
            let pattern = if mirrored { pattern.reverse_bits() >> (usize::BITS - 3) } else { pattern };
            first + ATTACKED + turned(rank) * RANK_PATTERNS + pattern
        };
        visit(attacked(0));
        visit(attacked(1));
        visit(attacked(2));
        visit(attacked(3));
    }
    for &input in &held[..count] {
        visit(input);
    }
}
