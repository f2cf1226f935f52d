//! A knockout cup for the eight teams.

use serde::{Deserialize, Serialize};

use crate::games::soccer::rules::{Entrant, Fixture, Match, Period, Team};
use crate::play::text::texts;
use crate::play::{Rng, Text};

texts! {
    QUARTER_FINAL: "Quarter-final", "準々決勝";
    SEMI_FINAL: "Semi-final", "準決勝";
    FINAL: "Final", "決勝";
}

pub(super) const TIES: usize = 7;
/// The ranks in the order of a seeded draw, which keeps the best two apart until the final.
const SEEDING: [usize; 8] = [0, 7, 3, 4, 1, 6, 2, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    QuarterFinal,
    SemiFinal,
    Final,
}

impl Round {
    /// The round of a tie, by its place in the order of play.
    pub(super) fn of_tie(index: usize) -> Self {
        match index {
            0..4 => Self::QuarterFinal,
            4..6 => Self::SemiFinal,
            _ => Self::Final,
        }
    }

    pub fn name(self) -> Text {
        [QUARTER_FINAL, SEMI_FINAL, FINAL][self as usize].clone()
    }
}

/// One box of the bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tie {
    pub round: Round,
    /// Home and away, as far as they are known.
    pub teams: [Option<Team>; 2],
    pub score: Option<[u32; 2]>,
    pub golden_goal: bool,
}

impl Tie {
    pub fn winner(&self) -> Option<Team> {
        self.score.and_then(|[home, away]| self.teams[usize::from(away > home)])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Played {
    score: [u32; 2],
    golden_goal: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Bracket {
    seed: u64,
    draw: [Team; 8],
    results: Vec<Played>,
}

/// The draw and the results so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Bracket")]
pub struct Cup(Bracket);

impl TryFrom<Bracket> for Cup {
    type Error = &'static str;

    fn try_from(bracket: Bracket) -> Result<Self, Self::Error> {
        let is_sound = Team::ALL.iter().all(|team| bracket.draw.contains(team))
            && bracket.results.len() <= TIES
            && bracket.results.iter().all(|played| played.score[0] != played.score[1]);
        if is_sound { Ok(Self(bracket)) } else { Err("not a possible cup") }
    }
}

impl Cup {
    pub fn new(seed: u64) -> Self {
        let mut draw = Team::ALL;
        Rng::new(seed).shuffle(&mut draw);
        Self(Bracket { seed, draw, results: Vec::new() })
    }

    /// The cup for teams that have been ranked, the best first. Its owner makes its fixtures.
    pub(super) fn seeded(ranking: [Team; 8]) -> Self {
        Self(Bracket { seed: 0, draw: SEEDING.map(|rank| ranking[rank]), results: Vec::new() })
    }

    /// In order of play: four quarter-finals, two semi-finals and the final. The winners of
    /// neighbouring ties meet.
    pub fn ties(&self) -> [Tie; TIES] {
        let mut queue = self.0.draw.map(Some).to_vec();
        std::array::from_fn(|index| {
            let played = self.0.results.get(index);
            let tie = Tie {
                round: Round::of_tie(index),
                teams: [queue[2 * index], queue[2 * index + 1]],
                score: played.map(|played| played.score),
                golden_goal: played.is_some_and(|played| played.golden_goal),
            };
            queue.push(tie.winner());
            tie
        })
    }

    /// How many ties are over, which is also the index of the next.
    pub fn played(&self) -> usize {
        self.0.results.len()
    }

    pub fn next_fixture(&self) -> Option<Fixture> {
        self.fixture(self.played())
    }

    /// Whether a fixture has been played in this cup, or is next.
    pub fn has_fixture(&self, fixture: &Fixture) -> bool {
        (0..=self.played()).any(|index| self.fixture(index).as_ref() == Some(fixture))
    }

    /// Whether this is the other cup, played as far or further.
    pub fn extends(&self, Self(earlier): &Self) -> bool {
        (self.0.seed, self.0.draw) == (earlier.seed, earlier.draw)
            && self.0.results.starts_with(&earlier.results)
    }

    fn fixture(&self, index: usize) -> Option<Fixture> {
        let [home, away] = self.ties().get(index)?.teams;
        let seed = Rng::stream(self.0.seed, index as u64).next_u32().into();
        Some(Fixture { seed, home: Entrant::Team(home?), away: Entrant::Team(away?), knockout: true })
    }

    /// Enters a result, and says whether it did: only the next fixture, played to its end, counts.
    pub fn enter_result(&mut self, game: &Match) -> bool {
        let counts = game.is_over() && self.next_fixture() == Some(*game.fixture());
        if counts {
            self.enter_score(game.score(), game.period() == Period::GoldenGoal);
        }
        counts
    }

    pub(super) fn enter_score(&mut self, score: [u32; 2], golden_goal: bool) {
        self.0.results.push(Played { score, golden_goal });
    }

    pub fn champion(&self) -> Option<Team> {
        self.ties()[TIES - 1].winner()
    }
}
