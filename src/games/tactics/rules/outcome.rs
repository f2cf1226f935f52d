//! How a battle ends, and the medals that it earns.

use crate::play::Text;
use crate::play::text::texts;

texts! {
    ROUTED: "The enemy is routed.", "敵をすべてたおしました。";
    HELD: "The village is safe.", "村を守りきりました。";
    ESCAPED: "You got away.", "にげきりました。";
    DEFEATED: "All your units have fallen.", "味方がすべてたおれました。";
    RAZED: "A cottage has fallen.", "家がこわされました。";
    LATE: "Time has run out.", "時間切れです。";
    TOPPLED: "The boss has wound down.", "ボスが止まりました。";
    RUINED: "The village has no strength left.", "村の体力がなくなりました。";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Routed,
    Held,
    Escaped,
    Defeated,
    Razed,
    OutOfTime,
    /// Every boss has fallen.
    Toppled,
    /// The village's shared health has run out.
    Ruined,
}

impl Outcome {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Routed | Self::Held | Self::Escaped | Self::Toppled)
    }

    pub fn text(self) -> Text {
        [ROUTED, HELD, ESCAPED, DEFEATED, RAZED, LATE, TOPPLED, RUINED][self as usize].clone()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Medals {
    pub won: bool,
    /// Won with none of our units lost.
    pub unbroken: bool,
    /// Won on the turn of par or before. A level without a par has no such medal.
    pub par: bool,
}
