//! The games that a room can hold. Only the room's part of the program may use this file.

use super::{chains, concentration, shogi, soccer};
use crate::net::{Rulebook, Rules};
use crate::ui::RoomEntry;

pub const RULEBOOK: Rulebook = &[
    Rules::of::<shogi::rules::Shogi>(),
    Rules::of::<concentration::rules::Concentration>(),
    Rules::in_real_time::<chains::rules::Chains>(),
    Rules::in_real_time::<soccer::rules::Match>(),
    Rules::cooperative::<soccer::rules::Match>(),
];

/// In the order of the rulebook.
const ENTRIES: &[RoomEntry; RULEBOOK.len()] = &[
    shogi::scenes::ROOM,
    concentration::scenes::ROOM,
    chains::scenes::ROOM,
    soccer::scenes::ROOM,
    soccer::scenes::ROOM,
];

pub fn find(name: &str) -> Option<(Rules, &'static RoomEntry)> {
    RULEBOOK.iter().copied().zip(ENTRIES).find(|(rules, _)| rules.name == name)
}
