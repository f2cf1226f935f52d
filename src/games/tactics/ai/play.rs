//! One unit's whole turn, which is the solver's kind of move.

use crate::games::tactics::rules::{Action, Battle, Log, Square, UnitId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub unit: UnitId,
    /// Where it walks, if it does.
    pub to: Option<Square>,
    pub target: Option<Square>,
}

impl Play {
    /// Visits every play of a unit that has not acted, starting with doing nothing.
    pub fn each(battle: &Battle, unit: UnitId, mut visit: impl FnMut(Self)) {
        let board = battle.board();
        let (start, moved) = (board.unit(unit).square, board.unit(unit).moved);
        let range = if moved { board.range_within(unit, 0) } else { board.range(unit) };
        for (square, _) in range.iter() {
            let to = (square != start).then_some(square);
            visit(Self { unit, to, target: None });
            if !board.flags().contains(&square) {
                board.each_target(unit, square, |target| visit(Self { unit, to, target: Some(target) }));
            }
        }
    }

    /// Plays it unchecked. The unit then counts as having acted, even if it did not.
    pub fn make(self, battle: &mut Battle) {
        let mut log = Log::OFF;
        if let Some(to) = self.to {
            battle.walk(self.unit, to, &mut log);
        }
        if let Some(target) = self.target {
            battle.act(self.unit, target, &mut log);
        }
        battle.board.unit_mut(self.unit).acted = true;
    }

    pub fn actions(self) -> impl Iterator<Item = Action> {
        let Self { unit, to, target } = self;
        to.map(|to| Action::Move { unit, to })
            .into_iter()
            .chain(target.map(|target| Action::Act { unit, target }))
    }
}
