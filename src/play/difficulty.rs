//! Easy, Normal and Hard, for the games whose opponents have no numbered levels.

use serde::{Deserialize, Serialize};

use super::Text;
use super::text::texts;

texts! {
    EASY: "Easy", "やさしい";
    NORMAL: "Normal", "ふつう";
    HARD: "Hard", "むずかしい";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
