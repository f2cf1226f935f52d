//! Garbage: how many points it costs, how it waits above a player, and how it falls.

use super::field::{COLUMNS, Cell, Fall, Field};
use super::timing::TICKS_A_SECOND;
use crate::play::Rng;

/// The most garbage that falls in one turn.
pub const MAX_GARBAGE_FALL: u32 = 30;
/// The garbage that an all clear adds to the first link of the next chain.
pub const ALL_CLEAR_GARBAGE: u32 = 30;

const RATES: [u32; 12] = [70, 52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1];
const MARGIN_TICKS: u32 = 96 * TICKS_A_SECOND;
const MARGIN_STEP_TICKS: u32 = 16 * TICKS_A_SECOND;

/// The points that make one garbage, after so many ticks of a round.
pub fn rate_at(ticks: u32) -> u32 {
    let drops = ticks.checked_sub(MARGIN_TICKS).map_or(0, |late| 1 + late / MARGIN_STEP_TICKS);
    RATES[(drops as usize).min(RATES.len() - 1)]
}

/// The first tick of a round after this one at which the rate drops.
pub(super) fn next_rate_drop(ticks: u32) -> Option<u32> {
    (0..RATES.len() as u32 - 1).map(|drop| MARGIN_TICKS + drop * MARGIN_STEP_TICKS).find(|&at| at > ticks)
}

/// A sign in the tray, and the garbage it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GarbageIcon {
    Small = 1,
    Large = 6,
    Rock = 30,
    Star = 180,
    Moon = 360,
    Crown = 720,
}

/// The icons for waiting garbage, largest first. Take as many as there is room for.
pub fn tray(mut garbage: u32) -> impl Iterator<Item = GarbageIcon> {
    std::iter::from_fn(move || {
        let icons = [
            GarbageIcon::Crown,
            GarbageIcon::Moon,
            GarbageIcon::Star,
            GarbageIcon::Rock,
            GarbageIcon::Large,
            GarbageIcon::Small,
        ];
        let icon = icons.into_iter().find(|&icon| icon as u32 <= garbage)?;
        garbage -= icon as u32;
        Some(icon)
    })
}

/// The garbage above one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PendingGarbage {
    /// Garbage from chains that have ended, which may fall.
    pub ready: u32,
    /// Garbage from the chain that is still running, which must wait for its end.
    pub building: u32,
}

impl PendingGarbage {
    /// Cancels up to `made`, oldest first, and returns how much that was.
    pub fn offset(&mut self, made: u32) -> u32 {
        let ready = self.ready.min(made);
        let building = self.building.min(made - ready);
        *self = Self { ready: self.ready - ready, building: self.building - building };
        ready + building
    }

    pub fn finish_building(&mut self) {
        self.ready += std::mem::take(&mut self.building);
    }

    /// Removes the garbage that falls this turn, and returns how much it is.
    pub fn release(&mut self) -> u32 {
        let falling = self.ready.min(MAX_GARBAGE_FALL);
        self.ready -= falling;
        falling
    }
}

/// Lands garbage on a field. Each column's share comes down as one stack from just above the hidden row.
pub fn drop_garbage(field: &mut Field, count: u32, rng: &mut Rng) -> Vec<Fall> {
    let mut columns: [u8; COLUMNS as usize] = std::array::from_fn(|column| column as u8);
    rng.shuffle(&mut columns);
    let (heights, top) = (field.heights(), field.rows().total());
    let mut falls = Vec::new();
    for (index, &column) in columns.iter().cycle().take(count as usize).enumerate() {
        let layer = (index / columns.len()) as u8;
        let to = heights[usize::from(column)] + layer;
        if to < top {
            field.stack(column, Cell::Garbage);
            falls.push(Fall { cell: Cell::Garbage, column, from: top + layer, to });
        }
    }
    falls
}
