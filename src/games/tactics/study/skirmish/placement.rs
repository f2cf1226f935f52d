//! Puts two sides and a goal on a landscape.

use super::landscape::{SIDE, landscape};
use crate::games::tactics::rules::{Goal, Kind, Level, Placement, Terrain};
use crate::games::tactics::study::land::{advance_enemies, free_square, is_joined, roll};
use crate::play::Rng;

/// The turns that a defence lasts, and that any other battle may take until the solver has timed it.
const DEFENCE_TURNS: u8 = 4;
const TRIAL_TURNS: u8 = 8;

/// The enemies are drawn from this list, so a level has no more of a kind than the list does.
const BAND: [Kind; 11] = {
    use Kind::{Bomber, Mortar, Ogre, Raider, Ram, Slinger};
    [Raider, Raider, Raider, Slinger, Slinger, Mortar, Mortar, Ram, Ram, Bomber, Ogre]
};

/// A valid level, or `None` if this landscape has no room for one.
pub fn random_level(rng: &mut Rng, goal: Goal, enemies: usize) -> Option<Level> {
    let turns = Some(if goal == Goal::Defend { DEFENCE_TURNS } else { TRIAL_TURNS });
    let mut level = Level { goal: Some(goal), turns, ..Level::new(landscape(rng)) };
    let escaping = goal == Goal::Escape;
    let left = if escaping { 4 * roll(rng, 2) } else { 2 };
    for kind in Kind::BASIC_ANIMALS {
        let rows = if escaping { 7..SIDE } else { 5..8 };
        level.units.push(Placement::new(kind, free_square(&level, rng, left..left + 5, rows)?));
    }
    let mut band = BAND;
    rng.shuffle(&mut band);
    for &kind in &band[..enemies] {
        let rows = if escaping { 0..5 } else { 0..4 };
        level.units.push(Placement::new(kind, free_square(&level, rng, 0..SIDE, rows)?));
    }
    // Cottages stand in columns of their own, and must not cut the map in two.
    let mut built = level.map.clone();
    for columns in [&[1..4, 5..8][..], &[1..3, 4..5, 6..8], &[]][goal as usize] {
        let square = free_square(&level, rng, columns.clone(), 5..8)?;
        level.units.push(Placement::new(Kind::Cottage, square));
        built.set(square, Terrain::Wall);
    }
    if !is_joined(&built) {
        return None;
    }
    for _ in 0..2 * u8::from(escaping) {
        let far = if left == 0 { SIDE - 3 } else { 0 };
        level.flags.push(free_square(&level, rng, far..far + 3, 0..1)?);
    }
    (advance_enemies(&mut level) >= 2).then_some(level)
}
