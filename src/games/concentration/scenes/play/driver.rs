//! What moves a game along: the players' taps, the clock, the computer's pace, and the replay.

use super::faces::Faces;
use super::peek::{self, Peek};
use super::thinking::Thinking;
use crate::games::concentration::ai::{Mind, SharedTable};
use crate::games::concentration::art::sounds;
use crate::games::concentration::rules::{Concentration, Event, Place, Player, Rival, Setup};
use crate::games::concentration::scenes::shared::grid::Grid;
use crate::games::concentration::scenes::shared::{speech, words};
use crate::games::concentration::study::{self, Best, ladder};
use crate::play::{Game, Record, Seat, Session, Text};
use crate::ui::{Context, Rect, Request};

// How long the computer waits after each thing that a person needs to take in.
const OPENING_SECONDS: f64 = 1.0;
const FIRST_CARD_SECONDS: f64 = 0.85;
const PAIR_SECONDS: f64 = 1.1;
const MISS_SECONDS: f64 = 1.7;
const TURNED_BACK_SECONDS: f64 = 0.5;
const REPLAY_SECONDS: f64 = 0.7;
/// A tap sooner than this after a miss is the rest of a double tap, and would hide a card that nobody has seen.
const GLIMPSE_SECONDS: f64 = 0.55;

pub struct Driver {
    pub session: Session<Concentration>,
    /// While a finished game is watched again: a copy of its record, as far as it has been shown.
    replay: Option<Record<Concentration>>,
    /// The milliseconds of watched time up to which the clock has been brought.
    ticked: u64,
    /// The watched time before which neither the computer nor the replay moves.
    due: f64,
    /// The watched time of the latest miss.
    missed_at: f64,
    pub thinking: Option<Thinking>,
    pub faces: Faces,
    pub peek: Peek,
    values: SharedTable,
    /// Pairs in a row by the player to move.
    streak: usize,
    /// When the cards were dealt, and when each was matched; long ago if before the game was opened.
    pub dealt_at: f64,
    pub matched_at: Vec<f64>,
    pub best: Option<Best>,
}

fn watched_milliseconds(cx: &Context) -> u64 {
    (cx.watched() * 1000.0) as u64
}

impl Driver {
    pub fn new(session: Session<Concentration>, cx: &mut Context) -> Self {
        let is_fresh = session.record().actions().is_empty();
        Self {
            replay: None,
            ticked: watched_milliseconds(cx),
            due: cx.watched() + if is_fresh { OPENING_SECONDS } else { MISS_SECONDS },
            missed_at: f64::MIN,
            thinking: None,
            faces: Faces::new(session.setup().players(), cx),
            peek: Peek::default(),
            values: SharedTable::default(),
            streak: 0,
            dealt_at: if is_fresh { cx.now() } else { 0.0 },
            matched_at: vec![0.0; session.setup().cards()],
            best: Best::load(cx.store, session.setup()),
            session,
        }
    }

    /// Keeps a game from counting if its deal has been cleared before, or peeked at in another game.
    pub fn check_deal(&mut self, cx: &mut Context) {
        let is_open_to_doubt = !(self.session.line_ends() || self.session.notes().seen_before);
        let was_peeked_at =
            !self.session.notes().has_peeked && study::has_been_peeked_at(cx.store, self.setup());
        if is_open_to_doubt && (was_peeked_at || study::has_been_cleared(cx.store, self.setup())) {
            self.session.notes_mut().seen_before = true;
        }
    }

    /// The record on screen, which during a replay is the replay's.
    pub fn record(&self) -> &Record<Concentration> {
        self.replay.as_ref().unwrap_or(self.session.record())
    }

    pub fn game(&self) -> &Concentration {
        self.record().state()
    }

    pub fn setup(&self) -> &Setup {
        self.session.setup()
    }

    pub fn flips(&self) -> &[Place] {
        self.record().actions()
    }

    pub fn is_solo(&self) -> bool {
        self.game().players().len() == 1
    }

    /// The rival, if the game is between it and the people.
    pub fn lone_rival(&self) -> Option<Rival> {
        ladder::opponent(self.setup()).filter(|_| self.game().sides().len() == 2)
    }

    /// Whether play waits for the opening peek to be taken, or to end.
    pub fn waits_for_peek(&self) -> bool {
        peek::is_due(&self.session) || self.peek.is_showing()
    }

    pub fn seconds(&self) -> u64 {
        self.session.notes().milliseconds / 1000
    }

    /// Offers the deal without its flips.
    pub fn share_deal(&self) -> Request {
        Request::ShareStart(self.record().link_to(0))
    }

    /// The grid is chosen once for each game, because players remember places.
    pub fn choose_grid(&mut self, area: Rect, wide: bool) {
        if self.grid().is_none() {
            self.session.running_notes().grid = Some(Grid::choose(self.setup().cards(), area, wide));
        }
    }

    pub fn grid(&self) -> Option<Grid> {
        self.session.notes().grid.filter(|grid| grid.suits(self.setup().cards()))
    }

    pub fn showing_miss(&self) -> Option<&[Place]> {
        let is_turned_back = self.session.notes().turned_back_at == self.flips().len();
        self.game().showing_miss().filter(|_| self.is_replaying() || !is_turned_back)
    }

    /// Whether a card is face up and still in play.
    pub fn is_showing(&self, place: Place) -> bool {
        self.peek.is_showing()
            || self.game().view().up().contains(&place)
            || self.showing_miss().is_some_and(|miss| miss.contains(&place))
    }

    /// A person's tap on a card, or anywhere else. In a replay it hurries on to the next flip.
    pub fn tap(&mut self, place: Option<Place>, cx: &mut Context) {
        let hidden =
            place.filter(|&place| !self.is_showing(place) && self.game().matched_by(place).is_none());
        match hidden {
            _ if self.waits_for_peek() => {}
            _ if self.is_replaying() => self.due = cx.watched(),
            Some(place) if self.game().player_to_move() == Player::Human => self.flip(Seat::Here, place, cx),
            _ if self.showing_miss().is_none() => {
                place.inspect(|&place| cx.explain_to_keys(self.refusal(place)));
            }
            _ if cx.watched() - self.missed_at < GLIMPSE_SECONDS => {}
            _ => self.turn_back(cx),
        }
    }

    /// Why a card cannot be flipped.
    fn refusal(&self, place: Place) -> Text {
        match self.game().matched_by(place) {
            None if self.game().player_to_move() != Player::Human => words::turn(self.game()),
            _ => speech::refusal(self.game(), place),
        }
    }

    fn turn_back(&mut self, cx: &mut Context) {
        if self.showing_miss().is_some() {
            self.session.notes_mut().turned_back_at = self.flips().len();
            self.due = cx.watched() + TURNED_BACK_SECONDS;
            cx.play(sounds::TURN_BACK);
        }
    }

    fn flip(&mut self, from: Seat, place: Place, cx: &mut Context) {
        self.tick(cx);
        match self.session.submit(from, place) {
            Ok(events) => self.show(events, cx),
            Err(problem) => cx.notify(problem),
        }
    }

    fn show(&mut self, events: Vec<Event>, cx: &mut Context) {
        self.thinking = None;
        for event in events {
            self.faces.follow(&event, self.streak, cx);
            sounds::play(cx, &event, self.streak);
            match event {
                Event::Flipped { .. } => self.due = cx.watched() + FIRST_CARD_SECONDS,
                Event::Matched { cards, .. } => {
                    self.due = cx.watched() + PAIR_SECONDS;
                    for card in cards {
                        self.matched_at[card.index()] = cx.now();
                    }
                    self.streak += 1;
                    if !self.is_replaying() && self.game().player_to_move() == Player::Human {
                        cx.vibrate(crate::ui::sound::Vibration::Tap);
                    }
                }
                Event::Missed { .. } => {
                    (self.due, self.streak) = (cx.watched() + MISS_SECONDS, 0);
                    self.missed_at = cx.watched();
                }
                Event::Cleared { .. } | Event::TurnedBack { .. } | Event::TurnPassed { .. } => {}
            }
        }
    }

    /// Brings the clock up to date, and asks for a frame when its next second is due. It stands
    /// still before the first flip, and while a sheet covers the cards.
    pub fn tick(&mut self, cx: &mut Context) {
        let now = watched_milliseconds(cx);
        let passed = now.saturating_sub(std::mem::replace(&mut self.ticked, now));
        if !(self.flips().is_empty() || self.session.line_ends() || cx.is_covered()) {
            let milliseconds = &mut self.session.running_notes().milliseconds;
            *milliseconds = milliseconds.saturating_add(passed);
            if !cx.is_hidden() {
                cx.wake_in((1001 - *milliseconds % 1000) as f64 / 1000.0);
            }
        }
    }

    /// Lets the computer, or the replay, make its next flip when that is due.
    pub fn advance(&mut self, cx: &mut Context) {
        self.peek.update(cx);
        let rival = match self.game().player_to_move() {
            _ if self.is_replaying() => None,
            Player::Computer(rival) if !self.game().is_over() => Some(rival),
            _ => return,
        };
        // Nobody should miss a card because a sheet or another page was over it, or their eyes were shut.
        if cx.is_covered() || cx.is_hidden() || self.waits_for_peek() {
            self.due = cx.watched() + MISS_SECONDS;
            return;
        }
        if let Some(rival) = rival.filter(|_| self.thinking.is_none()) {
            // Not the deal's own seed, so that its draws have nothing to do with the shuffle.
            let mind =
                Mind { rival, seed: !self.setup().seed(), columns: self.grid().map_or(1, Grid::columns) };
            self.thinking = Some(Thinking::start(self.game(), mind, &self.values));
        }
        let choice = self.thinking.as_mut().and_then(Thinking::poll);
        let wait = self.due - cx.watched();
        if wait > 0.0 {
            return cx.wake_in(wait);
        }
        if self.is_replaying() {
            self.replay_flip(cx);
        } else if self.showing_miss().is_some() {
            self.turn_back(cx);
        } else if let Some(place) = choice {
            self.flip(Seat::Computer, place, cx);
        } else {
            return;
        }
        cx.wake_in(0.0);
    }

    /// Whether a player is on a run, or only the last few pairs are left.
    pub fn is_tense(&self) -> bool {
        !self.game().is_over() && (self.streak >= 2 || self.game().cards_left() <= 6)
    }

    pub fn update_faces(&mut self, cx: &Context) {
        let game = self.replay.as_ref().unwrap_or(self.session.record()).state();
        self.faces.update(game, self.thinking.as_ref(), cx);
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    pub fn start_replay(&mut self, cx: &Context) {
        self.replay.insert(self.session.record().clone()).seek(0);
        (self.due, self.streak) = (cx.watched() + OPENING_SECONDS, 0);
    }

    pub fn stop_replay(&mut self) {
        self.replay = None;
    }

    fn replay_flip(&mut self, cx: &mut Context) {
        let Some(replay) = &mut self.replay else { return };
        let next = replay.line().get(replay.actions().len()).copied();
        match next.and_then(|place| replay.play(place).ok()) {
            Some(events) => self.show(events, cx),
            None => self.stop_replay(),
        }
        self.due = cx.watched() + REPLAY_SECONDS;
    }
}
