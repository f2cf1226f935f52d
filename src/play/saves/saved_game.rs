//! A game, puzzle or document as it is saved.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::play::{Animal, Link, Text};

/// What lists show of a saved game. It is saved with the game, so that no list replays one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The opponent or the name, such as "Level 2" or "Battle 7".
    pub title: Text,
    /// How far it has got, such as "12 moves".
    pub detail: Text,
    /// How it ended, such as "You won".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Text>,
    /// The position in a few bytes of the game's own choosing, from which the game draws a thumbnail.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub picture: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Game,
    /// A puzzle, an analysis or a retry. It never takes a game's place on Continue.
    Practice,
    /// Something that the player made, such as a level.
    Document,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    /// Nothing of the player's is in it: it has no move yet, or is only being watched. No list shows it.
    #[default]
    #[serde(alias = "watched")]
    Fresh,
    Unfinished,
    Finished,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// All that is saved of a game but its link. Times are in milliseconds since 1970.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Details {
    /// What belongs to this player rather than to the game: a clock, the board's way up.
    pub notes: Value,
    pub progress: Progress,
    /// When it was last saved. Each save of a game is stamped later than the one before.
    pub touched: u64,
    #[serde(default)]
    pub kind: Kind,
    /// The id under which it was first saved. Lines that branch from one game share it, and so count once.
    #[serde(default)]
    pub origin: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub summary: Option<Summary>,
    /// How many actions stand, if the rest are undone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub played: Option<usize>,
    /// The index of the first action that came in a link instead of being played here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub borrowed_from: Option<usize>,
    /// Whether it, or a line that it branched from, has had its result counted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_counted: bool,
    /// Whether its ending counted while storage was refusing saves, so that what it earned may be missing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_award_owed: bool,
    /// Whether it ended while storage was refusing saves, so that its stars or its place in a cup may be missing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_ending_owed: bool,
    /// The rival whose rung it is on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rival: Option<Animal>,
    /// When this line ended.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ended: Option<u64>,
    /// Whether somebody resigned it in a room, which the record of some games cannot say.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_resigned: bool,
    /// The day, counted from 1970, whose challenge it was when it began.
    #[serde(default, skip_serializing_if = "is_default")]
    pub day: Option<u32>,
    /// When the player deleted it. It can be restored until it is removed for good.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deleted: Option<u64>,
    /// The latest sittings in which it was changed, each as a random id and its number of saves.
    /// They tell a later state from a different one where there are no actions to compare.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sittings: Vec<(u32, u32)>,
}

impl Details {
    /// The time that lists show and sort by.
    pub fn date(&self) -> u64 {
        self.ended.unwrap_or(self.touched)
    }

    /// Whether Continue may offer it.
    pub fn can_continue(&self) -> bool {
        self.progress == Progress::Unfinished && self.kind != Kind::Document && self.deleted.is_none()
    }

    fn descends_from(&self, other: &Self) -> bool {
        match other.sittings.last() {
            Some(&(id, saves)) => self.sittings.iter().any(|sitting| sitting.0 == id && sitting.1 >= saves),
            None => !self.sittings.is_empty(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: String,
    /// It lists every action, the undone ones too.
    pub link: Link,
    pub details: Details,
}

impl SavedGame {
    /// Whether nothing is lost by keeping this in place of `other`: it is the same game, as far on or further.
    pub fn includes(&self, other: &Self) -> bool {
        let descends = self.details.descends_from(&other.details);
        let is_later = if other.details.kind == Kind::Document {
            // A document's notes hold work that its link does not: other versions, and text not yet loaded.
            descends || (self.link == other.link && self.details.notes == other.details.notes)
        } else {
            self.link.extends(&other.link) || (descends && other.link.actions().next().is_none())
        };
        self.details.origin == other.details.origin && is_later
    }
}
