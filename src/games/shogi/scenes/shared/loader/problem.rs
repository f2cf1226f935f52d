//! The reasons why the tablebase may be unable to answer.

use crate::play::Text;
use crate::play::text::texts;

texts! {
    SLOW: "files are slow to come", "データを待っています";
    NOT_COVERED: "fewer than eight pieces", "駒が8枚ありません";
}

/// Why the tablebase cannot answer at present.
#[derive(Clone, Debug, PartialEq)]
pub struct LoadProblem {
    /// The cause in a few words, such as "files are missing". It is shown after a colon.
    pub cause: Text,
    /// How far the work that will end the problem has got, from 0 to 1. Only a native solve reports this.
    pub progress: Option<f32>,
}

impl LoadProblem {
    pub const SLOW: Self = Self::of(SLOW);
    pub const NOT_COVERED: Self = Self::of(NOT_COVERED);

    pub const fn of(cause: Text) -> Self {
        Self { cause, progress: None }
    }
}
