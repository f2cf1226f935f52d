//! One season's draw and its results so far.

use serde::{Deserialize, Serialize};

use super::played::Played;
use super::schedule::{self, LEAGUE_FIXTURES, ROUND_FIXTURES};
use super::table::{self, Scorer, Standing};
use crate::games::soccer::rules::{Club, Entrant, Fixture, Match, Side, Team};
use crate::games::soccer::study::cup::{Cup, Round, TIES};
use crate::play::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A round of the league, counted from 0.
    League(usize),
    Cup(Round),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub stage: Stage,
    /// Home and away.
    pub teams: [Team; 2],
    pub played: Option<Played>,
}

/// Names one fixture of one season.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Step {
    pub seed: u32,
    pub index: usize,
}

impl Step {
    pub fn stage(self) -> Stage {
        let tie = self.index.checked_sub(LEAGUE_FIXTURES);
        tie.map_or(Stage::League(self.index / ROUND_FIXTURES), |tie| Stage::Cup(Round::of_tie(tie)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entries {
    seed: u32,
    club: Team,
    is_made: bool,
    /// In order of play, the league's and then the cup's.
    results: Vec<Played>,
}

/// Its eight places have the names of the eight teams, even the one that a made team has taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Entries")]
pub struct Season(Entries);

impl TryFrom<Entries> for Season {
    type Error = &'static str;

    fn try_from(entries: Entries) -> Result<Self, Self::Error> {
        let is_sound = entries.results.len() <= LEAGUE_FIXTURES + TIES
            && entries.results.iter().skip(LEAGUE_FIXTURES).all(|played| played.score[0] != played.score[1]);
        if is_sound { Ok(Self(entries)) } else { Err("not a possible season") }
    }
}

impl Season {
    pub fn new(seed: u32, club: Team) -> Self {
        Self(Entries { seed, club, is_made: false, results: Vec::new() })
    }

    /// A made team takes the place of the club with its animal, or else of one drawn by lot.
    pub fn with_made_team(seed: u32, team: &Club) -> Self {
        let alike = Team::ALL.into_iter().find(|club| club.animal() == team.animal);
        let club = alike.unwrap_or(Team::ALL[seed as usize % Team::ALL.len()]);
        Self(Entries { is_made: true, ..Self::new(seed, club).0 })
    }

    pub fn seed(&self) -> u32 {
        self.0.seed
    }

    /// The place that the player follows.
    pub fn club(&self) -> Team {
        self.0.club
    }

    /// The next fixture, or the end of the season.
    pub fn step(&self) -> Step {
        Step { seed: self.0.seed, index: self.0.results.len() }
    }

    /// Who has a place. `made` is the player's own team as it stands. If that has been lost, a nameless copy of
    /// the club that it replaced plays on.
    pub fn entrant(&self, place: Team, made: Option<Club>) -> Entrant {
        match self.0.is_made && place == self.0.club {
            true => Entrant::Made(made.unwrap_or_else(|| Club::from(place).copied())),
            false => Entrant::Team(place),
        }
    }

    /// The player's club comes last, so that its fixture opens each round.
    fn draw(&self) -> [Team; 8] {
        let mut teams = Team::ALL;
        let [others @ .., last] = &mut teams;
        if let Some(own) = others.get_mut(self.0.club as usize) {
            std::mem::swap(own, last);
        }
        Rng::new(self.0.seed.into()).shuffle(others);
        teams
    }

    fn league_results(&self) -> Vec<([Team; 2], Played)> {
        schedule::league(self.draw()).into_iter().zip(self.0.results.iter().copied()).collect()
    }

    pub fn table(&self) -> [Standing; 8] {
        table::table(self.draw(), &self.league_results())
    }

    /// Goals in the league and the cup both count.
    pub fn scorers(&self) -> Vec<Scorer> {
        let results = self.pairings().into_iter().filter_map(|it| Some((it.teams, it.played?)));
        table::scorers(&results.collect::<Vec<_>>())
    }

    /// Until the league is over, this is the cup that the table would give as it stands.
    pub fn cup(&self) -> Cup {
        let mut cup = Cup::seeded(self.table().map(|row| row.team));
        for played in self.0.results.iter().skip(LEAGUE_FIXTURES) {
            cup.enter_score(played.score.map(u32::from), played.golden_goal);
        }
        cup
    }

    pub fn league_winner(&self) -> Option<Team> {
        (self.0.results.len() >= LEAGUE_FIXTURES).then(|| self.table()[0].team)
    }

    /// Every fixture whose teams are known, in order of play.
    pub fn pairings(&self) -> Vec<Pairing> {
        let mut all = schedule::league(self.draw()).to_vec();
        if self.league_winner().is_some() {
            all.extend(self.cup().ties().into_iter().map_while(|tie| Some([tie.teams[0]?, tie.teams[1]?])));
        }
        let pairing = |(index, teams)| {
            let stage = Step { index, ..self.step() }.stage();
            Pairing { stage, teams, played: self.0.results.get(index).copied() }
        };
        all.into_iter().enumerate().map(pairing).collect()
    }

    pub fn next(&self) -> Option<Pairing> {
        self.pairings().get(self.0.results.len()).copied()
    }

    /// Whether the next fixture is one to simulate without asking. The club's own are not, and nor is the final.
    pub fn is_next_elsewhere(&self) -> bool {
        self.next().is_some_and(|it| !it.teams.contains(&self.0.club) && it.stage != Stage::Cup(Round::Final))
    }

    /// The club's side in the next fixture, if it has one.
    pub fn own_side(&self) -> Option<Side> {
        let teams = self.next()?.teams;
        Side::BOTH.into_iter().find(|side| teams[side.index()] == self.0.club)
    }

    pub fn next_fixture(&self, made: Option<Club>) -> Option<Fixture> {
        let Pairing { stage, teams, .. } = self.next()?;
        let [home, away] = teams.map(|place| self.entrant(place, made));
        let seed = Rng::stream(self.0.seed.into(), self.0.results.len() as u64).next_u32().into();
        Some(Fixture { seed, home, away, knockout: matches!(stage, Stage::Cup(_)) })
    }

    /// Whether this is the next fixture. A made team may have been changed since it kicked off.
    pub fn awaits(&self, fixture: &Fixture) -> bool {
        let made = [fixture.home, fixture.away].into_iter().find(|it| matches!(it, Entrant::Made(_)));
        self.next_fixture(made.map(Entrant::club)).as_ref() == Some(fixture)
    }

    /// Enters a result, and says whether it did: only the next fixture, played to its end, counts.
    pub fn enter_result(&mut self, game: &Match) -> bool {
        let counts = game.is_over() && self.awaits(game.fixture());
        self.0.results.extend(counts.then(|| Played::of(game)));
        counts
    }

    /// Whether this is the other season, played as far or further.
    pub fn extends(&self, Self(earlier): &Self) -> bool {
        (self.0.seed, self.0.club, self.0.is_made) == (earlier.seed, earlier.club, earlier.is_made)
            && self.0.results.starts_with(&earlier.results)
    }

    /// What tells one season from another, in an order that is the same on every device.
    pub(super) fn identity(&self) -> impl Ord + '_ {
        (self.0.seed, self.0.club as u8, self.0.is_made, &self.0.results)
    }
}
