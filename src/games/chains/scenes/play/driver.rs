//! Runs a game or its replay in real time: it ticks the rules, the bots and the animation, and hands each
//! action to the session.

use super::faces::Faces;
use super::notes::GhostNote;
use super::race::{self, Race};
use crate::games::chains::ai::Bots;
use crate::games::chains::art::Grid;
use crate::games::chains::rules::field::Field;
use crate::games::chains::rules::timing::TICKS_A_SECOND;
use crate::games::chains::rules::{
    Action, Chains, Event, LiveGame, Phase, Player, Replay, Seat, Setup, View,
};
use crate::games::chains::scenes::shared::handling::Handling;
use crate::games::chains::scenes::shared::timed::animation::Animation;
use crate::games::chains::scenes::shared::timed::input::{PlayerInput, touch_seat};
use crate::games::chains::scenes::shared::timed::lane::Lane;
use crate::games::chains::scenes::shared::timed::speech;
use crate::games::chains::scenes::shared::timed::touch::Steering;
use crate::games::chains::scenes::shared::words;
use crate::games::chains::study::ghost::{Ghost, GhostError};
use crate::play::{self, Game, Intent, Link, Record, Saving, Session, Store, Text};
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
    pub race: Option<Race>,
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
            race: None,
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

    /// Takes up the ghost that the game was saved with, or else the one that its link names.
    pub fn find_ghost(&mut self, link: &Link) -> Result<(), GhostError> {
        let noted = self.session.notes().ghost.as_ref().map(|note| Ghost::read(self.setup(), &note.moves));
        let ghost = match noted {
            Some(Ok(ghost)) => Some(ghost),
            _ => {
                let ghost = Ghost::in_link(link, self.setup())?;
                if ghost.is_some() || noted.is_some() {
                    let note = |ghost: &Ghost| GhostNote { moves: ghost.moves(), score: ghost.score() };
                    self.session.notes_mut().ghost = ghost.as_ref().map(note);
                }
                ghost
            }
        };
        self.race = ghost.map(|ghost| Race::new(ghost, self.game()));
        Ok(())
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.input.set_handling(handling);
        self.session.setup().people().for_each(|seat| self.live.set_repeat(seat, handling.repeat()));
    }

    /// The seats that have a field on screen. In a race, the ghost has the second.
    pub fn seats(&self) -> &'static [Seat] {
        if self.race.is_some() { &Seat::BOTH } else { self.setup().seats() }
    }

    pub fn lane(&self, seat: Seat) -> Lane<'_> {
        let lane = Lane {
            view: self.view(),
            seat,
            animation: &self.animation,
            blend: self.blend(),
            is_ghost: false,
        };
        match self.race.as_ref().filter(|_| seat == Seat::SECOND) {
            Some(Race { replay, animation, .. }) => {
                Lane { view: replay.view(), seat: Seat::FIRST, animation, is_ghost: true, ..lane }
            }
            None => lane,
        }
    }

    pub fn title(&self) -> Text {
        if self.race.is_some() { race::GHOST_RACE } else { words::mode(self.setup()) }
    }

    /// The name of whoever has one of [`Driver::seats`].
    pub fn name(&self, seat: Seat) -> Text {
        match self.race {
            Some(_) if seat == Seat::SECOND => race::GHOST,
            Some(_) if !self.session.is_own() && self.is_over() => race::CHALLENGER,
            _ => words::player(self.setup(), seat),
        }
    }

    /// The status line, about the person's board, or about the first board if no person plays.
    pub fn status(&self) -> Text {
        let ghost = self.race.as_ref().map(|_| self.lane(Seat::SECOND).board().score());
        speech::status(self.lane(touch_seat(self.setup()).unwrap_or(Seat::FIRST)), ghost)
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

    /// Whether a finished game gets confetti: a person won, two computers played, it beat its ghost,
    /// or with no ghost it set the highest score.
    pub fn is_celebrated(&self) -> bool {
        if let Some(race) = &self.race {
            return race.is_won(self.game());
        }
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
        self.input.steer(seat, control, gesture, self.live.view(), grid);
    }

    pub fn watch(&mut self) {
        self.playback =
            Some(Playback { replay: Replay::new(self.session.record()), speed: 1, paused: false });
        self.cut();
    }

    pub fn stop_watching(&mut self) {
        self.playback = None;
        self.cut();
    }

    /// Clears the animation and moves any ghost, because what is shown has jumped to another tick.
    fn cut(&mut self) {
        self.animation = Animation::default();
        let shown = self.playback.as_ref().map_or(self.live.state(), |playback| playback.replay.state());
        self.race.iter_mut().for_each(|race| race.jump_to(shown));
    }

    /// Jumps the replay forward or back.
    pub fn skip(&mut self, seconds: i32) {
        let Some(Playback { replay, .. }) = &mut self.playback else { return };
        replay.seek(replay.state().tick().saturating_add_signed(seconds * TICKS_A_SECOND as i32));
        self.cut();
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
        let was_beating_ghost = self.is_beating_ghost();
        self.advance(cx);
        if self.is_beating_ghost() && !was_beating_ghost {
            cx.play(crate::ui::sound::CHIME);
            self.animation.show_banner(Seat::FIRST, race::PASSED);
        }
    }

    /// Whether the ghost has finished, with a score that the game on screen has passed.
    fn is_beating_ghost(&self) -> bool {
        let game = self.view().game;
        !game.is_over()
            && self.race.as_ref().is_some_and(|race| race.replay.is_finished() && race.is_won(game))
    }

    /// Animates and sounds one tick of the game or its replay.
    fn show(&mut self, events: &[Event], cx: &mut Context) {
        let view = self.playback.as_ref().map_or_else(|| self.live.view(), |playback| playback.replay.view());
        self.faces.follow(view.game, events, cx);
        for (sound, semitones) in self.animation.follow(view, events).0 {
            cx.play_higher(sound, semitones);
        }
        self.faces.call_out(&self.animation, cx);
        self.race.iter_mut().for_each(|race| race.follow(view.game));
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(Playback { replay, .. }) = &mut self.playback {
            let events = replay.tick();
            return self.show(&events, cx);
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
                self.cut();
                return cx.notify(refusal);
            }
        }
        tick.events.iter().for_each(|event| self.input.follow(event, self.live.state().setup()));
        self.show(&tick.events, cx);
        if self.setup().people().any(|seat| self.animation.has_just_popped(seat)) {
            cx.vibrate(crate::ui::sound::Vibration::Tap);
        }
    }

    /// Whether an action was the computer's or made here.
    fn sender(&self, action: Action) -> play::Seat {
        action.lock.and_then(|lock| self.setup().player(lock.seat)).map_or(play::Seat::Here, Into::into)
    }
}
