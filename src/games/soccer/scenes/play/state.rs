//! The match screen's state.

use super::duel::Duel;
use super::playback::Playback;
use super::sheets::OpenSheet;
use super::tour::Tour;
use super::view::View;
use crate::games::soccer::rules::{Club, Fixture, Match};
use crate::games::soccer::scenes::shared::device::Device;
use crate::games::soccer::scenes::shared::people::People;
use crate::games::soccer::scenes::shared::session::Notes;
use crate::games::soccer::study::seasons::Stage;
use crate::games::soccer::study::{Cup, Round};
use crate::play::Session;
use crate::ui::{Confetti, Context};

pub const DIFFICULTY_KEY: &str = "soccer.difficulty";
pub const SPEEDS: [u8; 3] = [1, 2, 4];

/// Seconds after the final whistle until the report, the bracket or the table, and the next match.
pub const REPORT_DELAY: f32 = 1.5;
pub const STANDINGS_DELAY: f32 = 9.0;
const INTERVAL: f32 = 13.0;
const INTERVAL_WITH_STANDINGS: f32 = 17.0;

/// A fixture between two random teams, with a seed short enough to read out.
pub fn random_fixture(cx: &mut Context) -> Fixture {
    Fixture::drawn(cx.rng.below(1_000_000) as u64)
}

pub struct MatchScene {
    pub session: Session<Match>,
    pub playback: Playback,
    pub people: People,
    pub view: View,
    pub duel: Option<Duel>,
    /// The cup that this match is a tie of.
    pub cup: Option<Cup>,
    /// The screensaver's season, if this match is one of its fixtures.
    pub tour: Option<Tour>,
    /// The round that this match is in, if it is in a season.
    pub stage: Option<Stage>,
    /// Whether a finished match has been opened to be looked at, so that the next does not follow by itself.
    pub is_review: bool,
    pub screensaver: bool,
    pub device: Device,
    /// Whether two people are seated, and no keyboard or gamepad has shown itself yet.
    pub lacks_keys: bool,
    pub sheet: Option<OpenSheet>,
    /// Whether this match is only the backdrop of a sheet that the link asked for, so that closing the sheet leaves it.
    pub is_backdrop: bool,
    pub confetti: Option<Confetti>,
    /// When the crowd last murmured, on the clock of [`crate::ui::Clock::watched`].
    pub murmured_at: f64,
    /// Seconds that the scene has run, and that a person has played, which time the hints.
    pub watched: f32,
    pub played: f32,
}

impl MatchScene {
    pub fn game(&self) -> &Match {
        self.session.state()
    }

    pub fn teams(&self) -> [Club; 2] {
        *self.game().clubs()
    }

    pub fn notes(&self) -> &Notes {
        self.session.notes()
    }

    pub fn set_paused(&mut self, paused: bool) {
        if paused != self.notes().paused {
            self.session.notes_mut().paused = paused;
        }
    }

    pub fn speed(&self) -> u8 {
        let speed = self.notes().speed;
        if SPEEDS.contains(&speed) && !self.people.are_playing() { speed } else { 1 }
    }

    /// The seconds for which the report stays up, unless it stays until it is dismissed.
    pub fn interval(&self) -> Option<f32> {
        let stays = self.is_review || self.duel.is_some() || self.notes().season.is_some();
        let has_standings = self.cup.is_some() || self.tour.is_some();
        (!stays || self.screensaver).then_some(if has_standings { INTERVAL_WITH_STANDINGS } else { INTERVAL })
    }

    /// A match that somebody has asked to play does not kick off until they have touched it.
    pub fn awaits_first_touch(&self) -> bool {
        let is_asked_for = self.duel.is_some() || self.notes().waits;
        is_asked_for && !self.screensaver && self.game().now() == 0 && !self.people.are_playing()
    }

    pub fn is_reporting(&self) -> bool {
        self.playback.seconds_since_end > REPORT_DELAY && !self.playback.is_replaying()
    }

    /// Whether the report is up and no match is to follow, so that nothing more will move.
    pub fn has_come_to_rest(&self) -> bool {
        self.interval().is_none() && self.is_reporting()
    }

    /// The winners of the cup, if this match has decided it.
    pub fn champion(&self) -> Option<Club> {
        let is_final = self.notes().decided_cup || self.stage == Some(Stage::Cup(Round::Final));
        self.game()
            .leader()
            .filter(|_| is_final && self.game().is_over())
            .map(|side| self.teams()[side.index()])
    }
}
