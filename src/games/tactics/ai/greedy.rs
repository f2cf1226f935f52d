//! A player who takes the best-looking single act, and plans no further. It stands in for a hasty person.

use super::end_turn;
use super::evaluation::Evaluator;
use super::play::Play;
use crate::games::tactics::rules::{Action, Battle};

/// One whole turn. Of all the plays of all the animals yet to play, it takes the one that the solver's evaluation
/// likes best, and repeats. `misjudge` gives the points to add to each score, which are 0 for a sure eye.
pub fn greedy_turn(start: &Battle, mut misjudge: impl FnMut() -> i32) -> Vec<Action> {
    let (mut battle, mut actions) = (start.clone(), Vec::new());
    let mut evaluator = Evaluator::new(battle.board());
    while evaluator.prepare(battle.board()).is_some() {}
    while !battle.is_over() {
        let mut best: Option<((bool, i32), Play)> = None;
        for unit in battle.board().units().filter(|unit| unit.can_act()) {
            Play::each(&battle, unit.id, |play| {
                let mut after = battle.clone();
                play.make(&mut after);
                let rank = (after.medals().won, evaluator.evaluate(&after).score + misjudge());
                if best.is_none_or(|(held, _)| rank > held) {
                    best = Some((rank, play));
                }
            });
        }
        let Some((_, play)) = best else {
            actions.push(end_turn(&battle));
            break;
        };
        play.make(&mut battle);
        actions.extend(play.actions());
    }
    actions
}
