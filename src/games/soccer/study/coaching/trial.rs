//! A test of one team against another, played a few ticks at a time.

use super::tally::Tally;
use crate::games::soccer::ai;
use crate::games::soccer::rules::{Club, Entrant, Fixture, Match, Side};
use crate::play::{Step, Thinker};

/// Every trial uses the seeds from this one on, so the same two teams always get the same result.
const FIRST_SEED: u64 = 7_000_000_000;

pub struct Trial {
    team: Club,
    rival: Entrant,
    game: Match,
    tally: Tally,
}

/// The team is at home in every other match.
fn side(number: u32) -> Side {
    Side::BOTH[number as usize % 2]
}

fn fixture(team: Club, rival: Entrant, number: u32) -> Fixture {
    let (seed, team) = (FIRST_SEED + u64::from(number), Entrant::Made(team));
    match side(number) {
        Side::Home => Fixture::new(seed, team, rival),
        Side::Away => Fixture::new(seed, rival, team),
    }
}

impl Trial {
    pub const MATCHES: u32 = 100;

    pub fn new(team: Club, rival: Entrant) -> Self {
        Self { team, rival, game: Match::new(fixture(team, rival, 0)), tally: Tally::default() }
    }

    /// The results so far.
    pub fn tally(&self) -> Tally {
        self.tally
    }
}

impl Thinker for Trial {
    type Answer = Tally;

    fn step(&mut self, nodes: u32) -> Step<Tally> {
        for _ in 0..nodes.div_ceil(ai::NODES_A_TICK) {
            ai::tick(&mut self.game);
            if self.game.is_over() {
                let (tally, score) = (&mut self.tally, self.game.score());
                let ours = side(tally.played());
                tally.add(score[ours.index()], score[ours.other().index()]);
                if tally.played() == Self::MATCHES {
                    return Step::Done(*tally);
                }
                self.game = Match::new(fixture(self.team, self.rival, tally.played()));
            }
        }
        Step::Working
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::soccer::rules::{Style, Team};

    #[test]
    fn goals_count_for_the_team_at_home_and_away_however_the_work_is_sliced() {
        let (team, rival) = (Club::from(Team::Owls).copied(), Entrant::Style(Style::Classic));
        let mut expected = Tally::default();
        let [home, away] =
            [0, 1].map(|number| ai::play_out(Match::new(fixture(team, rival, number))).score());
        expected.add(home[0], home[1]);
        expected.add(away[1], away[0]);
        assert_eq!(expected.won, 2);
        for nodes in [1, 777] {
            let mut trial = Trial::new(team, rival);
            while trial.tally().played() < 2 {
                assert_eq!(trial.step(nodes), Step::Working);
            }
            assert_eq!(trial.tally(), expected);
        }
    }
}
