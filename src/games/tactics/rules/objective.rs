//! A battle's optional objective.

use super::{Battle, Board, Side, Status, Unit};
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

/// How an objective stands. If it is neither met nor failed, it is still open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Out of the objective's `count`.
    pub done: u8,
    pub is_met: bool,
    pub is_failed: bool,
}

impl Objective {
    pub const MOST: u8 = 9;

    pub fn sentence(self) -> Text {
        [TO_SINK, TO_BLOCK, TO_DEFEAT, TO_HUNT, TO_SHELTER, TO_STAY_UNHURT][self.task as usize]
            .with(&[&self.count])
    }

    /// How much of its `count` is done on a board.
    pub fn done(self, board: &Board) -> u8 {
        let of = |side| board.roster().iter().filter(move |unit| unit.side() == side);
        let has_fallen = |unit: &Unit| unit.status == Status::Fallen;
        let is_whole = |unit: &Unit| unit.health == unit.stats.health && !has_fallen(unit);
        let done = match self.task {
            Task::Sink => board.sunk,
            Task::Block => board.blocked,
            Task::Defeat => of(Side::Theirs).filter(|unit| has_fallen(unit)).count() as u8,
            Task::Hunt => of(Side::Theirs).next().is_some_and(has_fallen).into(),
            Task::Shelter => of(Side::Village).all(is_whole).into(),
            Task::Unhurt => of(Side::Ours).all(is_whole).into(),
        };
        done.min(self.count)
    }
}

impl Battle {
    pub fn progress(&self) -> Option<Progress> {
        let objective = self.objective()?;
        let (done, is_kept) = (objective.done(self.board()), objective.task.is_kept());
        let is_done = done == objective.count;
        let is_failed = self.outcome().is_some_and(|outcome| !outcome.is_win())
            || (!is_done && (is_kept || self.is_over()));
        Some(Progress { done, is_met: is_done && !is_failed && (!is_kept || self.is_over()), is_failed })
    }

    pub fn has_met_objective(&self) -> bool {
        self.progress().is_some_and(|progress| progress.is_met)
    }

    /// Whether this is a win that has cost no animal and none of the village's health since an earlier state,
    /// and that meets the objective if that could still be met.
    pub fn is_flawless_win_from(&self, earlier: &Self) -> bool {
        self.medals().won
            && self.losses() == earlier.losses()
            && self.board().village() == earlier.board().village()
            && (self.has_met_objective() || earlier.progress().is_none_or(|progress| progress.is_failed))
    }
}
