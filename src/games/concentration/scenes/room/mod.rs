//! The table in a room. Other people's flips are shown one at a time, however many arrive together.

use super::shared::grid::Grid;
use super::shared::table::{self, Spot, Table};
use super::shared::{speech, words};
use crate::games::concentration::art::avatar::Avatar;
use crate::games::concentration::art::sounds;
use crate::games::concentration::rules::{Concentration, Event, Place, Seat};
use crate::play::{Record, Text};
use crate::ui::{Context, Frame, Handle, Input, RoomBoard, Seating, Sitter, Ui};

/// Everybody has the same grid, and it is still the same on another day.
const GRID: Grid = Grid::upright(4);
// The least time between two flips that are shown: after opening, within a turn, and after a turn.
const OPENING_SECONDS: f64 = 0.8;
const FIRST_CARD_SECONDS: f64 = 0.5;
const TURN_SECONDS: f64 = 1.2;
/// How long a miss stays face up, unless the next flip comes first.
const MISS_SECONDS: f64 = 2.5;

struct CardTable {
    seating: Seating,
    /// Its line is the room's game, and its actions are the flips that have been shown.
    record: Record<Concentration>,
    /// The watched time before which nobody else's flip is shown.
    due: f64,
    /// While a miss is face up, the watched time at which it turns back.
    miss_ends: Option<f64>,
    /// Pairs in a row by the player to move.
    streak: usize,
    dealt_at: f64,
    matched_at: Vec<f64>,
}

/// A player who comes back is shown the flips that the others have made since their own last one.
pub fn open(seating: &Seating, cx: &mut Context) -> Result<Box<dyn RoomBoard>, Text> {
    let mut record = Record::<Concentration>::from_link(&seating.record)?;
    let flips = record.line().len();
    if seating.is_under_way && seating.seat.is_some() {
        let own_last = (0..flips).rfind(|&index| record.actor_at(index) == seating.seat);
        record.seek(own_last.map_or(0, |index| index + 1));
    }
    if flips == 0 {
        cx.play(sounds::DEAL);
    }
    Ok(Box::new(CardTable {
        seating: seating.clone(),
        due: cx.watched() + if flips == 0 { 0.0 } else { OPENING_SECONDS },
        miss_ends: None,
        streak: 0,
        dealt_at: if flips == 0 { cx.now() } else { 0.0 },
        matched_at: vec![0.0; record.setup().cards()],
        record,
    }))
}

impl CardTable {
    fn is_showing(&self, place: Place) -> bool {
        let game = self.record.state();
        game.view().up().contains(&place)
            || (self.miss_ends.is_some() && game.showing_miss().is_some_and(|miss| miss.contains(&place)))
    }

    /// Takes the room's line, and keeps as much of it shown as agrees with what has been.
    fn follow(&mut self, mut record: Record<Concentration>) {
        let shown = self.record.actions().iter().zip(record.line()).take_while(|(old, new)| old == new);
        record.seek(shown.count());
        self.record = record;
    }

    fn show_next_flip(&mut self, cx: &mut Context) {
        let shown = self.record.actions().len();
        // Playing on a copy leaves the rest of the line in place.
        let events = self.record.clone().play(self.record.line()[shown]).unwrap_or_default();
        self.record.seek(shown + 1);
        (self.due, self.miss_ends) = (cx.watched() + FIRST_CARD_SECONDS, None);
        for event in events {
            sounds::play(cx, &event, self.streak);
            match event {
                Event::Matched { cards, .. } => {
                    cards.iter().for_each(|card| self.matched_at[card.index()] = cx.now());
                    self.streak += 1;
                }
                Event::Missed { .. } => {
                    (self.due, self.streak) = (cx.watched() + TURN_SECONDS, 0);
                    self.miss_ends = Some(cx.watched() + MISS_SECONDS);
                }
                _ => {}
            }
        }
    }
}

impl RoomBoard for CardTable {
    fn update(&mut self, seating: &Seating, _frame: &Frame, cx: &mut Context) {
        if seating.record != self.seating.record
            && let Ok(record) = Record::from_link(&seating.record)
        {
            self.follow(record);
        }
        self.seating.clone_from(seating);
        // Nobody should miss a card because a sheet or another page was over it.
        if cx.is_covered() || cx.is_hidden() {
            self.due = cx.watched() + OPENING_SECONDS;
            self.miss_ends = self.miss_ends.map(|_| cx.watched() + MISS_SECONDS);
        } else if self
            .catching_up()
            .is_some_and(|seat| Some(seat) == seating.seat || self.due <= cx.watched())
        {
            self.show_next_flip(cx);
        } else if self.miss_ends.take_if(|end| *end <= cx.watched()).is_some() {
            cx.play(sounds::TURN_BACK);
        }
        for moment in self.catching_up().map(|_| self.due).into_iter().chain(self.miss_ends) {
            cx.wake_in((moment - cx.watched()).max(0.0));
        }
    }

    fn input(&mut self, input: &Input<Handle>, _frame: &Frame, cx: &mut Context) -> Option<String> {
        let Spot::Card(place) = input.control.get().filter(|_| input.is_tap())? else { return None };
        let game = self.record.state();
        if self.catching_up().is_some() {
            self.due = cx.watched();
        } else if !self.seating.is_under_way || self.seating.seat != Some(game.to_move().index()) {
            cx.explain_to_keys(words::NOT_YOUR_TURN);
        } else if game.matched_by(place).is_some() || game.view().up().contains(&place) {
            cx.explain_to_keys(speech::refusal(game, place));
        } else {
            return Some(place.to_string());
        }
        None
    }

    fn draw(&self, ui: &mut Ui<Handle>, frame: &Frame) {
        let avatar = |(seat, sitter): (usize, &Sitter)| Avatar {
            animal: sitter.animal,
            seat: Seat::new(seat),
            number: sitter.number,
        };
        let avatars: Vec<Avatar> = self.seating.sitters.iter().enumerate().map(avatar).collect();
        let table = Table {
            record: &self.record,
            grid: GRID,
            avatars: &avatars,
            is_showing: &|place| self.is_showing(place),
            is_in_mind: &|_| false,
            is_peek_due: false,
            is_peeking: false,
            dealt_at: self.dealt_at,
            matched_at: &self.matched_at,
        };
        ui.part(Handle::new, |ui| table::draw(ui, &table, frame.stage, frame.stage, frame.wide, None));
    }

    fn status(&self, headline: Text) -> Text {
        speech::progress(&self.record, self.miss_ends.is_some(), Some(headline))
    }

    fn catching_up(&self) -> Option<usize> {
        let is_behind = self.record.actions().len() < self.record.line().len();
        is_behind.then(|| self.record.state().to_move().index())
    }

    fn points(&self, seat: usize) -> Option<(usize, Text)> {
        let pairs = self.record.state().scores().get(seat).copied().unwrap_or(0);
        Some((pairs, words::PAIRS.with(&[&pairs])))
    }
}
