//! Puts the squad, the village and the enemy on a landscape.

use std::ops::Range;

use super::army::army;
use super::landscape::landscape;
use crate::games::tactics::rules::{Goal, Kind, Level, Placement, Square, Task, Terrain};
use crate::games::tactics::study::expedition::level_code::SIDE;
use crate::games::tactics::study::expedition::{Expedition, Prize, Stop};
use crate::games::tactics::study::land::{advance_enemies, free_square, is_joined, roll};
use crate::play::Rng;

/// The last turn of a rout, a defence and an escape, and of a battle with a boss.
const TURNS: [u8; 3] = [5, 4, 4];
const BOSS_TURNS: u8 = 7;
const COTTAGE_HEALTH: u8 = 2;
/// The columns of each cottage, in a rout, a defence and an escape.
const COTTAGE_COLUMNS: [&[Range<u8>]; 3] = [&[0..3, 3..5, 5..8], &[0..3, 2..4, 4..6, 5..8], &[]];

/// A level for a stop of the next row and how many enemies aim in its first turn, or `None` if this landscape has no
/// room for one. [`army`] says what `relief` does.
pub fn random_level(run: &Expedition, stop: &Stop, relief: u8, rng: &mut Rng) -> Option<(Level, usize)> {
    let mut level = Level {
        goal: Some(stop.goal),
        turns: Some(if stop.foe.is_boss() { BOSS_TURNS } else { TURNS[stop.goal as usize] }),
        village: Some(run.village()),
        objective: stop.objective,
        ..Level::new(landscape(stop.region, stop.foe.is_boss(), rng))
    };
    if level.map.squares().any(|at| matches!(level.map.get(at), Terrain::Shallows | Terrain::Flood)) {
        level.tide = 1 + roll(rng, 2);
    }
    let (escaping, shield) = (stop.goal == Goal::Escape, run.prize() == Some(Prize::Shields));
    let left = if escaping { 4 * roll(rng, 2) } else { 2 };
    for member in run.squad() {
        let square = free_square(&level, rng, left..left + 4, if escaping { 6..SIDE } else { 3..7 })?;
        level.units.push(Placement {
            upgrades: member.upgrades,
            shield,
            ..Placement::new(member.kind, square)
        });
    }
    let mut built = level.map.clone();
    for columns in COTTAGE_COLUMNS[stop.goal as usize] {
        let is_apart = |at: Square| {
            level.units.iter().all(|unit| unit.kind != Kind::Cottage || unit.square.distance(at) > 1)
        };
        let square = free_square(&level, rng, columns.clone(), 3..SIDE).filter(|&at| is_apart(at))?;
        let mut cottage = Placement { shield, ..Placement::new(Kind::Cottage, square) };
        cottage.stats.health = COTTAGE_HEALTH;
        level.units.push(cottage);
        built.set(square, Terrain::Wall);
    }
    if !is_joined(&built) {
        return None;
    }
    for _ in 0..2 * u8::from(escaping) {
        let far = if left == 0 { SIDE - 4 } else { 0 };
        level.flags.push(free_square(&level, rng, far..far + 4, 0..2)?);
    }
    let (present, late): (Vec<_>, Vec<_>) = army(stop, run.path().len(), run.plan().difficulty, relief, rng)
        .into_iter()
        .partition(|toy| toy.arrives.is_none());
    for toy in present {
        level.units.push(Placement { square: dry_square(&level, rng, 0..4)?, ..toy });
    }
    let threats = advance_enemies(&mut level);
    // Arrivals that are to be blocked must be within the squad's reach.
    let rows =
        if stop.objective.is_some_and(|objective| objective.task == Task::Block) { 2..6 } else { 0..5 };
    for toy in late {
        level.units.push(Placement { square: dry_square(&level, rng, rows.clone())?, ..toy });
    }
    Some((level, threats))
}

/// A free square within some rows that neither tide nor fire reaches.
fn dry_square(level: &Level, rng: &mut Rng, rows: Range<u8>) -> Option<Square> {
    let is_free = |at: &Square| {
        rows.contains(&at.y)
            && matches!(level.map.get(*at), Terrain::Grass | Terrain::Sand | Terrain::Ice)
            && level.units.iter().map(|unit| &unit.square).chain(&level.flags).all(|taken| taken != at)
    };
    rng.pick(&level.map.squares().filter(is_free).collect::<Vec<_>>()).copied()
}
