//! How hard a skirmish is.

use crate::play::Text;
use crate::play::text::texts;

texts! {
    EASY: "Easy", "やさしい";
    NORMAL: "Normal", "ふつう";
    HARD: "Hard", "むずかしい";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> Text {
        [EASY, NORMAL, HARD][self as usize].clone()
    }

    /// As links spell it.
    pub fn word(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}
