//! Two thoughtless ways to play. A battle that either of them wins is too easy.

use super::end_turn;
use super::play::Play;
use crate::games::tactics::rules::{Action, Battle, Side, Square, UnitId};

/// Plays one turn. Each unit in order attacks the nearest enemy that it can reach, by the shortest walk,
/// or else walks toward the nearest.
pub fn attack_nearest(battle: &mut Battle) {
    let ours: Vec<UnitId> = battle.board().side(Side::Ours).map(|unit| unit.id).collect();
    for id in ours {
        let (board, unit) = (battle.board(), battle.board().unit(id));
        let mut best = (u32::MAX, None);
        let gap = |from: Square| board.enemies().map(|enemy| enemy.square.distance(from)).min().unwrap_or(0);
        if unit.can_act() && !battle.is_over() {
            Play::each(battle, id, |play| {
                let rank = match play.target.map(|target| (gap(target), target)) {
                    Some((0, target)) => unit.square.distance(target),
                    Some(_) => u32::MAX,
                    None => u32::MAX / 2 + gap(play.to.unwrap_or(unit.square)),
                };
                if rank < best.0 {
                    best = (rank, Some(play));
                }
            });
        }
        best.1.into_iter().flat_map(Play::actions).for_each(|action| play(battle, &action));
    }
    pass(battle);
}

/// Ends the turn, unless the battle is over.
pub fn pass(battle: &mut Battle) {
    if !battle.is_over() {
        play(battle, &end_turn(battle));
    }
}

fn play(battle: &mut Battle, action: &Action) {
    battle.apply(action).expect("the action was listed as legal");
}
