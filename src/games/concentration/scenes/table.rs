//! The game as it is played: its record, its clock, and the computer's pace.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::bests::Best;
use super::grid::{Grid, Layout};
use super::{sounds, start};
use crate::games::concentration::ai::{Opponent, SharedTable};
use crate::games::concentration::rules::{Concentration, Event, Place, Player, Setup};
use crate::play::{Game, Link, Record, Text};
use crate::ui::{Progress, Rect, Request, Save, Task, Ui};

// How long the computer waits after each thing that a person needs to take in.
const OPENING_SECONDS: f64 = 1.0;
const FIRST_CARD_SECONDS: f64 = 0.85;
const PAIR_SECONDS: f64 = 1.1;
const MISS_SECONDS: f64 = 1.7;
const TURNED_BACK_SECONDS: f64 = 0.5;

/// What is saved beside the link.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Notes {
    grid: Option<Grid>,
    milliseconds: u64,

    /// How many flips there had been when a miss was last turned back.
    turned_back_at: usize,
    new_best: bool,
}

pub struct Table {
    record: Record<Concentration>,
    notes: Notes,
    /// Milliseconds on [`Ui::watched`] up to which the clock has been brought.
    ticked: u64,
    /// The moment on [`Ui::watched`] before which the computer does nothing.
    due: f64,
    thinking: Option<Task<Opponent>>,
    values: SharedTable,
    /// Pairs in a row by the player to move.
    streak: usize,
    /// When the cards were dealt, and when each was matched, on [`Ui::now`]; long ago if before
    /// the game was opened.
    pub dealt_at: f64,
    pub matched_at: Vec<f64>,
    pub best: Option<Best>,
    /// Whether every flip was made here, so that the clock has seen the whole game.
    pub is_own: bool,
}

fn watched_milliseconds(ui: &Ui) -> u64 {
    (ui.watched() * 1000.0) as u64
}

impl Table {
    pub fn open(link: &Link, notes: &Value, ui: &mut Ui) -> Result<Self, Text> {
        let mut record = Record::<Concentration>::from_link(link)?;
        let fresh = record.actions().is_empty();
        if fresh && link.get("seed").is_none() {
            record = Record::new(record.setup().with_seed(start::fresh_seed(ui)));
        }
        let cards = record.setup().cards();
        let mut notes = Notes::deserialize(notes).unwrap_or_default();
        notes.grid = notes.grid.filter(|grid| grid.suits(cards));
        Ok(Self {
            notes,
            ticked: watched_milliseconds(ui),
            due: ui.watched() + if fresh { OPENING_SECONDS } else { MISS_SECONDS },
            thinking: None,
            values: SharedTable::default(),
            streak: 0,
            dealt_at: if fresh { ui.now() } else { 0.0 },
            matched_at: vec![0.0; cards],
            best: Best::load(&mut ui.store, record.setup()),
            is_own: !ui.is_borrowed,
            record,
        })
    }

    pub fn game(&self) -> &Concentration {
        self.record.state()
    }

    pub fn setup(&self) -> &Setup {
        self.record.setup()
    }

    pub fn flips(&self) -> &[Place] {
        self.record.actions()
    }

    pub fn is_solo(&self) -> bool {
        self.game().players().len() == 1
    }

    pub fn seconds(&self) -> u64 {
        self.notes.milliseconds / 1000
    }

    pub fn is_new_best(&self) -> bool {
        self.notes.new_best
    }

    pub fn save(&self) -> Save {
        Save::new(self.record.link(), &self.notes, Progress::of(&self.record))
    }

    /// Offers the deal without its flips.
    pub fn share_deal(&self) -> Request {
        Request::ShareLink(self.record.link_to(0))
    }

    /// The first call chooses the grid.
    pub fn layout(&mut self, area: Rect, wide: bool) -> Layout {
        let cards = self.setup().cards();
        self.notes.grid.get_or_insert_with(|| Grid::choose(cards, area, wide)).lay(cards, area, wide)
    }

    pub fn showing_miss(&self) -> Option<[Place; 2]> {
        self.game().showing_miss().filter(|_| self.notes.turned_back_at != self.flips().len())
    }

    /// Whether a card is face up and still in play.
    pub fn is_showing(&self, place: Place) -> bool {
        self.game().first_up() == Some(place) || self.showing_miss().is_some_and(|miss| miss.contains(&place))
    }

    /// A person's tap on a card, or anywhere else.
    pub fn tap(&mut self, place: Option<Place>, ui: &mut Ui) {
        let hidden =
            place.filter(|&place| !self.is_showing(place) && self.game().matched_by(place).is_none());
        match hidden {
            Some(place) if self.game().player_to_move() == Player::Human => self.flip(place, ui),
            _ => self.turn_back(ui),
        }
    }

    fn turn_back(&mut self, ui: &mut Ui) {
        if self.showing_miss().is_some() {
            self.notes.turned_back_at = self.flips().len();
            self.due = ui.watched() + TURNED_BACK_SECONDS;
            ui.play(sounds::TURN_BACK);
            ui.autosave();
        }
    }

    fn flip(&mut self, place: Place, ui: &mut Ui) {
        self.tick(ui);
        let events = match self.record.play(place) {
            Ok(events) => events,
            Err(problem) => return ui.notify(problem),
        };

        self.thinking = None;
        for event in events {
            match event {
                Event::Flipped { .. } => {
                    self.due = ui.watched() + FIRST_CARD_SECONDS;
                    ui.play(sounds::FLIP);
                }
                Event::Matched { cards, .. } => {
                    self.due = ui.watched() + PAIR_SECONDS;
                    for card in cards {
                        self.matched_at[card.index()] = ui.now();
                    }
                    sounds::pair(ui, self.streak);
                    self.streak += 1;
                }
                Event::Missed { .. } => {
                    (self.due, self.streak) = (ui.watched() + MISS_SECONDS, 0);
                    ui.play(sounds::MISS);
                }
                Event::Cleared { .. } => self.enter_result(ui),
                Event::TurnedBack { .. } | Event::TurnPassed { .. } => {}
            }
        }
        ui.autosave();
    }

    fn enter_result(&mut self, ui: &mut Ui) {
        if self.is_own {
            super::feats::enter(&mut ui.store, self.game());
        }
        if self.game().players() == [Player::Human] && self.is_own {
            let result = Best { turns: self.game().turns(), seconds: self.seconds() };
            self.notes.new_best = result.enter(&mut ui.store, self.setup());
            self.best = Best::load(&mut ui.store, self.setup());
        }
    }

    /// Brings the clock up to date, and asks for a frame when its next second is due.
    pub fn tick(&mut self, ui: &mut Ui) {
        let now = watched_milliseconds(ui);
        let passed = now.saturating_sub(std::mem::replace(&mut self.ticked, now));
        if !self.flips().is_empty() && !self.game().is_over() {
            self.notes.milliseconds = self.notes.milliseconds.saturating_add(passed);
            if !ui.is_hidden() {
                ui.wake_in((1001 - self.notes.milliseconds % 1000) as f64 / 1000.0);
            }
        }
    }

    pub fn let_computer_play(&mut self, ui: &mut Ui) {
        let game = self.record.state();
        let Player::Computer(level) = game.player_to_move() else { return };
        if game.is_over() {
            return;
        }
        // Nobody should miss a card because a sheet or another page was over it.
        if ui.is_covered() || ui.is_hidden() {
            self.due = ui.watched() + MISS_SECONDS;
            return;
        }
        // Not the deal's own seed, so that its draws have nothing to do with the shuffle.
        let seed = !self.record.setup().seed();
        let task = self
            .thinking
            .get_or_insert_with(|| Task::start(Opponent::new(game.view(), level, seed, &self.values)));
        let wait = self.due - ui.watched();
        if wait > 0.0 {
            ui.wake_in(wait);
        } else if game.showing_miss().is_some() && self.notes.turned_back_at != self.record.actions().len() {
            self.turn_back(ui);
            ui.wake_in(0.0);
        } else if let Some(place) = task.take() {
            self.flip(place, ui);
            ui.wake_in(0.0);
        }
    }
}
