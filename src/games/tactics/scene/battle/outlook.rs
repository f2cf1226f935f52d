//! What the rules say would come of a choice. It is worked out once for each, and drawn many times.

use super::choice::Choice;
use crate::games::tactics::rules::{Battle, Board, Forecast, Range, Square, Squares, Strike, Unit, UnitId};
use crate::play::Game;

pub struct Outlook {
    pub battle: Battle,
    pub choice: Choice,
    /// Where the chosen unit can walk.
    pub range: Option<Range>,
    pub targets: Vec<Square>,
    pub can_aim: bool,
    /// The plan carried out; with no plan, nothing.
    pub planned: Forecast,
    /// The enemies' attacks after the plan.
    pub strikes: Vec<(UnitId, Strike)>,
    /// The turn ended after the plan.
    pub ended: Forecast,
    /// Where one enemy or all could strike next turn.
    pub reach: Squares,
}

impl Outlook {
    pub fn new(battle: &Battle, choice: Choice, all_reach: bool) -> Self {
        let (board, enemy) = (battle.board(), choice.enemy(battle.board()));
        let actions = choice.plan.map(|plan| plan.actions(board)).unwrap_or_default();
        let planned =
            battle.forecast(&actions).unwrap_or(Forecast { events: Vec::new(), after: battle.clone() });
        let after = &planned.after;
        let reach = if all_reach || enemy.is_some() { after.reach(enemy) } else { Squares::default() };
        Self {
            battle: battle.clone(),
            choice,
            range: choice.walker(board).map(|unit| board.range(unit.id)),
            targets: choice.acts(board).iter().map(|act| act.key()).collect(),
            can_aim: choice.can_aim(board),
            strikes: if after.is_over() { Vec::new() } else { after.strikes() },
            ended: after.forecast_strikes(),
            reach,
            planned,
        }
    }

    pub fn board(&self) -> &Board {
        self.battle.board()
    }

    /// What the plan would do.
    pub fn effects(&self) -> Vec<Change> {
        changes(self.board(), self.planned.after.board())
    }

    /// What ending the turn would then do.
    pub fn cost(&self) -> Vec<Change> {
        changes(self.planned.after.board(), self.ended.after.board())
    }

    /// Whether any enemy's attack would land on or cross a square.
    pub fn is_dangerous(&self, at: Square) -> bool {
        self.strikes.iter().any(|(_, strike)| strike.hits().contains(&at) || strike.lane().any(|it| it == at))
    }
}

/// One unit before and after.
#[derive(Clone, Copy)]
pub struct Change {
    pub before: Unit,
    pub after: Unit,
}

impl Change {
    pub fn damage(&self) -> u8 {
        self.before.health - self.after.health
    }
}

/// The units that are hurt, moved or gone.
pub fn changes(before: &Board, after: &Board) -> Vec<Change> {
    let state = |unit: &Unit| (unit.health, unit.square, unit.status);
    let pairs = before.units().map(|unit| Change { before: *unit, after: *after.unit(unit.id) });
    pairs.filter(|change| state(&change.before) != state(&change.after)).collect()
}

/// An enemy's place in the order of striking, from 1.
pub fn order(board: &Board, enemy: UnitId) -> Option<usize> {
    board.enemies().position(|unit| unit.id == enemy).map(|index| index + 1)
}
