//! How good a position looks to the solver.

use crate::games::tactics::rules::{
    Battle, Board, Gait, Goal, Kind, Level, Log, Map, Range, Side, Square, Status, Terrain, Unit,
};

// Each pair is the points for being on the board, and the points for each point of health.
const OURS: (i32, i32) = (400, 14);
const THEIRS: (i32, i32) = (60, 30);
const COTTAGE: (i32, i32) = (900, 70);
const BOSS: (i32, i32) = (300, 300);
/// A cottage of a village that shares its health, and which may therefore fall.
const SHARED_COTTAGE: (i32, i32) = (0, 170);
/// Points for a shield, for a reinforcement that is kept waiting, and for each step toward the objective.
const SHIELD: i32 = 15;
const WAITING: i32 = 45;
const OBJECTIVE: i32 = 60;
/// Points for each blocked side of a furnace.
const HEMMED_IN: i32 = 40;
/// In an escape, enemies matter this many times less.
const ESCAPE_DISCOUNT: i32 = 3;
/// Points lost for each square from the nearest enemy, beyond a unit's reach.
const IDLE: i32 = 3;
/// Points lost for each step between a unit and a flag, and for each such step that it has no time to take.
const AWAY: i32 = 12;
const TOO_LATE: i32 = 40;
/// The steps that an engineer's digging is reckoned to add to a way through a wall or water.
const DIGGING_STEPS: u16 = 3;
const NO_WAY: u16 = 999;

/// Scores the positions of one battle.
pub struct Evaluator {
    /// For each gait, the steps from each square to a flag.
    flag_steps: [Vec<u16>; 2],
    /// How many searches have gone into `flag_steps`.
    searches_done: usize,
}

/// A position's score, and a hash of the turn's result that ignores where our units stand.
pub struct Evaluation {
    pub score: i32,
    pub result_hash: u32,
}

impl Evaluator {
    pub fn new(board: &Board) -> Self {
        let squares = if board.flags().is_empty() { 0 } else { board.map().squares().count() };
        Self { flag_steps: [vec![NO_WAY; squares], vec![NO_WAY; squares]], searches_done: 0 }
    }

    /// Does one search from a flag and returns its cost in nodes, or returns `None` when all are done.
    pub fn prepare(&mut self, board: &Board) -> Option<u32> {
        let flag = *board.flags().get(self.searches_done / 4)?;
        let (gait, digs) = ([Gait::Foot, Gait::Mounted][self.searches_done % 2], self.searches_done % 4 >= 2);
        self.searches_done += 1;
        let mut map: Map = board.map().clone();
        if digs && board.units().any(|unit| unit.kind == Kind::Engineer) {
            for square in map.squares().filter(|&square| !board.map().get(square).is_ground()) {
                map.set(square, Terrain::Rock);
            }
        }
        let cost = |square| u16::from(map.get(square).cost(gait).unwrap_or(0));
        let flag_steps = &mut self.flag_steps[gait as usize];
        for (square, left) in Range::new(&map, flag, NO_WAY.into(), gait).iter() {
            // The search runs from the flag but the unit walks to it, so it pays to enter the flag's square
            // and not its own.
            let steps = NO_WAY - left as u16 + cost(flag) - cost(square) + DIGGING_STEPS * u16::from(digs);
            flag_steps[map.index(square)] = flag_steps[map.index(square)].min(steps);
        }
        Some(flag_steps.len() as u32 / 4)
    }

    /// Scores a position by what the enemies' strikes would leave of it. A unit that has yet to play is
    /// assumed to dodge.
    pub fn evaluate(&self, battle: &Battle) -> Evaluation {
        let (before, mut log) = (battle.board(), Log::OFF);
        let mut after = before.clone();
        let (mut enemies, mut count) = ([Square::default(); Level::MAX_UNITS], 0);
        after.apply_ground_damage(&mut log);
        for unit in before.roster() {
            if unit.side() == Side::Theirs && unit.is_standing() {
                (enemies[count], count) = (unit.square, count + 1);
                after.attack_as_intended(unit.id, &mut log);
            }
        }
        if !battle.is_last_turn() {
            after.arrive(&mut log);
        }
        let cottage = if before.village().is_some() { SHARED_COTTAGE } else { COTTAGE };
        let escaping = battle.goal() == Goal::Escape;
        let (mut score, mut result_hash) = (0, 0);
        for was in before.roster() {
            let unit = if was.can_act() { was } else { after.unit(was.id) };
            let points = |(standing, each): (i32, i32)| {
                standing + each * i32::from(unit.health) + SHIELD * i32::from(unit.shield)
            };
            if unit.status == Status::Fallen {
                result_hash = mix(result_hash, 0);
                continue;
            }
            let mut detail = u32::from(unit.status == Status::Escaped) << 1 | u32::from(was.can_act());
            score += match unit.side() {
                Side::Ours if !unit.is_standing() => points(OURS) + AWAY,
                Side::Ours if escaping => points(OURS) - self.lateness(battle, unit),
                Side::Ours => points(OURS) - idleness(&enemies[..count], unit),
                Side::Village => points(cottage),
                Side::Theirs => {
                    detail = u32::from(unit.square.x) << 8 | u32::from(unit.square.y);
                    match unit.kind {
                        Kind::Furnace => {
                            HEMMED_IN * before.blocked_sides(was.id, was.square) as i32 - points(BOSS)
                        }
                        kind if kind.is_boss() => -points(BOSS),
                        _ if unit.status == Status::Waiting => WAITING - points(THEIRS),
                        _ => -points(THEIRS) / if escaping { ESCAPE_DISCOUNT } else { 1 },
                    }
                }
            };
            result_hash =
                mix(result_hash, detail << 8 | u32::from(unit.shield) << 7 | u32::from(unit.health));
        }
        if let Some(objective) = battle.objective() {
            score += OBJECTIVE * i32::from(objective.done(&after));
        }
        Evaluation { score, result_hash }
    }

    fn lateness(&self, battle: &Battle, unit: &Unit) -> i32 {
        let steps =
            i32::from(self.flag_steps[unit.kind.gait() as usize][battle.board().map().index(unit.square)]);
        let turns =
            battle.turns().map_or(i32::from(NO_WAY), |last| i32::from(last) - i32::from(battle.turn()));
        let in_hand = (turns + i32::from(unit.can_move())) * i32::from(unit.stats.steps);
        AWAY * steps + TOO_LATE * (steps - in_hand).max(0)
    }
}

#[inline]
fn idleness(enemies: &[Square], unit: &Unit) -> i32 {
    IDLE * unit.square.distance_to_nearest(enemies).saturating_sub((*unit.kind.reach().start()).into()) as i32
}

/// Folds a value into a hash.
#[inline(always)]
pub fn mix(hash: u32, value: u32) -> u32 {
    let mixed = (hash ^ value).wrapping_add(1).wrapping_mul(0x9E37_79B1);
    mixed ^ mixed >> 15
}
