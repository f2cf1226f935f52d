//! Values a field with a neural network of one hidden layer, which `examples/chains_train.rs` fits to
//! self-play. It computes in integers, so every platform gets the same answer.

use std::sync::LazyLock;

use wide::i16x8;

use super::inputs::{COLOURS, Input, each_input};
use crate::games::chains::ai::Style;
use crate::games::chains::rules::Colours;
use crate::games::chains::rules::field::{Field, Rows};

const LANES: usize = 8;

/// A row is written as explicit vectors, so that its speed does not depend on the compiler vectorising a loop.
type Row = [i16x8; Style::NETWORK_UNITS / LANES];

/// The network has a row of weights for each input. The first half of its hidden units add to a field's worth
/// and the second half take from it, so the output needs no weights of its own.
pub struct Network(Vec<Row>);

impl Network {
    /// Valuing a field takes about twice as long as it does with weights, so it counts as this many nodes.
    pub const NODES: u32 = 2;

    /// In the file, the rows are in order, and each weight is one signed byte.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            let vector =
                |bytes: &[u8]| i16x8::from_array(std::array::from_fn(|lane| (bytes[lane] as i8).into()));
            let row = |bytes: &[u8]| std::array::from_fn(|index| vector(&bytes[index * LANES..]));
            Network(include_bytes!("network.bin").chunks(Style::NETWORK_UNITS).map(row).collect())
        });
        &SHIPPED
    }

    /// Whether a field is from the kind of game that the network was trained on.
    pub fn knows(field: &Field, colours: Colours) -> bool {
        field.rows() == Rows::Twelve && colours == COLOURS && field.garbage().is_empty()
    }

    /// A field's worth in points, which is its main chain's score with a correction for its prospects. It
    /// means something only beside that of another field after as many pairs.
    #[inline(always)]
    pub fn evaluate(&self, field: &Field) -> i32 {
        // Fewer than a hundred one-byte weights are summed in each lane, so the sums cannot overflow.
        let mut hidden = Row::default();
        let points = each_input(
            field,
            #[inline(always)]
            |input| {
                let ([a, b, c, d], [w, x, y, z]) = (hidden, self.0[input.index]);
                hidden = [a + w, b + x, c + y, d + z];
            },
        );
        let ([a, b, c, d], zero) = (hidden, i16x8::ZERO);
        let output = a.max(zero) + b.max(zero) - c.max(zero) - d.max(zero);
        points as i32 + output.dot(i16x8::splat(Style::NETWORK_STEP)).reduce_add()
    }
}

/// What the trainer needs to know about the network.
impl Style {
    /// How many hidden units it has.
    pub const NETWORK_UNITS: usize = 32;
    /// The points that a stored weight of 1 stands for.
    pub const NETWORK_STEP: i16 = 32;

    /// Visits the inputs that are on for a field, and returns the points that the network's output is added to.
    #[inline(always)]
    pub fn network_inputs(field: &Field, visit: impl FnMut(Input)) -> u32 {
        each_input(field, visit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chains::ai::{Adviser, Form};
    use crate::games::chains::rules::Queue;
    use crate::play::Thinker;

    #[test]
    fn the_shipped_network_has_a_row_for_every_input() {
        let mut inputs = 0;
        each_input(&Field::default(), |input| inputs = input.choices.end);
        assert_eq!(Network::shipped().0.len(), inputs);
    }

    #[test]
    fn exchanging_colours_leaves_a_field_s_worth_alone() {
        let worth = |text: &str| Network::shipped().evaluate(&text.parse().unwrap());
        assert_eq!(worth(".BR.../.YBR../.YBR../GYBRG."), worth(".GY.../.RGY../.RGY../BRGYB."));
    }

    #[test]
    fn a_game_that_the_network_has_not_learnt_is_left_to_the_weights() {
        let narrow = Style { width: 4, depth: 10, futures: 2, ..Style::BEST };
        for (field, colours, form) in [
            (Field::empty(Rows::Ten), Colours::Four, None),
            ("RR#B..".parse().unwrap(), Colours::Four, None),
            (Field::default(), Colours::Five, None),
            (Field::default(), Colours::Four, Some(Form::Gtr)),
        ] {
            let pairs = Queue::new(1, colours).visible(0);
            let [with, without] = [true, false].map(|uses_network| {
                Adviser::with_style(&field, &pairs, colours, Style { uses_network, form, ..narrow }).finish()
            });
            assert_eq!(with, without, "{field}");
        }
    }
}
