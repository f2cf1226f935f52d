//! The menu's brief look into this device's rooms, for moves that were made while the player was away.

use std::cmp::Reverse;

use crate::app::pages::room::{Lookout, ROOMS};
use crate::platform::Absence;
use crate::play::saves::{Progress, games, rooms};
use crate::ui::Context;

/// Each room takes a connection of its own, so only the latest few are looked into.
const MOST_ROOMS: usize = 6;
/// A room in which nothing has happened for so many days is left alone until the player opens it.
const MOST_IDLE_DAYS: u64 = 30;
/// For so long after a game, the friend may well ask for another.
const REMATCH_MINUTES: u64 = 60;

/// A room in which nobody has answered yet counts too, although no list shows it. So does a finished one
/// whose last move may be unsent, or in which either player may have asked for a rematch.
fn waits_for_others(room: &games::Listed, now: u64) -> bool {
    let minutes = now.saturating_sub(room.details.touched) / 60_000;
    let is_idle = minutes >= MOST_IDLE_DAYS * 24 * 60;
    let is_open = room.details.progress != Progress::Finished || minutes < REMATCH_MINUTES;
    let awaits_move = is_open && !rooms::is_your_turn(room);
    (awaits_move || room.details.notes[rooms::UNANSWERED] == true)
        && room.details.deleted.is_none()
        && !is_idle
}

#[derive(Default)]
pub enum RoomCheck {
    #[default]
    Due,
    /// The ids of the rooms, while their part of the program is on its way.
    Fetching(Vec<String>),
    Looking(Box<dyn Lookout>),
    Done,
    /// The page is hidden, and the rooms are looked into again when it is back.
    Asleep,
}

impl RoomCheck {
    /// With no room that waits for somebody else, nothing is fetched and nothing connects.
    pub fn begin_once(&mut self, keys: &[String], cx: &mut Context) {
        let Self::Due = self else { return };
        let is_room = |key: &&String| games::split_key(key).is_some_and(|(game, _)| game == rooms::NAME);
        let mut found: Vec<_> =
            keys.iter().filter(is_room).filter_map(|key| games::listed(cx.store, key)).collect();
        found.retain(|room| waits_for_others(room, cx.store.now()));
        found.sort_by_key(|room| Reverse(room.details.touched));
        *self = Self::Done;
        if !found.is_empty() {
            *self = Self::Fetching(found.into_iter().take(MOST_ROOMS).map(|room| room.id).collect());
            cx.wake_in(0.0);
        }
    }

    /// Returns whether the saves should be listed again.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        match self {
            _ if cx.is_hidden() => *self = Self::Asleep,
            Self::Asleep => {
                *self = Self::Due;
                return true;
            }
            Self::Fetching(ids) => match cx.part(&ROOMS) {
                Ok(part) => *self = Self::Looking((part.look_into)(ids, cx)),
                Err(part) if part.absence == Absence::Failed => *self = Self::Done,
                Err(_) => {}
            },
            Self::Due | Self::Looking(_) | Self::Done => {}
        }
        if let Self::Looking(lookout) = self { lookout.update(cx) } else { false }
    }
}
