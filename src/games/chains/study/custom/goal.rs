//! What a custom puzzle asks for, and how a link spells it: `chain-3`, `blobs-red-min-8`, `clear-all`.

use std::fmt;
use std::str::FromStr;

use crate::games::chains::rules::field::{Colour, Field, Plane};
use crate::play::{errors, quote};

errors! {
    pub enum GoalError {
        NotAGoal { text: String }: "A goal looks like chain-3, blobs-red-min-8 or clear-all, not {0}.",
            "クリア条件は chain-3、blobs-red-min-8、clear-all のように書きます。{0}は使えません。";
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GoalKind {
    Chain,
    /// A chain that leaves none of the subject.
    ChainClear,
    Clear,
    /// Colours popped over the whole attempt.
    Colours,
    /// Blobs popped over the whole attempt.
    Blobs,
    LinkColours,
    LinkBlobs,
    LinkGroups,
    /// The size of one group that pops.
    Group,
}

impl GoalKind {
    pub const ALL: [Self; 9] = [
        Self::Chain,
        Self::ChainClear,
        Self::Clear,
        Self::Colours,
        Self::Blobs,
        Self::LinkColours,
        Self::LinkBlobs,
        Self::LinkGroups,
        Self::Group,
    ];
    const KEYS: [&str; 9] = [
        "chain",
        "chainclear",
        "clear",
        "colours",
        "blobs",
        "linkcolours",
        "linkblobs",
        "linkgroups",
        "group",
    ];

    pub fn has_subject(self) -> bool {
        !matches!(self, Self::Chain | Self::Colours | Self::LinkColours)
    }

    pub fn has_number(self) -> bool {
        self != Self::Clear
    }
}

/// The cells that a goal is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    All,
    Colour(Colour),
    Garbage,
    /// Everything but garbage.
    AnyColour,
}

impl Subject {
    /// In the order in which ishikawapuyo.net numbers them.
    pub const ALL: [Self; 8] = [
        Self::All,
        Self::Colour(Colour::Red),
        Self::Colour(Colour::Green),
        Self::Colour(Colour::Blue),
        Self::Colour(Colour::Yellow),
        Self::Colour(Colour::Purple),
        Self::Garbage,
        Self::AnyColour,
    ];
    const KEYS: [&str; 8] = ["all", "red", "green", "blue", "yellow", "purple", "garbage", "coloured"];

    pub fn index(self) -> usize {
        Self::ALL.iter().position(|&subject| subject == self).unwrap_or(0)
    }

    pub(super) fn cells(self, field: &Field) -> Plane {
        match self {
            Self::All => field.occupied(),
            Self::Colour(colour) => field.colour(colour),
            Self::Garbage => field.garbage(),
            Self::AnyColour => field.coloured(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    pub kind: GoalKind,
    pub subject: Subject,
    pub number: u8,
    /// Whether more than the number also meets the goal.
    pub or_more: bool,
}

impl Goal {
    /// The greatest number that ishikawapuyo.net's links can hold.
    pub const MOST: u8 = 63;

    /// Resets whatever its kind has no use for, so that equal goals compare as equal.
    pub fn normalised(self) -> Self {
        let Self { kind, subject, number, or_more } = self;
        Self {
            kind,
            subject: if kind.has_subject() { subject } else { Subject::All },
            number: if kind.has_number() { number } else { 0 },
            or_more: or_more && kind.has_number(),
        }
    }

    pub(super) fn accepts(self, count: u32) -> bool {
        let number = u32::from(self.number);
        count == number || self.or_more && count > number
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(GoalKind::KEYS[self.kind as usize])?;
        if self.kind.has_subject() {
            write!(f, "-{}", Subject::KEYS[self.subject.index()])?;
        }
        if self.kind.has_number() {
            write!(f, "{}-{}", if self.or_more { "-min" } else { "" }, self.number)?;
        }
        Ok(())
    }
}

impl FromStr for Goal {
    type Err = GoalError;

    fn from_str(text: &str) -> Result<Self, GoalError> {
        let read = || {
            let mut words = text.split('-').peekable();
            let mut among = |keys: &[&str]| {
                let word = words.next()?;
                keys.iter().position(|key| key.eq_ignore_ascii_case(word))
            };
            let kind = GoalKind::ALL[among(&GoalKind::KEYS)?];
            let subject = Subject::ALL[if kind.has_subject() { among(&Subject::KEYS)? } else { 0 }];
            let or_more =
                kind.has_number() && words.next_if(|word| word.eq_ignore_ascii_case("min")).is_some();
            let number = if kind.has_number() { words.next()?.parse().ok()? } else { 0 };
            (words.next().is_none() && number <= Self::MOST).then_some(Self {
                kind,
                subject,
                number,
                or_more,
            })
        };
        read().ok_or_else(|| GoalError::NotAGoal { text: quote(text) })
    }
}
