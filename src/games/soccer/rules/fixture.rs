//! Who plays whom, and the link that names it.

use super::{Club, ClubName, Entrant, EntrantError, Side, Style, Team};
use crate::play::{Link, LinkError, Rng, errors};

errors! {
    /// Why a link or a command names no match.
    pub enum FixtureError from [Link(LinkError), Entrant(EntrantError)] {
        BadState: "The link's state is cut short, or is from another match.", "リンクの state が途中で切れているか、別の試合のものです。";
        HasMoves: "A Soccer link lists no moves.", "サッカーのリンクに moves は使えません。";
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
    pub const NAME: &'static str = super::NAME;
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
        link.set("home", self.home);
        link.set("away", self.away);
        if self.knockout {
            link.set("knockout", 1);
        }
        link
    }

    pub fn entrant(&self, side: Side) -> &Entrant {
        [&self.home, &self.away][side.index()]
    }

    /// Whose names the sides have, if both are of the eight.
    pub fn teams(&self) -> Option<[Team; 2]> {
        match self.clubs().map(|club| club.name) {
            [ClubName::Team(home), ClubName::Team(away)] => Some([home, away]),
            _ => None,
        }
    }

    /// The two teams, which can always be told apart. A bare style borrows the name and kit of one of the eight,
    /// and the away side changes a kit that clashes.
    pub fn clubs(&self) -> [Club; 2] {
        let reserved = match (self.home, self.away) {
            (Entrant::Style(_), Entrant::Team(team)) => Some(team),
            _ => None,
        };
        let home = self.home.club_against(reserved);
        let away =
            self.away.club_against(if let ClubName::Team(team) = home.name { Some(team) } else { None });
        [home, Club { kit: away.kit.apart_from(home.kit), ..away }]
    }
}
