//! A link as its game's name and its keys.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::play::{errors, quote};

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

/// What a key's value is made of, which decides where a link that ends in it stops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ValueKind {
    /// A player's own words, which are kept just as they are.
    Words,
    /// Rows joined by `/`, in which a dot is an empty cell.
    Grid,
    /// A board, and then after spaces the turn and counters.
    Position,
    List,
    Other,
}

impl ValueKind {
    pub(super) fn of(key: &str) -> Self {
        match key {
            "name" | "tip" => Self::Words,
            "field" | "map" => Self::Grid,
            "fen" | "edit" => Self::Position,
            Link::ACTIONS | "players" | "pairs" | "ghost" => Self::List,
            _ => Self::Other,
        }
    }
}

/// A game's name and its keys. The menu's name is empty.
///
/// ```
/// let link: goraku::play::Link = "https://example.org/#/Shogi?moves=b3b4+".parse().unwrap();
/// assert_eq!((link.game(), link.get("moves")), ("shogi", Some("b3b4+")));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Link {
    pub(super) game: String,
    pub(super) keys: Vec<(String, String)>,
}

impl Link {
    /// The key that lists a record's actions.
    pub const ACTIONS: &str = "moves";
    /// The key that holds the state of a game that lists no actions.
    pub const SNAPSHOT: &str = "state";

    /// The key that opens any game's ladder.
    pub const LADDER: &str = "ladder";

    #[inline(never)]
    pub fn new(game: &str) -> Self {
        Self { game: game.to_owned(), keys: Vec::new() }
    }

    pub fn game(&self) -> &str {
        &self.game
    }

    pub fn has_keys(&self) -> bool {
        !self.keys.is_empty()
    }

    /// Whether it names the game's ladder, or nothing in the game at all.
    pub fn is_home(&self) -> bool {
        !self.has_keys() || self.has(Self::LADDER)
    }

    /// A key's value. An empty one counts as missing.
    #[inline(never)]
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

    /// Whether it has a key, even an empty one.
    pub fn has(&self, key: &str) -> bool {
        self.keys.iter().any(|(name, _)| name == key)
    }

    /// Whether this key is its last, and so may have lost or gained punctuation in a message.
    pub fn ends_in(&self, key: &str) -> bool {
        self.keys.last().is_some_and(|(name, _)| name == key)
    }

    /// Removes every key but these, `v`, `moves` and `ladder`, and returns the names of those removed.
    pub fn keep_only(&mut self, known: &[&str]) -> Vec<String> {
        let is_unknown = |(key, _): &mut (String, String)| {
            !["v", Self::ACTIONS, Self::LADDER].contains(&key.as_str()) && !known.contains(&key.as_str())
        };
        self.keys.extract_if(.., is_unknown).map(|(key, _)| key).collect()
    }

    pub fn set(&mut self, key: &str, value: impl fmt::Display) {
        self.remove(key);
        self.keys.push((key.to_owned(), value.to_string()));
    }

    /// The same link with this key set.
    pub fn with(mut self, key: &str, value: impl fmt::Display) -> Self {
        self.set(key, value);
        self
    }

    #[inline(never)]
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
        let list = self.get(Self::ACTIONS).unwrap_or_default();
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
    /// come from [`crate::play::Record::link`], so that equal games are spelt alike. No snapshot extends another.
    pub fn extends(&self, earlier: &Self) -> bool {
        let mut actions = self.actions();
        self.start() == earlier.start()
            && self.get(Self::SNAPSHOT) == earlier.get(Self::SNAPSHOT)
            && earlier.actions().all(|action| actions.next() == Some(action))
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
