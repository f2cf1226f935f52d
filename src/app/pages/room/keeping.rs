//! How a room is saved: the seat and the game for this device, and a summary for the menu and My games.

use serde_json::json;

use super::people::{self, People};
use super::sentences;
use crate::net::{Request, Room, RoomKey, SavedRoom};
use crate::play::saves::envelope::{Unreadable, checksum};
use crate::play::saves::{Details, Progress, SavedGame, games, rooms};
use crate::play::text::texts;
use crate::play::{Link, Store, Summary, Text};
use crate::ui::words;

texts! {
    WITH: "With {0}", "{0}と";
    WATCHING: "Watching {0}", "観戦：{0}";
    NOT_BEGUN: "Not begun", "開始まち";
    NEEDS_BOTH: "Plays when both are here", "ふたりそろうと遊べます";
    TURN_OF: "{0}'s turn", "{0}の番";
    IS_ASKED: "Your friend wants to play again", "ともだちがまた遊びたいそうです";
    ROOM_STAYS: "Room open for a rematch", "この部屋でもう一度遊べます";
}

/// The note that holds the [`SavedRoom`].
const ROOM: &str = "room";

/// A room that cannot be read is set aside, and counts as missing.
pub fn load(key: RoomKey, store: &mut Store) -> Option<SavedRoom> {
    let id = key.to_string();
    let mut details = games::details(store, rooms::NAME, &id)?;
    let notes = details.notes.get_mut(ROOM).map(serde_json::Value::take).unwrap_or_default();
    let saved = serde_json::from_value(notes).ok().filter(|saved: &SavedRoom| saved.key == key);
    if saved.is_none() {
        games::set_aside(store, rooms::NAME, &id, Unreadable::Damaged);
    }
    saved
}

pub fn is_deleted(key: RoomKey, store: &mut Store) -> bool {
    games::details(store, rooms::NAME, &key.to_string()).is_none_or(|details| details.deleted.is_some())
}

/// Whether the saved room calls this player back, for a move or for a rematch.
pub fn is_saved_as_calling(key: RoomKey, store: &mut Store) -> bool {
    games::details(store, rooms::NAME, &key.to_string()).is_some_and(|it| it.notes[rooms::YOUR_TURN] == true)
}

/// Whether the room waits for this player's move, or for their answer about another game.
pub fn is_calling(room: &Room) -> bool {
    let asks = |key| matches!(room.request_of(key), Some(Request::Game(_)));
    let is_asked =
        || !asks(room.me()) && room.deal().is_some_and(|it| it.players.iter().any(|it| asks(it.key)));
    room.seat().is_some_and(|seat| people::to_move(room) == Some(seat) || is_asked())
}

pub fn save(room: &Room, store: &mut Store) {
    let (id, now) = (room.key().to_string(), store.now());
    let people = People::of(room, now);
    let game = room.record().map(|record| (game_summary(room, &people, &record), record));
    let to_move = people::to_move(room).map(|seat| &people.players[seat]);
    let is_over = room.standing().is_some_and(|standing| standing.winners.is_some());
    let is_calling = is_calling(room);
    let detail = match to_move {
        Some(person) if person.is_me => words::YOUR_TURN,
        Some(person) => TURN_OF.with(&[&person.sitter.name]),
        None if is_calling => IS_ASKED,
        None if is_over => ROOM_STAYS,
        None if people::is_under_way(room) => NEEDS_BOTH,
        None => NOT_BEGUN,
    };

    let details = Details {
        notes: json!({
            rooms::UNANSWERED: room.has_unanswered(),
            ROOM: room.saved(),
            rooms::GAME: room.rules().map(|rules| rules.game),
            rooms::YOUR_TURN: is_calling,
            rooms::ALONE: people.players.len() < 2,
        }),
        progress: match game {
            None => Progress::Fresh,
            Some(_) if is_over && !is_calling => Progress::Finished,
            Some(_) => Progress::Unfinished,
        },
        touched: now,
        origin: id.clone(),
        // A game of turns has its result in a row of its own.
        summary: game.as_ref().map(|(summary, _)| Summary {
            detail,
            result: summary.result.clone().filter(|_| room.is_real_time()),
            ..summary.clone()
        }),
        ..Details::default()
    };
    games::write_whole(store, &SavedGame { link: rooms::invitation(&id), id, details });
    // Until the others have heard of a resignation they may play on, and the record would give the deal away.
    let is_unheard = room.standing().is_some_and(|it| it.resigned == room.seat())
        && room.transcript().is_some_and(|it| it.acknowledged() < it.steps.len());
    // The transcript of a game in real time has none of its play.
    let has_record = is_over && !room.is_real_time();
    if let Some((summary, record)) = game.filter(|_| has_record && room.seat().is_some() && !is_unheard) {
        keep_record(room, record, summary, store);
    }
}

fn game_summary(room: &Room, people: &People, record: &Link) -> Summary {
    let others = people.players.iter().filter(|person| !person.is_me);
    let title = match words::list(others.map(|person| person.sitter.name.clone())) {
        names if names == Text::default() => words::WITH_A_FRIEND,
        names if people.seat().is_some() => WITH.with(&[&names]),
        names => WATCHING.with(&[&names]),
    };
    let saved = SavedGame { id: String::new(), link: record.clone(), details: Details::default() };
    let described = crate::games::find(record.game()).ok().and_then(|entry| (entry.formats.describe)(saved));
    let result = sentences::outcome(room).map(words::outcome);
    Summary { title, result, ..described.unwrap_or_default() }
}

/// Keeps a finished game among its game's own saves, where it outlasts the room and goes into backups.
fn keep_record(room: &Room, link: Link, summary: Summary, store: &mut Store) {
    let deal = format!("{} {}", room.key(), room.deal().map_or(0, |deal| deal.number));
    let (id, now) = (games::new_id(&link.start().to_string(), checksum(&deal)), store.now());
    // Two endings that were made at once are settled a moment later, perhaps for the other.
    if games::load(store, link.game(), &id)
        .is_none_or(|kept| kept.link != link && kept.details.deleted.is_none())
    {
        let details = Details {
            notes: json!({}),
            progress: Progress::Finished,
            touched: now,
            ended: Some(now),
            origin: id.clone(),
            summary: Some(summary),
            is_counted: true,
            is_resigned: room.standing().is_some_and(|standing| standing.resigned.is_some()),
            ..Details::default()
        };
        games::write_whole(store, &SavedGame { id, link, details });
    }
}
