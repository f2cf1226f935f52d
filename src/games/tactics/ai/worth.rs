//! How good a position looks to the solver.

use super::super::rules::{
    Battle, Board, Gait, Goal, Kind, Log, Map, Range, Side, Square, Status, Terrain, Unit,
};

// Points for being on the board, and for each point of health.
const OURS: (i32, i32) = (400, 14);
const THEIRS: (i32, i32) = (60, 30);
const COTTAGE: (i32, i32) = (900, 70);
/// In an escape, enemies matter this many times less.
const ESCAPE_DISCOUNT: i32 = 3;
/// Points lost for each square from the nearest enemy, beyond a unit's reach.
const IDLE: i32 = 3;
/// Points lost for each step from a flag, and again for each that there is no time left to take.
const AWAY: i32 = 12;
const TOO_LATE: i32 = 40;
/// The steps that an engineer's digging is reckoned to add to a way through a wall or water.
const DIGGING_STEPS: u16 = 3;
const NO_WAY: u16 = 999;

/// Judges positions of one battle.
pub struct Judge {
    /// For each gait, the steps from each square to a flag.
    ways: [Vec<u16>; 2],
    /// How many searches have gone into `ways`.
    surveys: usize,
}

/// A position's worth, and a hash of what will have come of the turn, apart from where our units stand.
pub struct Verdict {
    pub worth: i32,
    pub upshot: u32,
}

impl Judge {
    pub fn new(board: &Board) -> Self {
        let squares = if board.flags().is_empty() { 0 } else { board.map().squares().count() };
        Self { ways: [vec![NO_WAY; squares], vec![NO_WAY; squares]], surveys: 0 }
    }

    /// Does one search from a flag and returns its cost in nodes, or `None` when the judge is ready.
    pub fn survey(&mut self, board: &Board) -> Option<u32> {
        let flag = *board.flags().get(self.surveys / 4)?;
        let (gait, digs) = ([Gait::Foot, Gait::Mounted][self.surveys % 2], self.surveys % 4 >= 2);
        self.surveys += 1;
        let mut map: Map = board.map().clone();
        if digs && board.units().any(|unit| unit.kind == Kind::Engineer) {
            for square in map.squares().filter(|&square| !board.map().get(square).is_ground()) {
                map.set(square, Terrain::Rock);
            }
        }
        let cost = |square| u16::from(map.get(square).cost(gait).unwrap_or(0));
        let ways = &mut self.ways[gait as usize];
        for (square, left) in Range::new(&map, flag, NO_WAY.into(), gait).iter() {
            // Walked the other way, a path pays for its other end.
            let steps = NO_WAY - left as u16 + cost(flag) - cost(square) + DIGGING_STEPS * u16::from(digs);
            ways[map.index(square)] = ways[map.index(square)].min(steps);
        }
        Some(ways.len() as u32 / 4)
    }

    /// Judges a position by what the enemies' strikes would leave of it. A unit that has yet to play is
    /// taken to get out of the way.
    pub fn judge(&self, battle: &Battle) -> Verdict {
        let (before, mut log) = (battle.board(), Log::OFF);
        let mut after = before.clone();
        let (mut enemies, mut count) = ([Square::default(); Side::Theirs.most()], 0);
        for unit in before.roster() {
            if unit.side() == Side::Theirs && unit.is_standing() {
                (enemies[count], count) = (unit.square, count + 1);
                after.carry_out(unit.id, &mut log);
            }
        }
        let escaping = battle.goal() == Goal::Escape;
        let (mut worth, mut upshot) = (0, 0);
        for was in before.roster() {
            let unit = if was.can_act() { was } else { after.unit(was.id) };
            let points = |(standing, each): (i32, i32)| standing + each * i32::from(unit.health);
            if unit.status == Status::Fallen {
                upshot = mix(upshot, 0);
                continue;
            }
            let mut detail = u32::from(unit.status == Status::Escaped) << 1 | u32::from(was.can_act());
            worth += match unit.side() {
                Side::Ours if !unit.is_standing() => points(OURS) + AWAY,
                Side::Ours if escaping => points(OURS) - self.lateness(battle, unit),
                Side::Ours => points(OURS) - idleness(&enemies[..count], unit),
                Side::Village => points(COTTAGE),
                Side::Theirs => {
                    detail = u32::from(unit.square.x) << 8 | u32::from(unit.square.y);
                    -points(THEIRS) / if escaping { ESCAPE_DISCOUNT } else { 1 }
                }
            };
            upshot = mix(upshot, detail << 8 | u32::from(unit.health));
        }
        Verdict { worth, upshot }
    }

    fn lateness(&self, battle: &Battle, unit: &Unit) -> i32 {
        let steps = i32::from(self.ways[unit.kind.gait() as usize][battle.board().map().index(unit.square)]);
        let turns =
            battle.turns().map_or(i32::from(NO_WAY), |last| i32::from(last) - i32::from(battle.turn()));
        let in_hand = (turns + i32::from(unit.can_move())) * i32::from(unit.figures.steps);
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
