//! Links of the form `#/GAME?key=value&…`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{MAX_RECORD_BYTES, MAX_TEXT_BYTES, errors, quote, tidy};

errors! {
    /// Why a text is not a link, or why one of its keys cannot be read. What a person wrote is quoted.
    pub enum LinkError {
        TooLong { kilobytes: usize }: "The link is too long: the limit is {0} KB.", "リンクが長すぎます。上限は{0}KBです。";
        NotALink { text: String }: "{0} is not a Goraku link, which looks like #/shogi?opponent=2.",
            "{0}は五楽のリンクではありません。リンクは #/shogi?opponent=2 のような形です。";
        TwoValues { key: String }: "The link gives {0} twice, with different values.", "リンクに{0}が二つあり、値がちがいます。";
        NotANumber { key: String, least: u64, most: u64, value: String }:
            "In the link, {0} must be a whole number from {1} to {2}, not {3}.",
            "リンクの {0} は{1}から{2}までの整数にしてください。{3}は使えません。";
        Newer { version: u64 }: "This link is from a newer version of Goraku (v={0}). Update, then open it again.",
            "このリンクは新しい版の五楽のものです（v={0}）。更新してから開いてください。";
    }
}

/// Chat apps end a link at a space or bracket, so only these marks are left bare.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b',').remove(b'/').remove(b'@');

/// A game's name and its keys. The menu's name is empty.
///
/// ```
/// let link: goraku::play::Link = "https://example.org/#/Shogi?moves=b3b4+".parse().unwrap();
/// assert_eq!((link.game(), link.get("moves")), ("shogi", Some("b3b4+")));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Link {
    game: String,
    keys: Vec<(String, String)>,
}

impl Link {
    /// The key that lists a record's actions.
    const ACTIONS: &str = "moves";
    /// The key that holds the state of a game that lists no actions.
    pub const SNAPSHOT: &str = "state";

    pub fn new(game: &str) -> Self {
        Self { game: game.to_owned(), keys: Vec::new() }
    }

    pub fn game(&self) -> &str {
        &self.game
    }

    pub fn has_keys(&self) -> bool {
        !self.keys.is_empty()
    }

    /// A key's value. An empty one counts as missing.
    pub fn get(&self, key: &str) -> Option<&str> {
        let (_, value) = self.keys.iter().find(|(name, _)| name == key)?;
        (!value.is_empty()).then_some(value)
    }

    /// A key's value as a whole number within a range.
    pub fn number(&self, key: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, LinkError> {
        let read = |value: &str| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| LinkError::NotANumber {
                key: key.to_owned(),
                least: *range.start(),
                most: *range.end(),
                value: quote(value),
            })
        };
        self.get(key).map(read).transpose()
    }

    pub fn set(&mut self, key: &str, value: impl fmt::Display) {
        self.remove(key);
        self.keys.push((key.to_owned(), value.to_string()));
    }

    pub fn remove(&mut self, key: &str) {
        self.keys.retain(|(name, _)| name != key);
    }

    /// Refuses a link whose `v` is later than the newest that its game knows.
    pub fn check_version(&self, newest: u32) -> Result<(), LinkError> {
        let version = self.number("v", 1..=u32::MAX.into())?.unwrap_or(1);
        if version > newest.into() { Err(LinkError::Newer { version }) } else { Ok(()) }
    }

    /// The actions that this link lists, as written.
    pub fn actions(&self) -> impl Iterator<Item = &str> {
        // A link that ends a sentence or a bracket is often pasted with the closing mark.
        let list = self.get(Self::ACTIONS).unwrap_or_default().trim_end_matches(['.', ')', '。']);
        list.split(|c: char| c == ',' || c.is_whitespace()).filter(|action| !action.is_empty())
    }

    /// This link with another list of actions, or with none if the list is empty.
    pub fn with_actions(mut self, list: &str) -> Self {
        self.remove(Self::ACTIONS);
        if !list.is_empty() {
            self.set(Self::ACTIONS, list);
        }
        self
    }

    /// The link to this game's start, with no actions and no snapshot.
    pub fn start(&self) -> Self {
        let keys =
            self.keys.iter().filter(|(key, _)| ![Self::ACTIONS, Self::SNAPSHOT].contains(&key.as_str()));
        Self { game: self.game.clone(), keys: keys.cloned().collect() }
    }

    /// Whether this lists the actions of `earlier` from the same start, and perhaps more. Both must
    /// come from [`super::Record::link`], so that equal games are spelt alike. No snapshot extends another.
    pub fn extends(&self, earlier: &Self) -> bool {
        let mut actions = self.actions();
        self.start() == earlier.start()
            && self.get(Self::SNAPSHOT) == earlier.get(Self::SNAPSHOT)
            && earlier.actions().all(|action| actions.next() == Some(action))
    }

    /// Whether nothing but the moves of a record that Goraku wrote, which carries `v`, make its text too long.
    fn is_long_record(&self) -> bool {
        self.get("v").is_some()
            && self.clone().with_actions("").to_string().len() <= MAX_TEXT_BYTES
            && self.get(Self::ACTIONS).is_some()
    }
}

impl FromStr for Link {
    type Err = LinkError;

    /// Reads a whole address or just the part from `#`, as people paste them.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        if text.len() <= MAX_TEXT_BYTES {
            return Self::read(text);
        }
        let link = (text.len() <= MAX_RECORD_BYTES).then(|| Self::read(text).ok()).flatten();
        link.filter(Self::is_long_record).ok_or(LinkError::TooLong { kilobytes: MAX_TEXT_BYTES / 1024 })
    }
}

impl Link {
    fn read(text: &str) -> Result<Self, LinkError> {
        // Mail folds long lines, and puts quotes or angle brackets around an address.
        let unfolded = text.replace(['\r', '\n'], "").replace("&amp;", "&");
        let text = tidy(&unfolded).trim_matches(['<', '>', '"', '“', '”']);
        let route = match text.split_once('#') {
            Some((_, route)) => route,
            None if text.is_empty() || text.starts_with('/') => text,
            None => return Err(LinkError::NotALink { text: quote(text) }),
        };
        let decode = |part: &str| tidy(&percent_decode_str(part).decode_utf8_lossy()).to_owned();
        let (game, query) = route.split_once('?').unwrap_or((route, ""));
        let mut keys: Vec<(String, String)> = query
            .split('&')
            .map(|pair| pair.split_once('=').unwrap_or((pair, "")))
            .map(|(key, value)| (decode(key).to_ascii_lowercase(), decode(value)))
            .filter(|(key, _)| !key.is_empty())
            .collect();
        let mut values = std::collections::BTreeMap::new();
        for (key, value) in &keys {
            if values.insert(key.clone(), value.clone()).is_some_and(|earlier| earlier != *value) {
                return Err(LinkError::TwoValues { key: quote(key) });
            }
        }
        keys.retain(|(key, _)| values.remove(key).is_some());
        Ok(Self { game: decode(game).trim_matches('/').to_ascii_lowercase(), keys })
    }
}

impl Serialize for Link {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Link {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}", self.game)?;
        for (index, (key, value)) in self.keys.iter().enumerate() {
            let mark = if index == 0 { '?' } else { '&' };
            write!(f, "{mark}{}={}", utf8_percent_encode(key, ESCAPED), utf8_percent_encode(value, ESCAPED))?;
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
        fn any_value_survives_the_trip(value in "\\PC+") {
            let mut link = Link::new("shogi");
            link.set("key", tidy(&value));
            prop_assert_eq!(link.to_string().parse(), Ok(link));
        }
    }
}
