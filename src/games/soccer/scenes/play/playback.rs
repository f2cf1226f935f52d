//! One match as it is shown: the clock that drives it, its replays, words and sounds.
//!
//! The match ticks on at the same rate whatever is on screen. A goal's replay fills the stoppage that the rules
//! leave for it, so two devices stay in step even if only one of them shows it.

use super::commentary::Commentary;
use super::highlights::{Highlights, Showing};
use crate::games::soccer::ai::Driver;
use crate::games::soccer::art::camera::Camera;
use crate::games::soccer::art::history::{History, Moment};
use crate::games::soccer::art::sounds;
use crate::games::soccer::rules::{
    CELEBRATION_TICKS, Event, Match, Orders, Phase, Point, REPLAY_TICKS, TICKS_PER_SECOND,
};
use crate::games::soccer::scenes::shared::bearings::Bearings;
use crate::games::soccer::scenes::shared::people::People;
use crate::play::{Seat, Session, Text};
use crate::ui::{Context, FixedStep};

struct Replay {
    showing: Showing,
    /// For how many ticks it has been on screen.
    shown: f32,
    /// Its place among the highlights, if it is shown at full time.
    reel_index: Option<usize>,
}

impl Replay {
    fn time(&self) -> f32 {
        self.showing.time(self.shown)
    }
}

pub struct Playback {
    pub driver: Driver,
    pub commentary: Commentary,
    pub highlights: Highlights,
    /// Seconds since the final whistle, apart from those spent on the highlights.
    pub seconds_since_end: f32,
    pub step: FixedStep,
    history: History,
    replay: Option<Replay>,
    /// Whether the next tick's orders are to end the wait for a replay.
    skips_replay: bool,
}

impl Playback {
    pub fn new(game: &Match) -> Self {
        Self {
            driver: Driver::default(),
            history: History::new(game),
            commentary: Commentary::new(game),
            highlights: Highlights::default(),
            seconds_since_end: 0.0,
            step: FixedStep::default(),
            replay: None,
            skips_replay: false,
        }
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    /// The place and the caption of the highlight that is on screen.
    pub fn reel(&self) -> Option<(usize, &Text)> {
        self.replay.as_ref().and_then(|replay| Some((replay.reel_index?, &replay.showing.caption)))
    }

    /// Shows the highlights from one of them on. Past the last, the reel ends.
    pub fn show_highlight(&mut self, index: usize) {
        self.replay = self.highlights.show(index).map(|showing| Replay {
            showing,
            shown: 0.0,
            reel_index: Some(index),
        });
    }

    /// Ends a goal's replay, or the whole reel.
    pub fn skip_replay(&mut self) {
        self.skips_replay |= self.replay.take().is_some_and(|replay| replay.reel_index.is_none());
    }

    /// What the moment on screen is taken from.
    pub fn footage(&self) -> &History {
        self.replay.as_ref().map_or(&self.history, |replay| &replay.showing.footage)
    }

    /// What to draw now.
    pub fn moment(&self, game: &Match) -> Moment {
        self.footage()
            .at(self.replay.as_ref().map_or(game.now() as f32 - 1.0 + self.step.blend(), Replay::time))
    }

    /// Where a replay's camera looks: at the ball, smoothed so that kicks do not jolt it.
    pub fn focus(&self) -> Option<Point> {
        let now = self.replay.as_ref()?.time();
        let places = (-4..=4_i8).map(|step| self.footage().at(now + f32::from(step) * 7.0).ball);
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
        if session.state().is_over() && self.replay.is_none() {
            self.seconds_since_end += seconds;
        }
        self.commentary.wait(seconds);
        while ticks.take(cx) {
            let events = self.tick(session, people, camera, cx);
            events.iter().for_each(|event| sounds::play(event, speed, cx));
            all.extend(events);
        }
        match self.reel() {
            Some((index, _)) => self.run_reel(index, seconds),
            None => self.follow_stoppage(session.state()),
        }
        (seconds, all)
    }

    fn tick(
        &mut self,
        session: &mut Session<Match>,
        people: &mut People,
        camera: &Camera,
        cx: &mut Context,
    ) -> Vec<Event> {
        let (is_live, bearings) = (session.state().is_live(), Bearings::of(*camera, session.state()));
        let orders = self.driver.orders(session.state(), people.take_inputs(is_live, &bearings, cx.now()));
        let orders = Orders { skips_replay: std::mem::take(&mut self.skips_replay), ..orders };
        let events = session.submit(Seat::Here, orders).expect("the rules refuse no tick");
        if is_live && people.are_playing() {
            let mut involvement = session.notes().involvement;
            involvement.note(session.state());
            session.running_notes().involvement = involvement;
        }
        let game = session.state();
        self.history.push(game);
        self.highlights.note(&events, game, &self.history);
        events.iter().for_each(|event| self.commentary.comment_on(event, game, cx.rng));
        events
    }

    fn run_reel(&mut self, index: usize, seconds: f32) {
        let Some(replay) = &mut self.replay else { return };
        replay.shown += seconds * TICKS_PER_SECOND as f32;
        if replay.shown >= REPLAY_TICKS as f32 {
            self.show_highlight(index + 1);
        }
    }

    /// How far a goal's replay has got depends only on the age of the stoppage.
    fn follow_stoppage(&mut self, game: &Match) {
        let is_due = matches!(game.phase(), Phase::Celebration(_)) && !self.skips_replay;
        let shown = game.phase_age().checked_sub(CELEBRATION_TICKS).filter(|_| is_due);
        let running = self.replay.take().map(|replay| replay.showing);
        self.replay = shown.and_then(|shown| {
            let showing = running.or_else(|| self.highlights.show_goal(game.now() - game.phase_age()))?;
            Some(Replay { showing, shown: shown as f32 + self.step.blend(), reel_index: None })
        });
    }
}
