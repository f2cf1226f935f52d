//! One match as it is shown: the clock that drives it, its replays, words and sounds.

use super::bearings::Bearings;
use super::commentary::Commentary;
use super::people::People;
use crate::games::soccer::ai::Driver;
use crate::games::soccer::art::camera::Camera;
use crate::games::soccer::art::history::{History, Moment};
use crate::games::soccer::art::sounds;
use crate::games::soccer::rules::{Difficulty, Event, Match, Phase, Point, TICKS_PER_SECOND};
use crate::play::{Seat, Session};
use crate::ui::{Context, FixedStep};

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
    pub driver: Driver,
    pub history: History,
    pub commentary: Commentary,
    /// Seconds since the final whistle.
    pub seconds_since_end: f32,
    pub step: FixedStep,
    /// When the goal that awaits its replay went in.
    unreplayed: Option<u32>,
    replay: Option<Replay>,
}

impl Playback {
    pub fn new(game: &Match) -> Self {
        let (history, commentary) = (History::new(game), Commentary::new(game));
        Self {
            driver: Driver::new(Difficulty::default()),
            history,
            commentary,
            seconds_since_end: 0.0,
            step: FixedStep::default(),
            unreplayed: None,
            replay: None,
        }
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
    pub fn moment(&self, game: &Match) -> Moment {
        self.history.at(self.replay.map_or(game.now() as f32 - 1.0 + self.step.blend(), |replay| replay.now))
    }

    /// Where a replay's camera looks: at the ball, smoothed so that kicks do not jolt it.
    pub fn focus(&self) -> Option<Point> {
        let now = self.replay?.now;
        let places = (-4..=4_i8).map(|step| self.history.at(now + f32::from(step) * 7.0).ball);
        Some(places.fold(Point::ZERO, |sum, at| sum + at * (1.0 / 9.0)))
    }

    /// Plays this frame's ticks. Returns the seconds that have passed, and what happened in them.
    pub fn run(
        &mut self,
        session: &mut Session<Match>,
        speed: u8,
        people: &mut People,
        camera: &Camera,
        cx: &mut Context,
    ) -> (f32, Vec<Event>) {
        let mut ticks = self.step.advance(speed.into(), cx);
        let (seconds, mut all) = (ticks.seconds as f32, Vec::new());
        if let Some(replay) = &mut self.replay {
            let pace = if replay.goal - replay.now > FINISH { REPLAY_PACE } else { FINISH_PACE };
            replay.now += seconds * TICKS_PER_SECOND as f32 * f32::from(speed) * pace;
            self.replay.take_if(|replay| replay.now >= replay.goal + AFTERMATH);
            return (seconds, all);
        }
        if session.state().is_over() {
            self.seconds_since_end += seconds;
        }
        self.commentary.wait(seconds);
        while self.replay.is_none() && ticks.take(cx) {
            let is_live = session.state().is_live();
            let bearings = Bearings::of(*camera, session.state());
            let orders =
                self.driver.orders(session.state(), people.take_inputs(is_live, &bearings, cx.now()));
            let events = session.submit(Seat::Here, orders).expect("the rules refuse no tick");
            if is_live && people.are_playing() {
                let mut involvement = session.notes().involvement;
                involvement.note(session.state());
                session.running_notes().involvement = involvement;
            }
            let game = session.state();
            self.history.push(game);
            for event in &events {
                self.commentary.comment_on(event, game, cx.rng);
                sounds::play(event, speed, cx);
                if matches!(event, Event::Goal(_)) {
                    self.unreplayed = Some(game.now());
                }
            }
            all.extend(events);
            self.cue_replay(game);
        }
        (seconds, all)
    }

    fn cue_replay(&mut self, game: &Match) {
        let celebrating = matches!(game.phase(), Phase::Celebration(_)) && game.phase_age() < CELEBRATION;
        self.replay = self.unreplayed.take_if(|_| !celebrating).map(|goal| {
            let goal = goal as f32;
            Replay { now: (goal - BUILD_UP).max(self.history.start()), goal }
        });
    }
}
