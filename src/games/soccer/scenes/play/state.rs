//! The match screen's state, and how one match follows another.

use super::people::People;
use super::playback::Playback;
use super::sheets::OpenSheet;
use crate::games::soccer::art::sounds;
use crate::games::soccer::rules::{Event, Fixture, Match};
use crate::games::soccer::scenes::shared::records;
use crate::games::soccer::study::Cup;
use crate::ui::{Confetti, Stopwatch, Ui, sound};

pub const CUP_KEY: &str = "soccer.cup";
pub const DIFFICULTY_KEY: &str = "soccer.difficulty";
pub const SPEEDS: [u8; 3] = [1, 2, 4];

const SAVE_SECONDS: f64 = 3.0;
/// Seconds after the final whistle until the report, the cup's bracket, and the next match.
pub const REPORT_DELAY: f32 = 1.5;
pub const BRACKET_DELAY: f32 = 9.0;
const INTERVAL: f32 = 13.0;
const CUP_INTERVAL: f32 = 17.0;

/// A fixture between two random teams, with a seed short enough to read out.
pub fn random_fixture(ui: &mut Ui) -> Fixture {
    Fixture::drawn(ui.rng.below(1_000_000) as u64)
}

pub struct MatchScene {
    pub playback: Playback,
    pub people: People,
    /// The cup that this match is a tie of.
    pub cup: Option<Cup>,
    /// Whether a person has had a side, which makes the match one to keep.
    pub joined: bool,
    pub paused: bool,
    /// The speed for watching.
    pub speed: u8,
    pub plans: bool,
    pub screensaver: bool,
    /// Whether the last input was a key, which decides what the hint names.
    pub by_keys: bool,
    pub by_pad: bool,
    pub sheet: Option<OpenSheet>,
    pub confetti: Option<Confetti>,
    /// The stopwatch and the two times after it use the clock of [`Ui::watched`].
    pub stopwatch: Stopwatch,
    pub saved_at: f64,
    pub murmured_at: f64,
    /// Seconds that the scene has run, and that a person has played, which time the hints.
    pub watched: f32,
    pub played: f32,
}

impl MatchScene {
    pub fn speed(&self) -> u8 {
        if self.people.are_playing() { 1 } else { self.speed }
    }

    pub fn interval(&self) -> f32 {
        if self.cup.is_some() { CUP_INTERVAL } else { INTERVAL }
    }

    /// Starts the next match in this scene. It takes over the last one's save and its place in the browser's
    /// history, so that neither piles up.
    pub fn start(&mut self, fixture: Fixture, ui: &mut Ui) {
        let playback = Playback::new(Match::new(fixture), self.playback.driver.difficulty);
        self.cup.take_if(|_| !fixture.knockout);
        (self.playback, self.paused, self.sheet, self.joined) = (playback, false, None, false);
        ui.autosave();
    }

    pub fn next_match(&mut self, ui: &mut Ui) {
        let fixture = self.cup.as_ref().and_then(Cup::next_fixture).unwrap_or_else(|| random_fixture(ui));
        self.people.leave();
        self.start(fixture, ui);
    }

    fn finish(&mut self, ui: &mut Ui) {
        let game = &self.playback.game;
        if self.cup.is_some() {
            // Another tab may have played on, or drawn a new cup.
            self.cup = ui.store.load(CUP_KEY);
        }
        if let Some(cup) = &mut self.cup
            && cup.enter_result(game)
        {
            ui.store.save(CUP_KEY, cup);
        }
        let is_crowned = self.cup.as_ref().and_then(Cup::champion).is_some();
        if let Some(side) = self.people.side_against_computer() {
            records::count_result(&mut ui.store, game, side, is_crowned);
        }
        if is_crowned || game.leader().is_some_and(|side| self.people.has(side)) {
            self.confetti = Some(Confetti::new(ui, 0.5));
            ui.play(sound::WIN);
        }
        self.people.leave();
    }

    pub fn run(&mut self, seconds: f32, ui: &mut Ui) {
        let (camera, speed, now) = (self.camera(ui), self.speed(), ui.watched());
        self.people.sticks =
            if self.screensaver || self.playback.game.is_over() { Default::default() } else { ui.sticks };
        let events = self.playback.run(seconds, speed, &mut self.people, &camera, ui);
        self.watched += seconds;
        self.joined |= self.people.are_playing();
        self.played += if self.people.are_playing() { seconds } else { 0.0 };
        if events.contains(&Event::FullTime) {
            self.finish(ui);
        }
        let is_news = events.iter().any(|event| matches!(event, Event::Goal(_) | Event::FullTime));
        if is_news || now - self.saved_at >= SAVE_SECONDS {
            self.saved_at = now;
            ui.autosave();
        }
        if now - self.murmured_at >= sounds::MURMUR_SECONDS {
            self.murmured_at = now;
            sounds::murmur(&self.playback.game, ui);
        }
        if self.playback.seconds_since_end >= self.interval() {
            self.next_match(ui);
        }
    }
}
