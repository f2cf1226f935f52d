//! A game and its passage through time, played or watched again.

use super::clock::Clock;
use super::hands::{Hands, touched};
use super::show::Show;
use crate::games::chains::ai::Pilots;
use crate::games::chains::art::Grid;
use crate::games::chains::rules::timing::TICKS_A_SECOND;
use crate::games::chains::rules::{Chains, Live, Phase, Player, Replay, Seat, Setup, Spin, View};
use crate::platform;
use crate::play::{Game, Link, Record, Text};
use crate::ui::{Gesture, Progress, Save, Ui};

/// The least seconds between saves. Each rewrites the address bar, which Safari allows about three
/// times a second; a lock that comes sooner is saved when this is up.
const SAVE_GAP: f64 = 0.4;
/// The ticks that a player gets to find their pair again after a pause.
const BREATH: u32 = 45;

pub struct Screening {
    pub replay: Replay,
    pub speed: u8,
    pub held: bool,
}

pub struct Table {
    live: Live,
    pilots: Pilots,
    /// While there is one, the game itself stands still.
    pub screening: Option<Screening>,
    pub hands: Hands,
    pub show: Show,
    clock: Clock,
    /// Whether no move of it came from somebody's link.
    pub is_own: bool,
    /// The ticks left before play goes on.
    breath: u32,
    saved_moves: usize,
    saved_at: f64,
}

/// The link to a game with these options and a queue of its own.
pub fn fresh(setup: Setup, ui: &mut Ui) -> Link {
    Record::<Chains>::new(Setup { seed: ui.rng.next_u32().into(), ..setup }).link()
}

impl Table {
    pub fn new(live: Live, is_own: bool) -> Self {
        Self {
            pilots: Pilots::new(live.state().setup()),
            saved_moves: live.record().actions().len(),
            live,
            screening: None,
            hands: Hands::default(),
            show: Show::default(),
            clock: Clock::default(),
            is_own,
            breath: 0,
            saved_at: 0.0,
        }
    }

    pub fn open(link: &Link, ui: &mut Ui) -> Result<Self, Text> {
        let mut record = Record::<Chains>::from_link(link)?;
        if record.actions().is_empty() && link.get("seed").is_none() {
            record = Record::from_link(&fresh(*record.setup(), ui))?;
        }

        let mut table = Self::new(Live::new(record), !ui.is_borrowed);
        // A player's own game reopens on its result; anybody else's is there to be watched.
        if table.is_over() && !table.is_own {
            table.watch();
        }
        Ok(table)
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

    /// Whether a finished game that took this `place` in the high scores is one to celebrate.
    pub fn is_cheered(&self, place: Option<usize>) -> bool {
        let cheered =
            |seat| self.setup().player(seat) == Some(Player::Human) || touched(self.setup()).is_none();
        self.game().winner().is_some_and(cheered) || place == Some(1)
    }

    /// What is on screen.
    pub fn view(&self) -> View<'_> {
        self.screening.as_ref().map_or_else(|| self.live.view(), |screening| screening.replay.view())
    }

    /// How much of the next tick has passed.
    pub fn blend(&self) -> f32 {
        if self.is_breathing() { 0.0 } else { self.clock.blend() }
    }

    pub fn is_breathing(&self) -> bool {
        self.breath > 0 && self.screening.is_none()
    }

    /// Whether there is nothing more to see of the game or its replay.
    pub fn has_run_out(&self) -> bool {
        let ended =
            self.screening.as_ref().map_or(self.is_over(), |screening| screening.replay.is_finished());
        ended && self.show.ovation(0.0) >= 1.0
    }

    pub fn touch(&mut self, seat: Seat, spin: Spin, gesture: &Gesture, grid: Grid) {
        self.hands.touch(seat, spin, gesture, self.live.view(), grid);
    }

    pub fn watch(&mut self) {
        self.screening = Some(Screening { replay: Replay::new(self.record()), speed: 1, held: false });
        self.show = Show::default();
    }

    pub fn stop_watching(&mut self) {
        (self.screening, self.show) = (None, Show::default());
    }

    /// Jumps the replay forward or back.
    pub fn skip(&mut self, seconds: i32) {
        let Some(Screening { replay, .. }) = &mut self.screening else { return };
        replay.seek(replay.state().tick().saturating_add_signed(seconds * TICKS_A_SECOND as i32));
        self.show = Show::default();
    }

    /// A frame in which time stands still. Keys that are let go meanwhile are never heard of.
    pub fn rest(&mut self) {
        self.clock.stop();
        self.hands = Hands::default();
        let waiting = matches!(self.game().board(Seat::FIRST).phase(), Phase::Ready | Phase::Ended);
        self.breath = if waiting { 0 } else { BREATH };
    }

    /// Plays the ticks that are due, and says whether the game itself ended in them.
    pub fn run(&mut self, ui: &mut Ui) -> bool {
        let due =
            self.clock.advance(ui.now(), self.screening.as_ref().map_or(1, |screening| screening.speed));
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
        if let Some(Screening { replay, .. }) = &mut self.screening {
            let events = replay.tick();
            return self.show.follow(replay.view(), &events, ui);
        }
        if self.breath > 0 {
            return self.breath -= 1;
        }
        let mut inputs = self.hands.take(self.live.view());
        self.pilots.steer(&self.live, &mut inputs);
        let events = self.live.tick(inputs);
        events.iter().for_each(|event| self.hands.follow(event, self.live.state().setup()));
        self.show.follow(self.live.view(), &events, ui);
    }
}
