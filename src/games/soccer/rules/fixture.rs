//! Who plays whom, and the link that names it.

use std::str::FromStr;

use super::{Side, Style, Team};
use crate::play::{Link, LinkError, Rng, errors, quote, tidy};

errors! {
    /// Why a link or a command names no match.
    pub enum FixtureError from [Link(LinkError)] {
        UnknownEntrant { name: String, styles: String, teams: String }:
            "Unknown style or team {0}. The styles are: {1}. The teams are: {2}.",
            "{0}というスタイルやチームはありません。スタイルは {1}、チームは {2} です。";
        BadState: "The link's state is cut short, or is from another match.", "リンクの state が途中で切れているか、別の試合のものです。";
        HasMoves: "A Soccer link lists no moves.", "サッカーのリンクに moves は使えません。";
    }
}

/// What a link names for one side: a team, or only a style.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entrant {
    Style(Style),
    Team(Team),
}

impl Entrant {
    pub fn key(self) -> &'static str {
        match self {
            Self::Style(style) => style.key(),
            Self::Team(team) => team.key(),
        }
    }

    pub fn style(self) -> Style {
        match self {
            Self::Style(style) => style,
            Self::Team(team) => team.style(),
        }
    }

    /// The team whose name and kit this side wears, which is never the one that its opponent has `taken`.
    fn team(self, taken: Option<Team>) -> Team {
        let free = || Team::ALL.into_iter().filter(|&team| Some(team) != taken);
        let found = free().find(|&team| self == Self::Team(team));
        let alike = || free().find(|team| team.style() == self.style());
        found.or_else(alike).or_else(|| free().next()).expect("seven teams are free")
    }
}

impl FromStr for Entrant {
    type Err = FixtureError;

    fn from_str(text: &str) -> Result<Self, FixtureError> {
        let mut all = Style::ALL.map(Self::Style).into_iter().chain(Team::ALL.map(Self::Team));
        all.find(|entrant| entrant.key().eq_ignore_ascii_case(tidy(text))).ok_or_else(|| {
            let (styles, teams) = (Style::ALL.map(Style::key), Team::ALL.map(Team::key));
            FixtureError::UnknownEntrant {
                name: quote(text),
                styles: styles.join(", "),
                teams: teams.join(", "),
            }
        })
    }
}

/// Who plays, and the seed. Between two computers, this fixes the whole match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fixture {
    pub seed: u64,
    pub home: Entrant,
    pub away: Entrant,
    /// Whether a draw goes on to a golden goal, as in the cup.
    pub knockout: bool,
}

impl Fixture {
    /// The game's name in links and saves.
    pub const NAME: &'static str = "soccer";
    /// The version of the link's keys.
    pub(super) const VERSION: u32 = 1;

    pub fn new(seed: u64, home: Entrant, away: Entrant) -> Self {
        Self { seed, home, away, knockout: false }
    }

    /// Two different teams drawn by lot.
    pub fn drawn(seed: u64) -> Self {
        let mut teams = Team::ALL.map(Entrant::Team);
        Rng::new(seed).shuffle(&mut teams);
        Self::new(seed, teams[0], teams[1])
    }

    pub fn from_link(link: &Link) -> Result<Self, FixtureError> {
        link.check_version(Self::VERSION)?;
        let entrant = |key| link.get(key).map_or(Ok(Entrant::Style(Style::Balanced)), str::parse);
        let seed = link.number("seed", 0..=u64::MAX)?.unwrap_or(0);
        let knockout = link.number("knockout", 0..=1)? == Some(1);
        Ok(Self { seed, home: entrant("home")?, away: entrant("away")?, knockout })
    }

    pub fn link(&self) -> Link {
        let mut link = Link::new(Self::NAME);
        link.set("v", Self::VERSION);
        link.set("seed", self.seed);
        link.set("home", self.home.key());
        link.set("away", self.away.key());
        if self.knockout {
            link.set("knockout", 1);
        }
        link
    }

    pub fn entrant(&self, side: Side) -> Entrant {
        [self.home, self.away][side.index()]
    }

    pub fn style(&self, side: Side) -> Style {
        self.entrant(side).style()
    }

    /// Whose names and kits the sides wear, always two different teams. A bare style borrows a team's.
    pub fn teams(&self) -> [Team; 2] {
        let reserved = match (self.home, self.away) {
            (Entrant::Style(_), Entrant::Team(team)) => Some(team),
            _ => None,
        };
        let home = self.home.team(reserved);
        [home, self.away.team(Some(home))]
    }
}
