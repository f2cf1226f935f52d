//! How strong the enemy is at each stop, and who it is made of.

use crate::games::tactics::rules::{Goal, Kind, Objective, Placement, Square, Task};
use crate::games::tactics::study::Difficulty;
use crate::games::tactics::study::expedition::{Prize, Route, Stop};
use crate::play::Rng;

/// The enemy's strength in a defence, for each difficulty and row. A point is a toy, or once there is no room for
/// more toys, 1 more health for two of them.
const STRENGTH: [[u8; Route::ROWS]; 3] =
    [[4, 5, 5, 6, 6, 7, 5], [5, 6, 7, 8, 9, 10, 6], [7, 8, 10, 11, 12, 13, 8]];
/// A boss's health for each difficulty. A furnace has 1 more, because smothering it needs no help from the toys.
const BOSS_HEALTH: [u8; 3] = [2, 3, 3];
/// The most toys in a rout, a defence and an escape, which leave room for the squad and four cottages.
const MOST_TOYS: [u8; 3] = [7, 9, 7];
/// From this row on, toys of the other regions join in.
const FIRST_MIXED_ROW: usize = 2;

/// The enemies in their order, the leader first, each still to be given its square. `relief` takes that many points
/// from their strength, and every second one also takes 1 from a boss's health.
pub fn army(stop: &Stop, row: usize, difficulty: Difficulty, relief: u8, rng: &mut Rng) -> Vec<Placement> {
    let is_boss = stop.foe.is_boss();
    let full = STRENGTH[difficulty as usize][row] + u8::from(stop.prize == Some(Prize::Upgrade));
    // A drummer makes no attack of its own, so a drummer that leads is not counted.
    let full = full + u8::from(stop.foe == Kind::Drummer);
    let full = if stop.goal == Goal::Defend || is_boss { full } else { full - full / 4 };
    let boss_health = BOSS_HEALTH[difficulty as usize] + u8::from(stop.foe == Kind::Furnace);
    let boss_health = boss_health.saturating_sub(relief / 2).max(1);
    // There must be toys enough to clog a dredger, or to meet the objective.
    let least = match stop.objective {
        _ if stop.foe == Kind::Dredger => boss_health + 3,
        Some(Objective { task: Task::Block, count }) if relief < 4 => 2 * count,
        Some(Objective { task, count }) if task.is_counted() && relief < 4 => count + 1,
        _ => 1,
    };
    let strength = (full + u8::from(is_boss)).saturating_sub(relief).max(least);
    let count = strength.min(MOST_TOYS[stop.goal as usize] + 2 * u8::from(is_boss));
    let mut army = vec![Placement::new(stop.foe, Square::default())];
    while army.len() < count.into() {
        let kind = recruit(stop, row, rng);
        let most = if matches!(kind, Kind::Drummer | Kind::Ogre) { 1 } else { 3 };
        // A kite never drowns, so it is no use against a dredger.
        let is_useless = (stop.foe, kind) == (Kind::Dredger, Kind::Kite);
        if army.iter().filter(|toy| toy.kind == kind).count() < most && !is_useless {
            army.push(Placement::new(kind, Square::default()));
        }
    }
    army.iter_mut().take(2 * usize::from(strength - count)).for_each(|toy| toy.stats.health += 1);
    if is_boss {
        army[0].stats.health = boss_health;
    } else if stop.objective.is_some_and(|objective| objective.task == Task::Hunt) && relief < 2 {
        army[0].shield = true;
    }
    let (present, waves) = match stop.goal {
        Goal::Defend => (count.div_ceil(2), 3),
        Goal::Rout if is_boss => (count.div_ceil(2).min(4), 4),
        _ => (count - count / 3, 2),
    };
    for (late, toy) in army.iter_mut().skip(present.into()).enumerate() {
        toy.arrives = Some(2 + u8::from(is_boss) + late as u8 % waves);
    }
    army[present.into()..].sort_by_key(|toy| toy.arrives);
    army
}

fn recruit(stop: &Stop, row: usize, rng: &mut Rng) -> Kind {
    match rng.below(6) {
        0 if !stop.foe.is_boss() => stop.foe,
        1 => Kind::Raider,
        2 | 3 if row >= FIRST_MIXED_ROW => Kind::TOYS[rng.below(Kind::TOYS.len())],
        _ => stop.region.toys()[rng.below(4)],
    }
}
