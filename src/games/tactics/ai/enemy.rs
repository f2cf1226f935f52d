//! Where each enemy walks and what it aims at.

use super::super::rules::{
    Action, Battle, Board, Direction, Intent, Kind, Level, Log, Opening, Order, Side, Square, Squares,
    Strike, Terrain, Unit, UnitId,
};

/// The action that ends our turn, with the enemies' next moves in it.
pub fn end_turn(battle: &Battle) -> Action {
    let mut battle = battle.clone();
    let mut log = Log::OFF;
    battle.strike(&mut log);
    Action::End(if battle.outcome().is_none() { advance(&mut battle) } else { Vec::new() })
}

/// Settles the first intents that a level leaves open.
pub fn take_aim(level: &mut Level) {
    let battle = Battle::new(level);
    for enemy in battle.board().enemies() {
        let opening = &mut level.units[usize::from(enemy.id.0)].opening;
        if *opening == Opening::Choose {
            *opening = best_aim(battle.board(), enemy, enemy.square).1.map_or(Opening::Wait, Opening::Aim);
        }
    }
}

/// Walks and aims each enemy in turn.
pub fn advance(battle: &mut Battle) -> Vec<Order> {
    let enemies: Vec<UnitId> = battle.board().enemies().map(|enemy| enemy.id).collect();
    let mut danger = Squares::default();
    let mut orders = Vec::new();
    for id in enemies {
        let (board, enemy) = (battle.board(), battle.board().unit(id));
        let mut best = (i32::MIN, Order { to: enemy.square, intent: None });
        for (to, _) in board.range(id).iter() {
            let (value, intent) = best_aim(board, enemy, to);
            let nearest = board.side(Side::Ours).map(|unit| unit.square.distance(to)).min().unwrap_or(0);
            let wet = Direction::ALL.iter().any(|&way| board.map().get(to.step(way)) == Terrain::Water);
            let value = value - nearest as i32 - 30 * i32::from(danger.contains(to)) - i32::from(wet);
            if value > best.0 {
                best = (value, Order { to, intent });
            }
        }
        battle.obey(id, best.1);
        battle.board().strike(id).inspect(|strike| strike.mark(&mut danger));
        orders.push(best.1);
    }
    orders
}

fn best_aim(board: &Board, enemy: &Unit, from: Square) -> (i32, Option<Intent>) {
    let mut best = (0, None);
    for direction in Direction::ALL {
        for distance in enemy.kind.reach() {
            let intent = Intent { direction, distance };
            let value = value(board, enemy, &board.strike_from(enemy, from, intent));
            if value > best.0 {
                best = (value, Some(intent));
            }
        }
    }
    best
}

fn value(board: &Board, enemy: &Unit, strike: &Strike) -> i32 {
    let victims = strike.hits().iter().filter_map(|&at| board.unit_at(at)).filter(|unit| unit.id != enemy.id);
    let worth = |unit: &Unit| match unit.kind {
        Kind::Cottage => 30,
        kind if kind.side() == Side::Ours => 20,
        _ => -25,
    };
    victims.map(worth).sum()
}
