//! The league table and the top scorers, worked out from the results.

use std::cmp::{Ordering, Reverse};

use super::played::Played;
use crate::games::soccer::rules::Team;

const WIN_POINTS: u32 = 3;

/// One row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub team: Team,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub scored: i32,
    pub conceded: i32,
}

impl Standing {
    pub fn played(&self) -> u32 {
        self.won + self.drawn + self.lost
    }

    pub fn points(&self) -> u32 {
        WIN_POINTS * self.won + self.drawn
    }

    pub fn difference(&self) -> i32 {
        self.scored - self.conceded
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scorer {
    pub team: Team,
    pub slot: usize,
    pub goals: u32,
}

/// Teams are ranked by points, then goal difference, then goals scored, and then by their order in `teams`.
pub fn table(teams: [Team; 8], results: &[([Team; 2], Played)]) -> [Standing; 8] {
    let mut table = teams.map(|team| Standing { team, won: 0, drawn: 0, lost: 0, scored: 0, conceded: 0 });
    for row in &mut table {
        for (teams, played) in results {
            let Some(side) = teams.iter().position(|&team| team == row.team) else { continue };
            let [ours, theirs] = [side, 1 - side].map(|side| i32::from(played.score[side]));
            match ours.cmp(&theirs) {
                Ordering::Greater => row.won += 1,
                Ordering::Equal => row.drawn += 1,
                Ordering::Less => row.lost += 1,
            }
            (row.scored, row.conceded) = (row.scored + ours, row.conceded + theirs);
        }
    }
    table.sort_by_key(|row| Reverse((row.points(), row.difference(), row.scored)));
    table
}

/// Everyone who has scored, with the most goals first.
pub fn scorers(results: &[([Team; 2], Played)]) -> Vec<Scorer> {
    let mut all = Team::ALL.map(|team| [0, 1, 2, 3, 4].map(|slot| Scorer { team, slot, goals: 0 }));
    for (team, goals) in results.iter().flat_map(|(teams, played)| teams.iter().zip(played.scorers)) {
        all[*team as usize]
            .iter_mut()
            .zip(goals)
            .for_each(|(scorer, goals)| scorer.goals += u32::from(goals));
    }
    let mut scorers: Vec<_> = all.into_iter().flatten().filter(|scorer| scorer.goals > 0).collect();
    scorers.sort_by_key(|scorer| Reverse(scorer.goals));
    scorers
}

#[cfg(test)]
mod tests {
    use super::*;
    use Team::*;

    /// A match in which the forwards scored every goal.
    fn result(teams: [Team; 2], score: [u8; 2]) -> ([Team; 2], Played) {
        (teams, Played { score, scorers: score.map(|goals| [0, 0, 0, 0, goals]), golden_goal: false })
    }

    #[test]
    fn points_come_before_goal_difference_and_that_before_goals_scored() {
        let results = [
            result([Foxes, Boars], [1, 2]),
            result([Bees, Whales], [1, 0]),
            result([Frogs, Owls], [2, 0]),
            result([Hares, Cranes], [5, 5]),
        ];
        let table = table(Team::ALL, &results);
        assert_eq!(table.map(|row| row.team), [Frogs, Boars, Bees, Cranes, Hares, Foxes, Whales, Owls]);
        assert_eq!(table.map(|row| row.points()), [3, 3, 3, 1, 1, 0, 0, 0]);
        assert_eq!(table.map(|row| row.difference()), [2, 1, 1, 0, 0, -1, -1, -2]);
    }

    #[test]
    fn a_scorer_s_goals_add_up_at_home_and_away() {
        let results = [result([Foxes, Boars], [3, 2]), result([Boars, Bees], [2, 0])];
        let expected = [(Boars, 4), (Foxes, 3)].map(|(team, goals)| Scorer { team, slot: 4, goals });
        assert_eq!(scorers(&results), expected);
    }
}
