//! A battle's optional objective.

use crate::play::Text;
use crate::play::text::texts;

texts! {
    SINK: "Sink", "しずめる";
    BLOCK: "Block", "ふさぐ";
    DEFEAT: "Defeat", "たおす";
    HUNT: "Hunt", "隊長";
    SHELTER: "Shelter", "家を守る";
    UNHURT: "Unhurt", "けがなし";
    TO_SINK: "Drown {0} {0?enemy|enemies}.", "敵を{0}体、水にしずめよう。";
    TO_BLOCK: "Block {0} {0?arrival|arrivals}.", "敵の入口を{0}回ふさごう。";
    TO_DEFEAT: "Defeat {0} {0?enemy|enemies}.", "敵を{0}体たおそう。";
    TO_HUNT: "Defeat the leader, enemy #1.", "隊長（1番の敵）をたおそう。";
    TO_SHELTER: "Let no cottage be hurt.", "家をきずつけずに守ろう。";
    TO_STAY_UNHURT: "Let no animal be hurt.", "だれもけがをしないようにしよう。";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Sink,
    Block,
    Defeat,
    /// Defeat the first enemy in the level's list.
    Hunt,
    Shelter,
    Unhurt,
}

impl Task {
    pub const ALL: [Self; 6] =
        [Self::Sink, Self::Block, Self::Defeat, Self::Hunt, Self::Shelter, Self::Unhurt];

    pub fn word(self) -> &'static str {
        ["sink", "block", "defeat", "hunt", "shelter", "unhurt"][self as usize]
    }

    pub fn name(self) -> Text {
        [SINK, BLOCK, DEFEAT, HUNT, SHELTER, UNHURT][self as usize].clone()
    }

    /// Whether it is done a number of times.
    pub fn is_counted(self) -> bool {
        matches!(self, Self::Sink | Self::Block | Self::Defeat)
    }

    /// Whether it holds from the start, and can only be lost.
    pub fn is_kept(self) -> bool {
        matches!(self, Self::Shelter | Self::Unhurt)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Objective {
    pub task: Task,
    /// It is 1 for a task that is not counted.
    pub count: u8,
}

impl Objective {
    pub const MOST: u8 = 9;

    pub fn sentence(self) -> Text {
        [TO_SINK, TO_BLOCK, TO_DEFEAT, TO_HUNT, TO_SHELTER, TO_STAY_UNHURT][self.task as usize]
            .with(&[&self.count])
    }
}
