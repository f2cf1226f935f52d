//! What lists and links know of rooms, without any of the code that plays in one.
//!
//! A room is saved like a game, under `room.record.KEY`, so it is listed, deleted and restored like one.

use super::games::Listed;
use crate::play::Link;

/// The name of a room's page in links, and of its saves.
pub const NAME: &str = "room";
/// The key of a link that opens a new room for a game. A room's notes name its present game in the same way.
pub const GAME: &str = "game";
/// The key of an invitation.
pub const KEY: &str = "key";
/// The note that says whether the room waits for this device's move, or for its answer about another game.
pub const YOUR_TURN: &str = "your_turn";
/// The note that says whether this device's player is still the only one.
pub const ALONE: &str = "alone";
/// The note that says whether this device's last step or request has yet to be answered.
pub const UNANSWERED: &str = "unanswered";

pub fn new_room(game: &str) -> Link {
    Link::new(NAME).with(GAME, game)
}

pub fn invitation(key: &str) -> Link {
    Link::new(NAME).with(KEY, key)
}

pub fn is_room(saved: &Listed) -> bool {
    saved.game == NAME
}

/// The game under which a save is listed. For a room it is empty until somebody there has been heard.
pub fn game_of(saved: &Listed) -> &str {
    if is_room(saved) { saved.details.notes[GAME].as_str().unwrap_or_default() } else { &saved.game }
}

pub fn is_your_turn(saved: &Listed) -> bool {
    is_room(saved) && saved.details.notes[YOUR_TURN] == true
}
