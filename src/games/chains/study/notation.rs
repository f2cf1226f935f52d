//! Pairs and placements as text.

use std::fmt;
use std::str::FromStr;

use crate::games::chains::rules::field::{COLUMNS, Cell};
use crate::games::chains::rules::{Pair, Placement, Side};
use crate::play::{errors, quote};

errors! {
    pub enum NotationError {
        NotAPair { text: String }: "A pair is two of R G B Y P, such as RB, not {0}.",
            "ペアは RB のように、R G B Y P から二つで書きます。{0}は使えません。";
        NotAMove: "A move is a column from 1 to 6 and one of u r d l, such as 3u.",
            "手は 3u のように、1から6の列と u r d l のどれかで書きます。";
    }
}

/// The letter for each side, in the order of [`Side::ALL`].
const SIDES: [char; 4] = ['u', 'r', 'd', 'l'];

/// Reads pairs such as `RB,YY`, each with its pivot first.
pub fn read_pairs(text: &str) -> Result<Vec<Pair>, NotationError> {
    let read = |word: &str| match word.chars().map(Cell::from_letter).collect::<Vec<_>>()[..] {
        [Some(Cell::Blob(pivot)), Some(Cell::Blob(partner))] => Ok(Pair { pivot, partner }),
        _ => Err(NotationError::NotAPair { text: quote(word) }),
    };
    text.split([',', ' ']).filter(|word| !word.is_empty()).map(read).collect()
}

pub fn write_pairs(pairs: &[Pair]) -> String {
    let write = |pair: &Pair| String::from_iter([pair.pivot.letter(), pair.partner.letter()]);
    pairs.iter().map(write).collect::<Vec<_>>().join(",")
}

/// A placement, written as the pivot's column from 1 and the partner's side: `3u`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(pub Placement);

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0.column + 1, SIDES[self.0.side as usize])
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let every = (0..COLUMNS).flat_map(|column| Side::ALL.map(|side| Self(Placement { column, side })));
        { every }
            .find(|candidate| candidate.to_string().eq_ignore_ascii_case(text))
            .ok_or(NotationError::NotAMove)
    }
}
