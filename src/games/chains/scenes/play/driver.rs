//! Runs a game or its replay in real time: it ticks the rules, the bots and the animation, and hands each
//! action to the session.

use super::animation::Animation;
use super::control::Steering;
use super::faces::Faces;
use super::input::PlayerInput;
use crate::games::chains::ai::Bots;
use crate::games::chains::art::Grid;
use crate::games::chains::rules::field::Field;
use crate::games::chains::rules::timing::TICKS_A_SECOND;
use crate::games::chains::rules::{Action, Chains, LiveGame, Phase, Player, Replay, Seat, Setup, View};
use crate::play::{self, Game, Intent, Record, Saving, Session, Store};
use crate::ui::{Context, FixedStep, Gesture};

/// The ticks that a player gets to find their pair again after a pause.
const RESUME_DELAY: u32 = 45;

pub struct Playback {
    pub replay: Replay,
    pub speed: u8,
    pub paused: bool,
}

pub struct Driver {
    pub session: Session<Chains>,
    /// The session's game, run on from its last action to the present tick.
    live: LiveGame,
    bots: Bots,
    /// The replay being watched, if any. The game itself stands still meanwhile.
    pub playback: Option<Playback>,
    pub input: PlayerInput,
    pub animation: Animation,
    pub faces: Faces,
    step: FixedStep,
    /// The ticks left before play goes on.
    resume_delay: u32,
}

impl Driver {
    pub fn new(session: Session<Chains>) -> Self {
        // The noted tick belongs to the end of the saved game, not to an earlier point that a link opened.
        let reached = session.notes().tick.filter(|_| !session.is_behind());
        Self {
            live: LiveGame::new(session.state().resumed(reached)),
            bots: Bots::new(session.setup()),
            faces: Faces::new(session.setup()),
            session,
            playback: None,
            input: PlayerInput::default(),
            animation: Animation::default(),
            step: FixedStep::default(),
            resume_delay: 0,
        }
    }

    /// A field to show behind the start sheet. It is never played or saved.
    pub fn backdrop(field: Field, store: &mut Store) -> Self {
        let setup = Setup::solo(0);
        let session = Session::begin(Record::new(setup), Intent::Start, store);
        Self { live: LiveGame::with_fields(&setup, [field; 2]), ..Self::new(session) }
    }

    /// The place in the high scores that the game has just taken.
    pub fn rank(&self) -> Option<usize> {
        self.session.notes().rank
    }

    pub fn has_moves(&self) -> bool {
        !self.session.record().actions().is_empty()
    }

    pub fn setup(&self) -> &Setup {
        self.session.setup()
    }

    /// The game itself, even during a replay.
    pub fn game(&self) -> &Chains {
        self.live.state()
    }

    pub fn is_over(&self) -> bool {
        self.game().is_over()
    }

    /// Whether a finished game gets confetti: a person won, two computers played, or it set the highest
    /// score.
    pub fn is_celebrated(&self) -> bool {
        let celebrated =
            |seat| self.setup().player(seat) == Some(Player::Human) || !self.setup().has_people();
        self.game().winner().is_some_and(celebrated) || self.rank() == Some(1)
    }

    /// The replay's view while one is being watched, and otherwise the game's.
    pub fn view(&self) -> View<'_> {
        self.playback.as_ref().map_or_else(|| self.live.view(), |playback| playback.replay.view())
    }

    /// How much of the next tick has passed.
    pub fn blend(&self) -> f32 {
        if self.is_resuming() { 0.0 } else { self.step.blend() }
    }

    pub fn is_resuming(&self) -> bool {
        self.resume_delay > 0 && self.playback.is_none()
    }

    /// Whether there is nothing more to see of the game or its replay.
    pub fn has_finished_showing(&self) -> bool {
        let ended = self.playback.as_ref().map_or(self.is_over(), |playback| playback.replay.is_finished());
        ended && self.animation.celebration(0.0) >= 1.0
    }

    pub fn steer(&mut self, seat: Seat, control: Steering, gesture: &Gesture, grid: Grid) {
        match control {
            Steering::Half(spin) => self.input.touch(seat, spin, gesture, self.live.view(), grid),
            Steering::SecondFinger(spin) => self.input.second_finger(seat, spin, gesture),
            Steering::Button(button) => self.input.button(seat, button, gesture),
        }
    }

    pub fn watch(&mut self) {
        self.playback =
            Some(Playback { replay: Replay::new(self.session.record()), speed: 1, paused: false });
        self.animation = Animation::default();
    }

    pub fn stop_watching(&mut self) {
        (self.playback, self.animation) = (None, Animation::default());
    }

    /// Jumps the replay forward or back.
    pub fn skip(&mut self, seconds: i32) {
        let Some(Playback { replay, .. }) = &mut self.playback else { return };
        replay.seek(replay.state().tick().saturating_add_signed(seconds * TICKS_A_SECOND as i32));
        self.animation = Animation::default();
    }

    /// Passes a frame without ticking. It releases every button, because the scene is not told of keys that
    /// go up while a sheet is open.
    pub fn stand_still(&mut self) {
        self.step.stop();
        self.input = PlayerInput::default();
        let waiting = matches!(self.game().board(Seat::FIRST).phase(), Phase::Ready | Phase::Ended);
        self.resume_delay = if waiting { 0 } else { RESUME_DELAY };
    }

    /// Plays the ticks that are due.
    pub fn run(&mut self, cx: &mut Context) {
        let speed = self.playback.as_ref().map_or(1, |playback| playback.speed);
        let (mut ticks, before) = (self.step.advance(speed.into(), cx), self.game().tick());
        while ticks.take(cx) {
            self.tick(cx);
        }
        if self.game().tick() != before {
            self.session.running_notes().tick = Some(self.game().tick());
        }
    }

    /// Has the game saved before play goes on. A save that another tab or the first release wrote last is
    /// rewritten whole, which must not hold up the frame in which a pair locks.
    pub fn resume(&mut self) {
        self.session.notes_mut().tick = Some(self.game().tick());
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(Playback { replay, .. }) = &mut self.playback {
            let events = replay.tick();
            self.faces.follow(replay.state(), &events, cx);
            return self.animation.follow(replay.view(), &events, cx);
        }
        if self.resume_delay > 0 {
            return self.resume_delay -= 1;
        }
        let mut inputs = self.input.take(self.live.view());
        self.bots.steer(&self.live, &mut inputs);
        let tick = self.live.tick(inputs);
        for action in tick.actions {
            if let Err(refusal) = self.session.submit(self.sender(action), action) {
                // Play must never run on from a state that the record does not lead to.
                self.live = LiveGame::new(self.session.state().clone());
                return cx.notify(refusal);
            }
        }
        tick.events.iter().for_each(|event| self.input.follow(event, self.live.state().setup()));
        self.faces.follow(self.live.state(), &tick.events, cx);
        self.animation.follow(self.live.view(), &tick.events, cx);
        if self.setup().people().any(|seat| self.animation.has_just_popped(seat)) {
            cx.vibrate(crate::ui::sound::Vibration::Tap);
        }
    }

    /// Whether an action was the computer's or made here.
    fn sender(&self, action: Action) -> play::Seat {
        action.lock.and_then(|lock| self.setup().player(lock.seat)).map_or(play::Seat::Here, Into::into)
    }
}
