//! What Tactics finds in pasted text: a level, which opens as a battle or, if it cannot be played, in the editor.

use super::{Mode, Setup, Tactics, TrainingMap, editor_link};
use crate::games::tactics::rules::{Kind, Level};
use crate::play::text::texts;
use crate::play::{Found, Link, Reader, Record, Text, plain, read_block, with_dots_to_fit};

texts! {
    MOVED: "The unit cannot stand on {0}, so it starts on {1}.", "{0}には立てないので、ユニットは{1}から始めます。";
}

const MAP: &str = "map";

pub const READER: Reader = Reader {
    keys: &[
        "level",
        "seed",
        "difficulty",
        MAP,
        "name",
        "tip",
        "mode",
        "story",
        "from",
        "steps",
        "unit",
        "squad",
        "chosen",
        "route",
    ],
    headers: &["goal "],
    link: read_link,
    text: |text, is_expected| {
        read_block(text, |text| {
            let level = Level::draft(text);
            let is_map = level.as_ref().is_ok_and(|level| level.map.height() > 1);
            (is_expected || is_map || has_level_lines(text)).then(|| Ok(opening_link(level?).into()))
        })
    },
};

fn opening_link(level: Level) -> Link {
    let editor = editor_link(&level);
    Setup::new(level).map_or(editor, |setup| Record::<Tactics>::new(setup).link())
}

fn has_level_lines(text: &str) -> bool {
    let is_level_line = |line: &str| {
        let word = line.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        word == "goal" || Kind::named(word).is_some()
    };
    let text = plain(text).to_ascii_lowercase();
    text.lines().count() > 1 && text.lines().map(str::trim).any(is_level_line)
}

/// A map at the very end of a link, with the dots that a chat app took and without those that a sentence added.
fn mended(map: &str) -> Option<String> {
    let (before, last) = map.rsplit_once('/')?;
    let is_row = |line: &str| !line.contains(['_', ' ', '\n', '\r']);
    let row_before = before.rsplit('/').next().filter(|line| is_row(line) && is_row(last));
    let last = match row_before {
        Some(row) => with_dots_to_fit(last, row.chars().count()),
        None if is_row(last) => return None,
        None => last.trim_end_matches('.').to_owned(),
    };
    Some(format!("{before}/{last}"))
}

fn read_link(mut link: Link) -> Result<Found, Text> {
    if let Some(map) = link.get(MAP).filter(|_| link.ends_in(MAP)).and_then(mended) {
        link.set(MAP, map);
    }
    let mut remarks = Vec::new();
    if Mode::of(&link)? == Some(Mode::Training) {
        let TrainingMap { map, from, .. } = link.clone().try_into()?;
        let ground = map.squares().filter(|&at| map.get(at).is_ground());
        let nearest = ground.min_by_key(|at| at.x.abs_diff(from.x) + at.y.abs_diff(from.y));
        if let Some(nearest) = nearest.filter(|&at| at != from) {
            remarks.extend(link.get("from").map(|_| MOVED.with(&[&from, &nearest])));
            link.set("from", nearest);
        }
    }
    Ok(Found { link, remarks })
}
