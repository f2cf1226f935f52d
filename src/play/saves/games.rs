//! Reading, writing and listing saved games.
//!
//! A game is under `GAME.record.ID` with its first 500 actions. Each further 500 are under
//! `GAME.moves.ID.N`, so that saving a move costs the same however long the game is.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::envelope::{CACHE, Unreadable, checksum};
use super::{Details, Kind, Progress, SavedGame, Store};
use crate::play::{Animal, Link};

const ACTIONS_A_PART: usize = 500;
/// The length of a random id, and of the family that goes before it.
const DIGITS: usize = 8;

#[derive(Serialize, Deserialize)]
struct Stored {
    /// The link to the present state, or to as much of it as the first part holds.
    link: String,
    /// The link to the end of the first part, while some of that is undone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    line: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    borrowed: bool,
    /// How many more parts there are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    parts: Option<usize>,
    #[serde(flatten)]
    details: Details,
}

/// A saved game without its actions, which is all that a list needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub game: String,
    pub id: String,
    pub details: Details,
}

/// A game's actions, which are spelt out only as far as they need writing.
pub struct Line<'a> {
    /// The link with no actions.
    pub start: Link,
    pub length: usize,
    /// How many of the first actions are stored already.
    pub unchanged: usize,
    pub spell: &'a dyn Fn(Range<usize>) -> String,
}

impl Line<'_> {
    pub fn link_to(&self, count: usize) -> Link {
        if count == 0 { self.start.clone() } else { self.start.clone().with_actions(&(self.spell)(0..count)) }
    }
}

pub(super) fn key(game: &str, id: &str) -> String {
    format!("{game}.record.{id}")
}

pub(super) fn part_key(game: &str, id: &str, part: usize) -> String {
    format!("{game}.moves.{id}.{part}")
}

/// The game and id that a key names, if it is a saved game's.
pub fn split_key(key: &str) -> Option<(&str, &str)> {
    let (game, rest) = key.split_once('.')?;
    rest.strip_prefix("record.").filter(|id| !id.contains('.')).map(|id| (game, id))
}

/// An id that starts with a hash of its family, such as a game's setup, so that [`family`] need not read the rest.
pub fn new_id(family: &str, random: u32) -> String {
    format!("{:08x}{random:08x}", checksum(family))
}

/// A new id in the family of another.
pub fn sibling_id(id: &str, random: u32) -> String {
    format!("{}{random:08x}", id.get(..id.len().saturating_sub(DIGITS)).unwrap_or_default())
}

/// Fills in what format version 1 leaves unsaid.
fn read(store: &mut Store, game: &str, id: &str) -> Option<Stored> {
    let mut stored: Stored = store.load(&key(game, id))?;
    let details = &mut stored.details;
    if details.origin.is_empty() {
        details.origin = id.to_owned();
        details.kind = if stored.link.contains("puzzle=") { Kind::Practice } else { Kind::Game };
        details.borrowed_from = stored.borrowed.then_some(0);
        details.is_counted = details.progress == Progress::Finished;
        details.ended = details.is_counted.then_some(details.touched);
    }
    Some(stored)
}

pub fn details(store: &mut Store, game: &str, id: &str) -> Option<Details> {
    read(store, game, id).map(|stored| stored.details)
}

pub fn listed(store: &mut Store, key: &str) -> Option<Listed> {
    let (game, id) = split_key(key)?;
    Some(Listed { game: game.to_owned(), id: id.to_owned(), details: details(store, game, id)? })
}

/// Every saved game, the latest first.
pub fn list(store: &mut Store) -> Vec<Listed> {
    let mut all: Vec<Listed> = store.keys("").iter().filter_map(|key| listed(store, key)).collect();
    all.sort_by(|a, b| (b.details.date(), &b.id).cmp(&(a.details.date(), &a.id)));
    all
}

/// The player's latest unfinished game against a rival, unless a later one has been finished.
pub fn unfinished_against(store: &mut Store, game: &str, rival: Animal) -> Option<Listed> {
    let keys = store.keys(&key(game, ""));
    let is_on_rung = |Listed { details, .. }: &Listed| {
        let is_own = details.borrowed_from.is_none() && details.kind == Kind::Game;
        details.rival == Some(rival)
            && is_own
            && details.deleted.is_none()
            && details.progress != Progress::Fresh
    };
    let games = keys.iter().filter_map(|key| listed(store, key)).filter(is_on_rung);
    games.max_by_key(|listed| listed.details.touched).filter(|listed| listed.details.can_continue())
}

pub fn load(store: &mut Store, game: &str, id: &str) -> Option<SavedGame> {
    let Stored { link, line, parts, mut details, .. } = read(store, game, id)?;
    let parse = |link: &str| link.parse().ok().filter(|link: &Link| link.game() == game).ok_or(());
    let (Ok(link), Ok(line)) = (parse(&link), line.as_deref().map(parse).transpose()) else {
        set_aside(store, game, id, Unreadable::Damaged);
        return None;
    };
    details.played = details.played.or(line.as_ref().map(|_| link.actions().count()));
    let mut link = line.unwrap_or(link);
    if let Some(parts) = parts {
        let mut actions = vec![link.actions().collect::<Vec<_>>().join(",")];
        // If storage took only some of a save, the game goes as far as its parts are unbroken.
        while actions.len() <= parts
            && actions[actions.len() - 1].split(',').count() == ACTIONS_A_PART
            && let Some(part) = store.load(&part_key(game, id, actions.len()))
        {
            actions.push(part);
        }
        link = link.with_actions(&actions.join(","));
    }
    Some(SavedGame { id: id.to_owned(), link, details })
}

/// The saved games that may be of a family and have not been deleted, the latest first. The ids of
/// format version 1 name no family, so those games are among them all.
pub fn family(store: &mut Store, game: &str, family: &str) -> Vec<SavedGame> {
    let (prefix, hash) = (key(game, ""), format!("{:08x}", checksum(family)));
    let keys = store.keys(&prefix);
    let ids =
        keys.iter().map(|key| &key[prefix.len()..]).filter(|id| id.len() <= DIGITS || id.starts_with(&hash));
    let mut found: Vec<SavedGame> = ids.filter_map(|id| load(store, game, id)).collect();
    found.retain(|saved| saved.details.deleted.is_none());
    found.sort_by_key(|saved| std::cmp::Reverse(saved.details.touched));
    found
}

/// The saved games that start from this link, which must be spelt as [`crate::play::Record`] spells it.
pub fn starting_at(store: &mut Store, start: &Link) -> Vec<SavedGame> {
    let mut found = family(store, start.game(), &start.to_string());
    found.retain(|saved| saved.details.kind != Kind::Document && saved.link.start() == *start);
    found
}

pub fn write(store: &mut Store, id: &str, line: &Line, details: &Details) {
    let game = line.start.game();
    let stored_parts = read(store, game, id).and_then(|stored| stored.parts).unwrap_or(0);
    let parts = line.length.saturating_sub(1) / ACTIONS_A_PART;
    for part in (line.unchanged / ACTIONS_A_PART).clamp(1, stored_parts.saturating_add(1))..=parts {
        let first = part * ACTIONS_A_PART;
        store.save(&part_key(game, id, part), &(line.spell)(first..line.length.min(first + ACTIONS_A_PART)));
    }
    let first_part = line.length.min(ACTIONS_A_PART);
    let played = details.played.unwrap_or(first_part).min(first_part);
    let stored = Stored {
        link: line.link_to(played).to_string(),
        line: (played < first_part).then(|| line.link_to(first_part).to_string()),
        borrowed: details.borrowed_from.is_some(),
        parts: (parts > 0).then_some(parts),
        details: details.clone(),
    };
    store.save(&key(game, id), &stored);
    if stored_parts > parts {
        part_keys(store, game, id).iter().skip(parts).for_each(|key| store.remove(key));
    }
}

pub fn write_whole(store: &mut Store, saved: &SavedGame) {
    let is_document = saved.details.kind == Kind::Document;
    let actions: Vec<&str> = saved.link.actions().filter(|_| !is_document).collect();
    let start = if is_document { saved.link.clone() } else { saved.link.clone().with_actions("") };
    let spell = |range: Range<usize>| actions[range].join(",");
    write(
        store,
        &saved.id,
        &Line { start, length: actions.len(), unchanged: 0, spell: &spell },
        &saved.details,
    );
}

/// Changes a saved game's details without counting that as a save of the game.
pub fn amend(store: &mut Store, game: &str, id: &str, change: impl FnOnce(&mut Details)) {
    if let Some(mut stored) = read(store, game, id) {
        change(&mut stored.details);
        store.save(&key(game, id), &stored);
    }
}

fn part_keys(store: &mut Store, game: &str, id: &str) -> Vec<String> {
    (1..).map(|part| part_key(game, id, part)).take_while(|key| store.read(key).is_some()).collect()
}

/// The keys that hold a saved game.
pub(super) fn all_keys(store: &mut Store, game: &str, id: &str) -> Vec<String> {
    [vec![key(game, id)], part_keys(store, game, id)].concat()
}

/// Marks a game as deleted. If there is no room for the mark, it removes the game, so that no other has to go.
pub fn delete(store: &mut Store, game: &str, id: &str) {
    let now = store.now();
    amend(store, game, id, |details| details.deleted = Some(now));
    if store.is_refused(&key(game, id)) {
        remove(store, game, id);
    }
}

/// Removes a game for good.
pub fn remove(store: &mut Store, game: &str, id: &str) {
    all_keys(store, game, id).iter().for_each(|key| store.remove(key));
}

pub fn set_aside(store: &mut Store, game: &str, id: &str, cause: Unreadable) {
    all_keys(store, game, id).iter().for_each(|key| store.set_aside(key, cause));
}

fn latest_key(game: &str) -> String {
    format!("{CACHE}{game}.latest")
}

/// What Continue last offered for a game, or has been played since. The menu shows it while it reads the rest.
pub fn latest(store: &mut Store, game: &str) -> Option<Listed> {
    let id: String = store.load(&latest_key(game))?;
    listed(store, &key(game, &id)).filter(|listed| listed.details.can_continue())
}

pub fn set_latest(store: &mut Store, game: &str, id: &str) {
    if store.load::<String>(&latest_key(game)).as_deref() != Some(id) {
        store.save(&latest_key(game), &id);
    }
}
