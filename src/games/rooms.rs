//! The games that a room can hold. Only the room's part of the program may use this file.

use super::{concentration, shogi};
use crate::net::{Rulebook, Rules};
use crate::ui::RoomEntry;

pub const RULEBOOK: Rulebook =
    &[Rules::of::<shogi::rules::Shogi>(), Rules::of::<concentration::rules::Concentration>()];

/// In the order of the rulebook.
const ENTRIES: &[RoomEntry; RULEBOOK.len()] = &[shogi::scenes::ROOM, concentration::scenes::ROOM];

pub fn find(name: &str) -> Option<(Rules, &'static RoomEntry)> {
    RULEBOOK.iter().copied().zip(ENTRIES).find(|(rules, _)| rules.name == name)
}
