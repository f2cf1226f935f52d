//! The screensaver's own season, which follows one club and is never saved.

use crate::games::soccer::rules::{Fixture, Match, Team};
use crate::games::soccer::study::seasons::{Season, Simulation, Stage};
use crate::play::Rng;
use crate::ui::Task;

pub struct Tour {
    pub season: Season,
    /// The round of the match on screen.
    pub stage: Stage,
    /// The other fixtures, which are played while the report is up.
    others: Option<Task<Simulation>>,
}

fn drawn_season(rng: &mut Rng) -> Season {
    Season::new(rng.next_u32(), Team::ALL[rng.below(Team::ALL.len())])
}

impl Tour {
    pub fn new(rng: &mut Rng) -> Self {
        Self { season: drawn_season(rng), stage: Stage::League(0), others: None }
    }

    pub fn enter_result(&mut self, game: &Match) {
        if self.season.enter_result(game) && self.season.is_next_elsewhere() {
            self.others = Some(Task::start(Simulation::new(self.season.clone(), None)));
        }
    }

    pub fn collect_results(&mut self) {
        if let Some(season) = self.others.as_mut().and_then(Task::take) {
            (self.season, self.others) = (season, None);
        }
    }

    /// Goes on to the next match to show. After the final, that opens a new season.
    pub fn advance(&mut self, rng: &mut Rng) -> Fixture {
        self.others = None;
        loop {
            if let Some((next, fixture)) = self.season.next().zip(self.season.next_fixture(None)) {
                self.stage = next.stage;
                return fixture;
            }
            self.season = drawn_season(rng);
        }
    }
}
