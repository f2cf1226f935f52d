//! How good a position looks to the solver.

use super::super::rules::{Battle, Side};

pub fn worth(battle: &Battle) -> i32 {
    let board = battle.board();
    let health = |side| board.side(side).map(|unit| 2 + i32::from(unit.health)).sum::<i32>();
    let result = battle.outcome().map_or(0, |outcome| if outcome.is_win() { 1000 } else { -1000 });
    result + health(Side::Ours) + 2 * health(Side::Village) - 2 * health(Side::Theirs)
}
