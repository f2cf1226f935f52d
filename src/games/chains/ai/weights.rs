//! The numbers that `examples/chains_tune.rs` tunes.

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $value:literal +- $reach:literal,)*) => {
        /// The worth of each feature of a field, in thousandths of a link.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Weights {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Weights {
            pub const TUNED: Self = Self { $($name: $value,)* };

            /// For the tuner: each weight's name, how far to vary it, and the weight.
            pub fn named(&mut self) -> Vec<(&'static str, i32, &mut i32)> {
                vec![$((stringify!($name), $reach, &mut self.$name),)*]
            }
        }
    };
}

impl Weights {
    /// The weights for play against the clock. They prefer a trigger that needs few blobs, because a
    /// counter-attack has only a few pairs to find them in, while the tuner's games have no deadline.
    pub const READY: Self = Self { trigger_two: -100, trigger_three: -300, ..Self::TUNED };
}

weights! {
    /// A link of the best chain that a trigger would fire. It is the unit, so it is not tuned.
    link: 1000 +- 0,
    /// A blob that the chain pops beyond four a link.
    extra_blob: 89 +- 40,
    /// A row of the trigger's height.
    trigger_height: 431 +- 50,
    /// The trigger needs two blobs.
    trigger_two: 181 +- 100,
    /// The trigger needs three blobs.
    trigger_three: 326 +- 130,
    /// A column beside the trigger that is no higher.
    trigger_level: 96 +- 50,
    /// A column beside the trigger that is lower.
    trigger_lower: 96 +- 50,
    /// The trigger is against a wall.
    trigger_wall: 292 +- 120,
    /// The trigger is under the place where pairs appear.
    trigger_spawn: -109 +- 120,
    /// A joined two that the chain leaves, and might yet take in.
    spare_two: 88 +- 50,
    /// A joined three that the chain leaves.
    spare_three: 408 +- 80,
    /// A blob that the chain leaves beside an empty cell.
    spare_open: -73 +- 25,
    /// Two blobs of a colour that the chain leaves a corner or a cell apart.
    spare_near: -104 +- 25,
    /// A joined two.
    two: 122 +- 40,
    /// A joined three.
    three: 224 +- 70,
    /// A join from side to side.
    level_join: 44 +- 30,
    /// Two blobs of a colour that meet at a corner.
    diagonal: -51 +- 20,
    /// Two blobs of a colour with a cell between them in a column.
    sandwich: -10 +- 25,
    /// A row by which a column differs from the mean.
    outline: -15 +- 25,
    /// The square of a step between neighbouring columns.
    step: -36 +- 6,
    /// A row by which a column is lower than both its neighbours.
    well: -132 +- 40,
    /// A row by which a column is higher than both its neighbours.
    bump: -20 +- 40,
    /// A row by which the left half is higher than the right.
    lean: 46 +- 12,
    /// A row by which the columns at the walls are higher than those in the middle.
    bowl: 97 +- 15,
    /// An empty cell behind a full column.
    shut_in: 38 +- 80,
    /// A blob in the hidden row.
    hidden: -387 +- 120,
    /// A pair that splits.
    split: 16 +- 50,
    /// A blob popped to no purpose.
    waste: -89 +- 50,
    /// A cell of garbage. The tuner's games have none.
    garbage: -650 +- 0,
    /// A blob on top of garbage, in the way of digging.
    cover: -150 +- 0,
    /// A blob that the builder's form still lacks. The tuner's games have no form.
    form_missing: -800 +- 0,
    /// The chain sets the form off at its first link.
    form_fired: 3000 +- 0,
    /// The form is spoilt. This comes on top of lacking every blob.
    form_spoilt: -3000 +- 0,
}
