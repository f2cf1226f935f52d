//! Who meets whom in each round of the league.

use crate::games::soccer::rules::Team;

pub const ROUNDS: usize = 7;
pub const ROUND_FIXTURES: usize = 4;
pub const LEAGUE_FIXTURES: usize = ROUNDS * ROUND_FIXTURES;

/// Home and away in each fixture, in order of play. The last of the teams plays first in every round, and the
/// other seven turn round it by one place a round.
pub fn league(teams: [Team; 8]) -> [[Team; 2]; LEAGUE_FIXTURES] {
    std::array::from_fn(|index| {
        let (round, gap) = (index / ROUND_FIXTURES, index % ROUND_FIXTURES);
        match gap {
            0 if round % 2 == 0 => [ROUNDS, round],
            0 => [round, ROUNDS],
            _ => [(round + gap) % ROUNDS, (round + ROUNDS - gap) % ROUNDS],
        }
        .map(|place| teams[place])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everyone_plays_once_a_round_meets_everyone_once_and_is_at_home_three_or_four_times() {
        let fixtures = league(Team::ALL);
        for team in Team::ALL {
            for round in fixtures.chunks(ROUND_FIXTURES) {
                assert_eq!(round.as_flattened().iter().filter(|&&it| it == team).count(), 1);
                assert!(round[0].contains(&Team::ALL[7]));
            }
            for other in Team::ALL.into_iter().filter(|&other| other != team) {
                assert_eq!(fixtures.iter().filter(|it| it.contains(&team) && it.contains(&other)).count(), 1);
            }
            assert!((3..=4).contains(&fixtures.iter().filter(|it| it[0] == team).count()));
        }
    }
}
