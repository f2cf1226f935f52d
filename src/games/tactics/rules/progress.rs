//! How far a battle has got with its optional objective.

use super::{Battle, Board, Objective, Side, Status, Task, Unit};

/// How an objective stands. If it is neither met nor failed, it is still open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Out of the objective's `count`.
    pub done: u8,
    pub is_met: bool,
    pub is_failed: bool,
}

impl Objective {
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
