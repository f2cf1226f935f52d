//! A link as text: written so that chat apps pass it on whole, and read as they leave it.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Link, LinkError, ValueKind};
use crate::play::{MAX_RECORD_BYTES, MAX_TEXT_BYTES, plain, quote, tidy};

/// Chat apps end a link at a space or bracket, so only these marks are left bare.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b',').remove(b'/').remove(b'@');

/// The keys, other than `utm_…`, that sites and apps add to follow a link's readers.
const TRACKING_KEYS: &str = "fbclid gclid dclid gbraid wbraid msclkid yclid twclid ttclid igshid igsh mibextid \
    mc_cid mc_eid _ga _gl _hsenc _hsmi si s t ref ref_src ref_url openexternalbrowser openinappbrowser";

const MOST_CLOSING_MARKS: usize = 12;

fn is_tracking(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    key.starts_with("utm_") || TRACKING_KEYS.split_whitespace().any(|tracking| tracking == key)
}

/// Text without the punctuation that follows a link in a sentence. A bracket stays if the text opened it.
pub fn without_closing_marks(mut text: &str) -> &str {
    let mut unopened = [('(', ')'), ('[', ']'), ('{', '}')]
        .map(|(open, close)| (close, text.matches(close).count().saturating_sub(text.matches(open).count())));
    while let Some(last) = text.chars().next_back() {
        match unopened.iter_mut().find(|(close, _)| *close == last) {
            Some((_, count @ 1..)) => *count -= 1,
            None if last.is_whitespace() || ".,;:!?/\\'\"`*_|>」』】》〉〕»".contains(last) => {}
            _ => break,
        }
        text = &text[..text.len() - last.len_utf8()];
    }
    text
}

/// A row of a grid at the very end of a link, where chat apps take away dots and sentences add them.
pub fn with_dots_to_fit(row: &str, width: usize) -> String {
    format!("{:.<width$}", row.trim_end_matches('.'))
}

fn without_closers(key: &str, value: &str) -> String {
    let kept = without_closing_marks(value);
    // Marks that follow nothing, or run on, are no sentence's ending, so they are left for the game to refuse.
    let is_ending = !kept.is_empty() && value[kept.len()..].chars().count() <= MOST_CLOSING_MARKS;
    match ValueKind::of(key) {
        ValueKind::Words => value.to_owned(),
        ValueKind::Grid => {
            kept.chars().chain(value[kept.len()..].chars().take_while(|c| "./".contains(*c))).collect()
        }
        _ => if is_ending { kept } else { value }.to_owned(),
    }
}

fn decode(part: &str) -> String {
    tidy(&percent_decode_str(part).decode_utf8_lossy()).to_owned()
}

/// The keys and values of a query. An app that adds a key may begin it with a second `?`.
fn pairs(query: &str) -> impl Iterator<Item = (String, String)> {
    query.split('&').map(|pair| {
        let is_added =
            |&(at, _): &(usize, &str)| pair[at + 1..].split(['=', '?']).next().is_some_and(is_tracking);
        let pair = pair.match_indices('?').find(is_added).map_or(pair, |(at, _)| &pair[..at]);
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        let (key, value) = (plain(&decode(key)).to_ascii_lowercase(), decode(value));
        // A level's `map` may be a whole file, with its name in it.
        let is_as_written = ValueKind::of(&key) == ValueKind::Words || value.contains(['\n', '\r']);
        (key, if is_as_written { value } else { plain(&value) })
    })
}

fn read(text: &str) -> Result<Link, LinkError> {
    // Mail folds long lines, and puts quotes or angle brackets around an address.
    let unfolded = text.replace(['\r', '\n'], "").replace("&amp;", "&");
    let text = tidy(&unfolded).trim_matches(['<', '>', '"', '“', '”']);
    let route = match text.split_once('#') {
        Some((_, route)) => route,
        None if text.is_empty() || text.starts_with('/') => text,
        None => return Err(LinkError::NotALink { text: quote(text) }),
    };
    let (game, query) = route.split_once(['?', '&']).unwrap_or((route, ""));
    let mut keys: Vec<_> = pairs(query).filter(|(key, _)| !is_tracking(key)).collect();
    keys.retain(|(key, _)| !without_closing_marks(key).is_empty());
    if let Some((key, value)) = keys.last_mut() {
        *value = without_closers(key, value);
    }
    let mut values = BTreeMap::new();
    for (key, value) in &keys {
        if values.insert(key.clone(), value.clone()).is_some_and(|earlier| earlier != *value) {
            return Err(LinkError::TwoValues { key: quote(key) });
        }
    }
    keys.retain(|(key, _)| values.remove(key).is_some());
    let game = without_closing_marks(&plain(&decode(game))).trim_start_matches('/').to_ascii_lowercase();
    Ok(Link { game, keys })
}

/// Whether nothing but the moves of a record that Goraku wrote, which carries `v`, make its text too long.
fn is_long_record(link: &Link) -> bool {
    link.get("v").is_some()
        && link.clone().with_actions("").to_string().len() <= MAX_TEXT_BYTES
        && link.get(Link::ACTIONS).is_some()
}

impl FromStr for Link {
    type Err = LinkError;

    /// Reads a whole address or just the part from `#`. [`super::find_links`] finds them among other words.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        if text.len() <= MAX_TEXT_BYTES {
            return read(text);
        }
        let link = (text.len() <= MAX_RECORD_BYTES).then(|| read(text).ok()).flatten();
        link.filter(is_long_record).ok_or(LinkError::TooLong { kilobytes: MAX_TEXT_BYTES / 1024 })
    }
}

/// Chat apps end a link before dots that lead into other punctuation, and before any mark at its end. The
/// last of such marks is escaped.
fn write_value(f: &mut fmt::Formatter<'_>, value: &str, ends_link: bool) -> fmt::Result {
    let text = utf8_percent_encode(value, ESCAPED).to_string();
    let mut written = 0;
    for (at, mark) in text.bytes().enumerate() {
        let is_unsafe = match text.as_bytes().get(at + 1) {
            None => ends_link && !mark.is_ascii_alphanumeric(),
            Some(next) => mark == b'.' && b"-_,@".contains(next),
        };
        if is_unsafe {
            write!(f, "{}%{mark:02X}", &text[written..at])?;
            written = at + 1;
        }
    }
    f.write_str(&text[written..])
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}", self.game)?;
        for (index, (key, value)) in self.keys.iter().enumerate() {
            write!(f, "{}{}=", if index == 0 { '?' } else { '&' }, utf8_percent_encode(key, ESCAPED))?;
            write_value(f, value, index + 1 == self.keys.len())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::play::seeded;

    #[test]
    fn pasted_forms_read_like_the_clean_link() {
        let clean: Link = "#/shogi?fen=gle/1c1/1C1/ELG[] w&moves=b3b4+".parse().unwrap();
        assert_eq!(clean.get("moves"), Some("b3b4+"));
        for pasted in [
            "\u{feff} https://example.org/play/#/shogi?fen=gle/1c1/1C1/ELG%5B%5d%20w&moves=b3b4%2B\r\n",
            "<#/SHOGI/?Fen=gle/1c1/1C1/\r\nELG[] w& moves = b3b4+ &>",
            "/shogi?fen=gle/1c1/1C1/ELG[] w&amp;moves=b3b4+&moves=b3b4+",
            "#/shogi?utm_source=x&fen=gle/１c１/1C1/ELG[] w&moves=b3b4+%E2%80%8E%E3%80%82)?fbclid=y",
        ] {
            assert_eq!(pasted.parse(), Ok(clean.clone()), "{pasted}");
        }
    }

    #[test]
    fn bad_links_name_the_cause() {
        let error = |text: &str| text.parse::<Link>().unwrap_err().to_string();
        assert!(error("#/shogi?a=1&a=2").contains("“a” twice"));
        assert!(error("hello").contains("“hello” is not a Goraku link"));
        assert!(error(&format!("#/shogi?a={}", "x".repeat(MAX_TEXT_BYTES))).contains("256 KB"));
        let link: Link = "#/a?seed=-1".parse().unwrap();
        assert!(link.number("seed", 0..=9).unwrap_err().to_string().contains("from 0 to 9, not “-1”"));
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn a_player_s_words_survive_the_trip_in_a_link_that_ends_in_a_letter_or_digit(words in "\\PC+") {
            prop_assume!(!tidy(&words).is_empty());
            let mut link = Link::new("tactics");
            link.set("name", tidy(&words));
            prop_assert!(link.to_string().ends_with(|c: char| c.is_ascii_alphanumeric()));
            prop_assert_eq!(link.to_string().parse(), Ok(link));
        }
    }
}
