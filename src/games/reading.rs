//! The one door for text: whatever is pasted, dropped, picked or given to `goraku replay`.

use crate::play::saves::rooms;
use crate::play::text::texts;
use crate::play::{
    Found, Link, LinkError, MAX_RECORD_BYTES, MAX_TEXT_BYTES, Reader, Text, errors, find_links, quote, tidy,
};

errors! {
    /// Why a text opens nothing.
    pub enum ReadError {
        Blank: "There is nothing here to open.", "開くものがありません。";
        TooLong { kilobytes: usize }: "That is too long to open: the limit is {0} KB.", "長すぎて開けません。上限は{0}KBです。";
        NotUnicode: "This is not text in UTF-8 or UTF-16. Save it as UTF-8, and open it again.",
            "UTF-8 か UTF-16 の文字ではありません。UTF-8 で保存し直してから開いてください。";
        Unknown { text: String }:
            "{0} is not a Goraku link, game record, position, field or level.",
            "{0}は五楽のリンクでも、棋譜、局面、フィールド、マップでもありません。";
    }
}

texts! {
    ONLY_FIRST_LINK: "There was more than one link, and only the first was opened.", "リンクがいくつかあったので、最初のものだけを開きました。";
    LEFT_OUT: "This game has no use for the link's {0}, so that was left out.", "リンクの{0}はこのゲームでは使わないので、読みとばしました。";
}

/// Each game's name in links, with its reader.
pub(super) type Readers = [(&'static str, Reader)];

pub(super) fn read_text(readers: &Readers, text: &str, expected: Option<&str>) -> Result<Found, Text> {
    let too_long = ReadError::TooLong { kilobytes: MAX_TEXT_BYTES / 1024 };
    let text = tidy(text);
    if text.is_empty() || text.len() > MAX_RECORD_BYTES {
        return Err(if text.is_empty() { ReadError::Blank } else { too_long }.into());
    }
    let links = find_links(text);
    if !links.is_empty() {
        return read_among_links(readers, text, links);
    } else if text.len() > MAX_TEXT_BYTES {
        return Err(too_long.into());
    } else if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err(ReadError::NotUnicode.into());
    }
    // A link may also be typed as `/shogi` or `#shogi`.
    let is_game = |link: &Link| readers.iter().any(|(name, _)| *name == link.game());
    if let Some(link) = text.parse().ok().filter(|link| is_game(link) && !text.contains(" #")) {
        return read_link(readers, link);
    }
    read_notation(readers, text, expected)
}

/// A game's own file comes before a link that it mentions, and a link to a game or a room before any other.
fn read_among_links(
    readers: &Readers,
    text: &str,
    mut links: Vec<Result<Link, LinkError>>,
) -> Result<Found, Text> {
    let is_headed = |reader: &Reader| {
        text.lines().any(|line| reader.headers.iter().any(|header| line.starts_with(header)))
    };
    let mut files = readers.iter().filter(|(_, reader)| text.len() <= MAX_TEXT_BYTES && is_headed(reader));
    if let Some(found) = files.find_map(|(_, reader)| (reader.text)(text, false)?.ok()) {
        return Ok(found);
    }
    let is_game = |link: &Result<Link, _>| {
        link.as_ref().is_ok_and(|link| {
            link.game() == rooms::NAME || readers.iter().any(|(name, _)| *name == link.game())
        })
    };
    let first = links.remove(links.iter().position(is_game).unwrap_or(0));
    let has_another = links.iter().any(|other| is_game(other) && *other != first);
    let mut found = read_link(readers, first?)?;
    found.remarks.extend(has_another.then_some(ONLY_FIRST_LINK));
    Ok(found)
}

fn read_notation(readers: &Readers, text: &str, expected: Option<&str>) -> Result<Found, Text> {
    let expected = readers.iter().find(|(name, _)| Some(*name) == expected).map(|(_, reader)| reader);
    let all = expected.into_iter().chain(readers.iter().map(|(_, reader)| reader));
    let attempts = all.map(|reader| (reader, false)).chain(expected.map(|reader| (reader, true)));
    // The first game that can read the text opens it. If none can, the first that recognised it gives the cause.
    let mut cause = None;
    for answer in attempts.filter_map(|(reader, is_expected)| (reader.text)(text, is_expected)) {
        match answer {
            Ok(found) => return Ok(found),
            Err(problem) => cause = cause.or(Some(problem)),
        }
    }
    Err(cause.unwrap_or_else(|| ReadError::Unknown { text: quote(text) }.into()))
}

pub(super) fn read_link(readers: &Readers, mut link: Link) -> Result<Found, Text> {
    let Some((_, reader)) = readers.iter().find(|(name, _)| *name == link.game()) else {
        return Ok(link.into());
    };
    let unknown = link.keep_only(reader.keys);
    let mut found = (reader.link)(link)?;
    found.remarks.extend((!unknown.is_empty()).then(|| LEFT_OUT.with(&[&quote(&unknown.join(", "))])));
    Ok(found)
}
