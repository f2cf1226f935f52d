//! Plays a season's fixtures unseen, a slice at a time.

use super::season::Season;
use crate::games::soccer::ai;
use crate::games::soccer::rules::{Club, Match};
use crate::play::{Step, Thinker};

/// Plays the next fixture, and those after it up to the next that the player should be asked about.
pub struct Simulation {
    season: Season,
    made: Option<Club>,
    game: Option<Match>,
}

impl Simulation {
    pub fn new(season: Season, made: Option<Club>) -> Self {
        Self { game: season.next_fixture(made).map(Match::new), season, made }
    }
}

impl Thinker for Simulation {
    type Answer = Season;

    fn step(&mut self, nodes: u32) -> Step<Season> {
        for _ in 0..nodes.div_ceil(ai::NODES_A_TICK) {
            let Some(game) = &mut self.game else { return Step::Done(self.season.clone()) };
            ai::tick(game);
            if game.is_over() {
                self.season.enter_result(game);
                let next = self.season.next_fixture(self.made).filter(|_| self.season.is_next_elsewhere());
                self.game = next.map(Match::new);
            }
        }
        Step::Working
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::soccer::rules::{Entrant, Team};
    use crate::games::soccer::study::Round;
    use crate::games::soccer::study::seasons::season::Stage;

    #[test]
    fn a_season_stops_at_each_of_the_club_s_fixtures_and_its_cup_is_seeded_by_the_table() {
        let made = Club::from(Team::Owls).copied();
        let (mut season, mut stops) = (Season::with_made_team(5, &made), Vec::new());
        while let Some(next) = season.next() {
            let fixture = season.next_fixture(Some(made)).unwrap();
            let own = season.own_side().map(|side| *fixture.entrant(side));
            assert!(own == Some(Entrant::Made(made)) || next.stage == Stage::Cup(Round::Final));
            stops.push(next.stage);
            season = Simulation::new(season, Some(made)).finish();
            assert_eq!(serde_json::from_value::<Season>(serde_json::json!(season)).unwrap(), season);
        }
        assert_eq!(stops[..7], [0, 1, 2, 3, 4, 5, 6].map(Stage::League));
        assert_eq!(
            (stops[7], stops[stops.len() - 1]),
            (Stage::Cup(Round::QuarterFinal), Stage::Cup(Round::Final))
        );
        let (table, ties) = (season.table(), season.cup().ties());
        assert!(season.club() == Team::Owls && table.iter().all(|row| row.played() == 7));
        for (tie, high) in ties.iter().zip([0, 3, 1, 2]) {
            assert_eq!(tie.teams, [high, 7 - high].map(|rank| Some(table[rank].team)));
        }
        assert!(season.cup().champion().is_some());
    }
}
