//! The first minute: three ready-made chains, which take a drop, then a move, then a turn.

use crate::games::chains::rules::field::{Colour, Field};
use crate::games::chains::rules::{Pair, Placement, Side};

/// The key of its link, and of its stars on the ladder.
pub const KEY: &str = "first";

pub struct Board {
    field: &'static str,
    pub pair: Pair,
    /// What the paw shows. Any placement that clears the field will do.
    pub answer: Placement,
}

pub const BOARDS: [Board; 3] = [
    Board {
        field: ".G..../.R..../.RBYR./.RGBYR/.BGBYR/.BGBYR",
        pair: Pair { pivot: Colour::Red, partner: Colour::Red },
        answer: Placement { column: 2, side: Side::Above },
    },
    Board {
        field: "...BG./..BGY./..BGY./..BGY.",
        pair: Pair { pivot: Colour::Yellow, partner: Colour::Yellow },
        answer: Placement { column: 5, side: Side::Above },
    },
    Board {
        field: ".G..R./GY..BR/GY..BR/GY..BR",
        pair: Pair { pivot: Colour::Yellow, partner: Colour::Blue },
        answer: Placement { column: 2, side: Side::Right },
    },
];

impl Board {
    pub fn field(&self) -> Field {
        self.field.parse().expect("a lesson's field is well formed")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chains::rules::place;

    #[test]
    fn each_answer_clears_its_field_and_only_the_first_needs_no_steering() {
        let played = |board: &Board, placement| {
            let mut field = place(&board.field(), board.pair, placement);
            (field.resolve().length, field.is_empty())
        };
        assert!(BOARDS.iter().all(|board| board.field().pop(1).is_none()));
        assert_eq!(
            BOARDS.each_ref().map(|board| played(board, board.answer)),
            [(5, true), (3, true), (2, true)]
        );
        assert_eq!(BOARDS.each_ref().map(|board| played(board, BOARDS[0].answer).1), [true, false, false]);
    }
}
