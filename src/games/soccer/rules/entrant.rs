//! What a link or a command names for one side.

use std::fmt;
use std::str::FromStr;

use super::{Club, ClubError, Style, Team};
use crate::play::{Link, errors, quote, tidy};

errors! {
    pub enum EntrantError from [Club(ClubError)] {
        Unknown { name: String, styles: String, teams: String }:
            "Unknown style or team {0}. The styles are: {1}. The teams are: {2}.",
            "{0}というスタイルやチームはありません。スタイルは {1}、チームは {2} です。";
        NotInLink: "That link holds no team. A team's link looks like #/soccer?team=owls.",
            "このリンクにチームはありません。チームのリンクは #/soccer?team=owls のような形です。";
        EmptyFile: "The team's file is empty.", "チームのファイルが空です。";
    }
}

const CHAMPION: &str = "champion";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entrant {
    /// Any but `classic` borrows the name and kit of one of its two teams.
    Style(Style),
    Team(Team),
    Champion,
    /// A team that somebody has made.
    Made(Club),
}

impl Entrant {
    /// Every entrant that has a key.
    pub fn built_in() -> impl Iterator<Item = Self> {
        Style::ALL.map(Self::Style).into_iter().chain(Team::ALL.map(Self::Team)).chain([Self::Champion])
    }

    /// The team that it is when no opponent has to be told apart from it.
    pub fn club(self) -> Club {
        self.club_against(None)
    }

    /// The team that it is, which is never the one of the eight that its opponent has `taken`.
    pub(super) fn club_against(self, taken: Option<Team>) -> Club {
        let style = match self {
            Self::Style(Style::Classic) => return Club::classic(),
            Self::Style(style) => style,
            Self::Team(team) => team.style(),
            Self::Champion => return Club::champion(),
            Self::Made(club) => return club,
        };
        let free = || Team::ALL.into_iter().filter(|&team| Some(team) != taken);
        let found = free().find(|&team| self == Self::Team(team));
        let alike = || free().find(|team| team.style() == style);
        found.or_else(alike).expect("a style has two teams").into()
    }

    /// The link that shows this team, and offers a match against it.
    pub fn link(self) -> Link {
        Link::new(super::NAME).with(Club::KEY, self)
    }

    /// The team that such a link holds.
    pub fn named_in(link: &Link) -> Result<Option<Self>, EntrantError> {
        link.get(Club::KEY).map(str::parse).transpose()
    }
}

/// Its key, or a made team's code.
impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Style(style) => f.write_str(style.key()),
            Self::Team(team) => f.write_str(team.key()),
            Self::Champion => f.write_str(CHAMPION),
            Self::Made(club) => f.write_str(&club.code()),
        }
    }
}

impl FromStr for Entrant {
    type Err = EntrantError;

    fn from_str(text: &str) -> Result<Self, EntrantError> {
        let key = tidy(text);
        if Club::is_code(key) {
            return Ok(Self::Made(Club::from_code(key)?));
        }
        Self::built_in().find(|entrant| entrant.to_string().eq_ignore_ascii_case(key)).ok_or_else(|| {
            EntrantError::Unknown {
                name: quote(text),
                styles: Style::ALL.map(Style::key).join(", "),
                teams: format!("{}, {CHAMPION}", Team::ALL.map(Team::key).join(", ")),
            }
        })
    }
}
