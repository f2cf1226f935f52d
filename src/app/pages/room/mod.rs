//! Rooms, in which people on several devices play one game. `docs/rooms.md` is the players' page.
//!
//! Everything here, and all of `net`, is in one part of the program, which is reached only through [`ROOMS`].

mod board;
mod chooser;
mod control;
mod door;
mod emotes;
mod keeping;
mod kept_play;
mod live;
mod lookout;
mod message;
mod people;
mod people_view;
mod reactions;
mod real_time;
mod screen;
mod sentences;
mod sheets;
mod view;

use super::shared::invitation;
use crate::games::rooms::RULEBOOK;
use crate::platform::{Part, part};
use crate::play::saves::rooms;
use crate::play::{Opening, Text, errors, quote};
use crate::ui::{AnyScene, Context, Open, OpenError, words};
pub use lookout::Lookout;

errors! {
    pub enum RoomLinkError {
        NoSuchGame { name: String, games: Text }:
            "{0} cannot be played in a room. These can: {1}.", "{0}は部屋では遊べません。遊べるのは {1} です。";
    }
}

pub struct Rooms {
    pub open: Open,
    /// Connects briefly to the saved rooms with these ids.
    pub look_into: fn(&[String], &mut Context) -> Box<dyn Lookout>,
}

pub const ROOMS: Part<Rooms> = part!(room: Rooms = Rooms { open, look_into: lookout::look_into });

fn open(Opening { link, .. }: &Opening, cx: &mut Context) -> Result<Box<dyn AnyScene>, OpenError> {
    if link.has(rooms::KEY) {
        let key = link.get(rooms::KEY).unwrap_or_default().parse()?;
        return Ok(Box::new(screen::RoomScene::open(key, cx)?));
    }
    let Some(name) = link.get(rooms::GAME) else { return Ok(Box::new(chooser::Chooser)) };
    let (rules, entry) = crate::games::rooms::find(&name.to_lowercase()).ok_or_else(|| {
        let games =
            words::list(RULEBOOK.iter().filter(|it| !it.is_cooperative).map(|it| sentences::title(it.name)));
        RoomLinkError::NoSuchGame { name: quote(name), games }
    })?;
    Ok(Box::new(door::Door::new(rules, entry, cx)))
}
