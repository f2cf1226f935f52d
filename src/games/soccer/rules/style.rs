//! The styles of play that a fixture can name. Each has a file in `club/teams`.

use crate::play::Text;
use crate::play::text::texts;

texts! {
    BALANCED: "Balanced", "バランス";
    POSSESSION: "Possession", "ポゼッション";
    COUNTER: "Counter", "カウンター";
    PRESS: "Press", "プレス";
    CLASSIC: "Classic", "クラシック";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    Balanced,
    Possession,
    Counter,
    Press,
    /// Kick-and-rush, the baseline.
    Classic,
}

impl Style {
    pub const ALL: [Self; 5] = [Self::Balanced, Self::Possession, Self::Counter, Self::Press, Self::Classic];

    /// Its name in links and on the command line.
    pub fn key(self) -> &'static str {
        ["balanced", "possession", "counter", "press", "classic"][self as usize]
    }

    pub fn name(self) -> Text {
        [BALANCED, POSSESSION, COUNTER, PRESS, CLASSIC][self as usize].clone()
    }
}
