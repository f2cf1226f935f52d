//! Runs a game or its replay in real time: it ticks the rules, the bots and the animation, and saves.

use super::animation::Animation;
use super::clock::Clock;
use super::input::{PlayerInput, touch_seat};
use crate::games::chains::ai::Bots;
use crate::games::chains::art::Grid;
use crate::games::chains::rules::timing::TICKS_A_SECOND;
use crate::games::chains::rules::{Chains, LiveGame, Phase, Player, Replay, Seat, Setup, Spin, View};
use crate::games::chains::scenes::shared::links;
use crate::platform;
use crate::play::{Game, Link, Record, Text};
use crate::ui::{Gesture, Progress, Save, Ui};

/// The least seconds between saves. Each save rewrites the address bar, which Safari allows about three times
/// a second. A pair that locks sooner is saved once the gap has passed.
const SAVE_GAP: f64 = 0.4;
/// The ticks that a player gets to find their pair again after a pause.
const RESUME_DELAY: u32 = 45;

pub struct Playback {
    pub replay: Replay,
    pub speed: u8,
    pub paused: bool,
}

pub struct Driver {
    live: LiveGame,
    bots: Bots,
    /// The replay being watched, if any. The game itself stands still meanwhile.
    pub playback: Option<Playback>,
    pub input: PlayerInput,
    pub animation: Animation,
    clock: Clock,
    /// Whether the player made every move here. A game from somebody's link sets no high score.
    pub is_own: bool,
    /// The ticks left before play goes on.
    resume_delay: u32,
    saved_moves: usize,
    saved_at: f64,
}

impl Driver {
    pub fn new(live: LiveGame, is_own: bool) -> Self {
        Self {
            bots: Bots::new(live.state().setup()),
            saved_moves: live.record().actions().len(),
            live,
            playback: None,
            input: PlayerInput::default(),
            animation: Animation::default(),
            clock: Clock::default(),
            is_own,
            resume_delay: 0,
            saved_at: 0.0,
        }
    }

    pub fn open(link: &Link, ui: &mut Ui) -> Result<Self, Text> {
        let mut record = Record::<Chains>::from_link(link)?;
        if record.actions().is_empty() && link.get("seed").is_none() {
            record = Record::from_link(&links::new_game(*record.setup(), ui))?;
        }

        let mut driver = Self::new(LiveGame::new(record), !ui.is_borrowed);
        // A finished game opens on its result if it is the player's own, and as a replay if it came from a
        // link.
        if driver.is_over() && !driver.is_own {
            driver.watch();
        }
        Ok(driver)
    }

    pub fn save(&self) -> Save {
        Save::new(self.record().link(), &(), Progress::of(self.record()))
    }

    pub fn record(&self) -> &Record<Chains> {
        self.live.record()
    }

    pub fn has_moves(&self) -> bool {
        !self.record().actions().is_empty()
    }

    pub fn setup(&self) -> &Setup {
        self.record().setup()
    }

    /// The game itself, even during a replay.
    pub fn game(&self) -> &Chains {
        self.live.state()
    }

    pub fn is_over(&self) -> bool {
        self.game().is_over()
    }

    /// Whether a finished game gets confetti: a person won, two computers played, or its `rank` in the high
    /// scores is first.
    pub fn is_celebrated(&self, rank: Option<usize>) -> bool {
        let celebrated =
            |seat| self.setup().player(seat) == Some(Player::Human) || touch_seat(self.setup()).is_none();
        self.game().winner().is_some_and(celebrated) || rank == Some(1)
    }

    /// The replay's view while one is being watched, and otherwise the game's.
    pub fn view(&self) -> View<'_> {
        self.playback.as_ref().map_or_else(|| self.live.view(), |playback| playback.replay.view())
    }

    /// How much of the next tick has passed.
    pub fn blend(&self) -> f32 {
        if self.is_resuming() { 0.0 } else { self.clock.blend() }
    }

    pub fn is_resuming(&self) -> bool {
        self.resume_delay > 0 && self.playback.is_none()
    }

    /// Whether there is nothing more to see of the game or its replay.
    pub fn has_finished_showing(&self) -> bool {
        let ended = self.playback.as_ref().map_or(self.is_over(), |playback| playback.replay.is_finished());
        ended && self.animation.celebration(0.0) >= 1.0
    }

    pub fn touch(&mut self, seat: Seat, spin: Spin, gesture: &Gesture, grid: Grid) {
        self.input.touch(seat, spin, gesture, self.live.view(), grid);
    }

    pub fn watch(&mut self) {
        self.playback = Some(Playback { replay: Replay::new(self.record()), speed: 1, paused: false });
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
        self.clock.stop();
        self.input = PlayerInput::default();
        let waiting = matches!(self.game().board(Seat::FIRST).phase(), Phase::Ready | Phase::Ended);
        self.resume_delay = if waiting { 0 } else { RESUME_DELAY };
    }

    /// Plays the ticks that are due, and says whether the game itself ended in them.
    pub fn run(&mut self, ui: &mut Ui) -> bool {
        let due = self.clock.advance(ui.now(), self.playback.as_ref().map_or(1, |playback| playback.speed));
        let (was_over, began) = (self.is_over(), platform::now());
        for _ in 0..due.ticks {
            self.tick(ui);
            if platform::now() - began > due.effort {
                break;
            }
        }
        let (moves, ended) = (self.record().actions().len(), self.is_over() && !was_over);
        if ended || (moves != self.saved_moves && (ui.now() - self.saved_at).abs() >= SAVE_GAP) {
            (self.saved_moves, self.saved_at) = (moves, ui.now());
            ui.autosave();
        }
        ui.wake_in(0.0);
        ended
    }

    fn tick(&mut self, ui: &mut Ui) {
        if let Some(Playback { replay, .. }) = &mut self.playback {
            let events = replay.tick();
            return self.animation.follow(replay.view(), &events, ui);
        }
        if self.resume_delay > 0 {
            return self.resume_delay -= 1;
        }
        let mut inputs = self.input.take(self.live.view());
        self.bots.steer(&self.live, &mut inputs);
        let events = self.live.tick(inputs);
        events.iter().for_each(|event| self.input.follow(event, self.live.state().setup()));
        self.animation.follow(self.live.view(), &events, ui);
    }
}
