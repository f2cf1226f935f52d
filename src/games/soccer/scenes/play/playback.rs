//! One match as it is shown: the clock that drives it, its replays, words and sounds.

use super::commentary::Commentary;
use super::people::People;
use crate::games::soccer::ai::Driver;
use crate::games::soccer::art::camera::Camera;
use crate::games::soccer::art::history::{History, Moment};
use crate::games::soccer::art::sounds;
use crate::games::soccer::rules::{Difficulty, Event, Match, Phase, Point, TICKS_PER_SECOND, Team};
use crate::ui::Ui;

/// How much of the celebration is seen before the replay, in ticks.
const CELEBRATION: u32 = 110;
/// Ticks of a replay before and after the ball crosses the line.
const BUILD_UP: f32 = 150.0;
const AFTERMATH: f32 = 30.0;
/// A replay's pace, which drops for the last ticks before the goal.
const REPLAY_PACE: f32 = 0.65;
const FINISH_PACE: f32 = 0.35;
const FINISH: f32 = 35.0;

#[derive(Clone, Copy)]
struct Replay {
    now: f32,
    goal: f32,
}

pub struct Playback {
    pub game: Match,
    pub driver: Driver,
    pub history: History,
    pub commentary: Commentary,
    /// Seconds since the final whistle.
    pub seconds_since_end: f32,
    /// The part of a tick that has passed and not been played.
    partial_tick: f32,
    /// When the goal that awaits its replay went in.
    unreplayed: Option<u32>,
    replay: Option<Replay>,
}

impl Playback {
    pub fn new(game: Match, difficulty: Difficulty) -> Self {
        let (history, commentary) = (History::new(&game), Commentary::new(&game));
        Self {
            game,
            driver: Driver::new(difficulty),
            history,
            commentary,
            seconds_since_end: 0.0,
            partial_tick: 0.0,
            unreplayed: None,
            replay: None,
        }
    }

    pub fn teams(&self) -> [Team; 2] {
        self.game.fixture().teams()
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    /// Whether a goal has gone in and its replay is still to come.
    pub fn is_celebrating(&self) -> bool {
        self.unreplayed.is_some()
    }

    pub fn skip_replay(&mut self) {
        self.replay = None;
    }

    /// What to draw now.
    pub fn moment(&self) -> Moment {
        self.history
            .at(self.replay.map_or(self.game.now() as f32 - 1.0 + self.partial_tick, |replay| replay.now))
    }

    /// Where a replay's camera looks: at the ball, smoothed so that kicks do not jolt it.
    pub fn focus(&self) -> Option<Point> {
        let now = self.replay?.now;
        let places = (-4..=4_i8).map(|step| self.history.at(now + f32::from(step) * 7.0).ball);
        Some(places.fold(Point::ZERO, |sum, at| sum + at * (1.0 / 9.0)))
    }

    /// Lets some seconds pass, and returns what happened in them.
    pub fn run(
        &mut self,
        seconds: f32,
        speed: u8,
        people: &mut People,
        camera: &Camera,
        ui: &mut Ui,
    ) -> Vec<Event> {
        let ticks = seconds * TICKS_PER_SECOND as f32 * f32::from(speed);
        if let Some(replay) = &mut self.replay {
            replay.now += ticks * if replay.goal - replay.now > FINISH { REPLAY_PACE } else { FINISH_PACE };
            self.replay.take_if(|replay| replay.now >= replay.goal + AFTERMATH);
            return Vec::new();
        }
        if self.game.is_over() {
            self.seconds_since_end += seconds;
        }
        self.commentary.wait(seconds);
        self.partial_tick += ticks;
        let mut all = Vec::new();
        while self.partial_tick >= 1.0 && self.replay.is_none() {
            self.partial_tick -= 1.0;
            let inputs = people.take_inputs(self.game.is_live(), camera, ui.now());
            let events = self.driver.tick(&mut self.game, inputs);
            self.history.push(&self.game);
            for event in &events {
                self.commentary.comment_on(event, &self.game, &mut ui.rng);
                sounds::play(event, speed, ui);
                if matches!(event, Event::Goal(_)) {
                    self.unreplayed = Some(self.game.now());
                }
            }
            all.extend(events);
            self.cue_replay();
        }
        self.partial_tick = self.partial_tick.fract();
        all
    }

    fn cue_replay(&mut self) {
        let celebrating =
            matches!(self.game.phase(), Phase::Celebration(_)) && self.game.phase_age() < CELEBRATION;
        self.replay = self.unreplayed.take_if(|_| !celebrating).map(|goal| {
            let goal = goal as f32;
            Replay { now: (goal - BUILD_UP).max(self.history.start()), goal }
        });
    }
}
