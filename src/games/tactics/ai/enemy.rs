//! Where each enemy walks and what it aims at.

use crate::games::tactics::rules::{
    Action, ActionError, Battle, Board, Direction, Intent, Kind, Level, Log, Opening, Order, Side, Square,
    Squares, Strike, Terrain, Unit, UnitId,
};

// What an attack is worth, for each thing that it would hit. A cottage counts most, as it cannot dodge.
const UNIT: i32 = 40;
const COTTAGE: i32 = 64;
const FRIEND: i32 = -50;
const FATAL: i32 = 20;
/// Added for a target that another enemy has chosen, because two threats are harder to answer than one.
const CLAIMED: i32 = -30;

// What a square is worth to stand on.
const UNDER_FIRE: i32 = -70;
/// Added for fire, a tidal flat, or a square that a reinforcement needs.
const HAZARD: i32 = -70;
/// Added for each blocked side of a furnace.
const HEMMED_IN: i32 = -12;
const BY_WATER: i32 = -2;
/// Added for each square of distance from the nearest flag, so that enemies get in the way of an escape.
const OFF_GUARD: i32 = -2;
/// Added for each square between a shooter and where its shot lands, so that shooters keep their distance.
const STAND_OFF: i32 = 1;

/// A drummer keeps this far from the nearest animal or cottage.
const DRUMMER_DISTANCE: u32 = 3;

/// How many steps away an enemy looks for a square to attack from. Beyond that it walks straight at us.
const HORIZON_STEPS: u64 = 16;

/// The action that ends our turn, with the enemies' next moves in it.
pub fn end_turn(battle: &Battle) -> Action {
    let (mut battle, mut log) = (battle.clone(), Log::OFF);
    battle.resolve_turn_end(&mut log);
    Action::End(if battle.outcome().is_none() { move_enemies(&mut battle).0 } else { Vec::new() })
}

/// Reads an action as links spell it. For a bare `end`, the enemies choose their own moves.
pub fn read_action(battle: &Battle, text: &str) -> Result<Action, ActionError> {
    match text.parse()? {
        Action::End(orders) if orders.is_empty() => Ok(end_turn(battle)),
        action => Ok(action),
    }
}

/// Chooses the first intent of each enemy for which the level gives none.
pub fn take_aim(level: &mut Level) {
    let battle = Battle::new(level);
    let mut planner = EnemyPlanner::new(battle.board());
    for enemy in battle.board().enemies() {
        let opening = &mut level.units[usize::from(enemy.id.0)].opening;
        if *opening == Opening::Choose {
            *opening = planner.aim(battle.board(), enemy, enemy.square).1.map_or(Opening::Wait, Opening::Aim);
        }
        if let Opening::Aim(intent) = *opening {
            battle.board().strike_from(enemy, enemy.square, intent).mark(&mut planner.danger);
        }
    }
}

/// Walks and aims each enemy in turn. It also returns how many squares they looked at.
pub fn move_enemies(battle: &mut Battle) -> (Vec<Order>, u32) {
    let mut planner = EnemyPlanner::new(battle.board());
    let mut orders = Vec::new();
    for id in (0..battle.board().roster().len() as u8).map(UnitId) {
        let enemy = battle.board().unit(id);
        if enemy.is_standing() && enemy.side() == Side::Theirs {
            let order = planner.order(battle.board(), enemy);
            battle.give_order(id, order);
            if let Some(strike) = battle.board().intended_strike(id) {
                strike.mark(&mut planner.danger);
            }
            orders.push(order);
        }
    }
    (orders, planner.looked_at)
}

/// What the enemies know as they choose, one after another.
struct EnemyPlanner {
    /// Our units and the cottages.
    targets: Vec<Square>,
    /// The squares that the enemies before this one have aimed at.
    danger: Squares,
    looked_at: u32,
}

impl EnemyPlanner {
    fn new(board: &Board) -> Self {
        let targets =
            board.units().filter(|unit| unit.side() != Side::Theirs).map(|unit| unit.square).collect();
        Self { targets, danger: Squares::default(), looked_at: 0 }
    }

    /// Chooses the best attack within reach, or else a walk toward one. The nearer of two equal squares wins.
    fn order(&mut self, board: &Board, enemy: &Unit) -> Order {
        let range = board.range(enemy.id);
        if enemy.kind == Kind::Drummer {
            let gap = |to: &Square| to.distance_to_nearest(&self.targets).abs_diff(DRUMMER_DISTANCE);
            let to =
                range.iter().map(|(to, _)| to).filter(|&to| self.is_safe(board, enemy, to)).min_by_key(gap);
            return Order { to: to.unwrap_or(enemy.square), intent: None };
        }
        let (mut best, mut order) = (0, None);
        for (to, _) in range.iter() {
            self.looked_at += 1;
            if let (value, intent @ Some(_)) = self.aim(board, enemy, to) {
                let value = value + self.square_value(board, enemy, to);
                if value > best {
                    (best, order) = (value, Some(Order { to, intent }));
                }
            }
        }
        order.unwrap_or_else(|| {
            let is_safe = |to: &Square| self.is_safe(board, enemy, *to);
            let far = board.range_within(enemy.id, HORIZON_STEPS);
            let post = far.iter().find(|&(at, _)| is_safe(&at) && self.aim(board, enemy, at).1.is_some());
            let path = post.and_then(|(post, _)| far.path(post)).unwrap_or_default();
            let to =
                path.into_iter().rev().filter(is_safe).find(|&to| range.left(to).is_some()).or_else(|| {
                    range
                        .iter()
                        .map(|(to, _)| to)
                        .filter(is_safe)
                        .min_by_key(|&to| to.distance_to_nearest(&self.targets))
                });
            self.looked_at += far.crossed().count() as u32;
            Order { to: to.unwrap_or(enemy.square), intent: None }
        })
    }

    fn is_safe(&self, board: &Board, enemy: &Unit, at: Square) -> bool {
        !self.danger.contains(at) && !is_hazard(board, enemy, at)
    }

    fn square_value(&self, board: &Board, enemy: &Unit, at: Square) -> i32 {
        let by_water = Direction::ALL.iter().any(|&way| board.map().get(at.step(way)) == Terrain::Water);
        let off_guard = at.distance_to_nearest(board.flags()).min(HORIZON_STEPS as u32 / 2) as i32;
        UNDER_FIRE * i32::from(self.danger.contains(at))
            + BY_WATER * i32::from(by_water)
            + OFF_GUARD * off_guard
            + HAZARD * i32::from(is_hazard(board, enemy, at))
            + if enemy.kind == Kind::Furnace {
                HEMMED_IN * board.blocked_sides(enemy.id, at) as i32
            } else {
                0
            }
    }

    /// The best attack from a square, if any is worth making.
    fn aim(&self, board: &Board, enemy: &Unit, from: Square) -> (i32, Option<Intent>) {
        let mut best = (0, None);
        let mut weigh = |direction, distance: u8| {
            let intent = Intent { direction, distance };
            let value = self.value(board, enemy, &board.strike_from(enemy, from, intent));
            if value > best.0 {
                best = (value, Some(intent));
            }
        };
        for &target in &self.targets {
            let (across, down) = (from.x.abs_diff(target.x), from.y.abs_diff(target.y));
            match enemy.kind {
                Kind::Ogre | Kind::Bomber if across <= 1 && down <= 1 => {
                    let sides = [Square::new(target.x, from.y), Square::new(from.x, target.y)];
                    sides.into_iter().filter_map(|side| from.toward(side)).for_each(|way| weigh(way, 1));
                }
                _ if across > 0 && down > 0 => {}
                kind => match from.toward(target) {
                    Some(way) if kind.has_lane() => weigh(way, 1),
                    Some(way) if kind.length() > 1 && across + down <= kind.length() => weigh(way, 1),
                    Some(way) if kind.reach().contains(&(across + down)) => weigh(way, across + down),
                    _ => {}
                },
            }
        }
        best
    }

    fn value(&self, board: &Board, enemy: &Unit, strike: &Strike) -> i32 {
        let mut value = 0;
        for &square in strike.hits() {
            let Some(victim) = board.unit_at(square).filter(|victim| victim.id != enemy.id) else { continue };
            let away = if enemy.kind == Kind::Spinner { strike.from.toward(square) } else { None };
            let behind = board.map().get(square.step(away.unwrap_or(strike.direction)));
            let drowns = enemy.kind.push() > 0 && !victim.is_heavy() && victim.drowns_in(behind);
            let extra = FATAL * i32::from(drowns || (victim.health <= board.power(enemy) && !victim.shield))
                + CLAIMED * i32::from(self.danger.contains(square));
            value += match victim.side() {
                Side::Ours => UNIT + extra,
                Side::Village => COTTAGE + extra,
                Side::Theirs => FRIEND,
            };
        }
        if value > 0 { value + STAND_OFF * strike.from.distance(strike.to).min(4) as i32 } else { value }
    }
}

#[inline]
fn is_hazard(board: &Board, enemy: &Unit, at: Square) -> bool {
    let is_harmful = matches!(board.map().get(at), Terrain::Fire | Terrain::Shallows);
    (is_harmful && enemy.kind != Kind::Kite && !enemy.kind.is_boss()) || board.is_marked(at)
}
