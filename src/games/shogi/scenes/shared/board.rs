//! A game's record with the state of its display. The play, review and puzzle screens each have one.

use super::layout::{Layout, Spot};
use super::sprites::Sprites;
use crate::games::shogi::art::sounds;
use crate::games::shogi::rules::{Action, Move, Opponent, Position, Shogi, Side};
use crate::play::{Game, Record};
use crate::ui::{Frame, Ui};

pub struct Board {
    record: Record<Shogi>,
    /// The position before each action of the record's line.
    before: Vec<Position>,
    /// Whether the game is over at the end of the line, counting the actions that have been undone.
    pub line_ends: bool,
    pub sprites: Sprites,
    /// A move to point out, until the position changes.
    pub advice: Option<Move>,
    pub is_flipped: bool,
    /// Whether the pieces are only to be looked at.
    pub is_locked: bool,
    /// The time at which the position last changed.
    pub since: f64,
    /// How many times the position has changed, which tells a scene that its thinking is out of date.
    pub changes: u32,
}

impl Board {
    pub fn new(record: Record<Shogi>, now: f64) -> Self {
        let mut board = Self {
            record,
            before: Vec::new(),
            line_ends: false,
            sprites: Sprites::default(),
            advice: None,
            is_flipped: false,
            is_locked: false,
            since: now,
            changes: 0,
        };
        board.refresh(now);
        board
    }

    /// Goes to the position after `played` actions of the line, with no sound or animation.
    pub fn rewind(&mut self, played: usize) {
        self.record.seek(played);
        self.sprites = Sprites::default();
        self.refresh(self.since);
    }

    pub fn record(&self) -> &Record<Shogi> {
        &self.record
    }

    pub fn layout(&self, frame: &Frame) -> Layout {
        Layout::new(frame.stage, frame.wide, self.near(), &Spot::pieces(self.position()))
    }

    pub fn game(&self) -> &Shogi {
        self.record.state()
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    pub fn opponent(&self) -> Opponent {
        self.record.setup().opponent
    }

    pub fn played(&self) -> usize {
        self.record.actions().len()
    }

    pub fn line(&self) -> &[Action] {
        self.record.line()
    }

    /// An action of the line, with the position before it.
    pub fn action(&self, index: usize) -> (Action, &Position) {
        (self.line()[index], &self.before[index])
    }

    pub fn last_move(&self) -> Option<Move> {
        self.record.actions().iter().rev().find_map(|action| match action {
            Action::Move(played) => Some(*played),
            Action::Resign(_) => None,
        })
    }

    pub fn is_computer(&self, side: Side) -> bool {
        matches!(self.opponent(), Opponent::Computer { side: computer, .. } if computer == side)
    }

    /// The side at the bottom of the screen.
    pub fn near(&self) -> Side {
        if self.is_computer(Side::First) == self.is_flipped { Side::First } else { Side::Second }
    }

    /// The person who is to move, or who is waiting for the computer.
    pub fn person(&self) -> Side {
        let turn = self.position().turn();
        if self.is_computer(turn) { turn.other() } else { turn }
    }

    pub fn awaits_person(&self) -> bool {
        !self.game().is_over() && self.person() == self.position().turn()
    }

    pub fn can_lift(&self, spot: Spot) -> bool {
        !self.is_locked && self.awaits_person() && spot.origin(self.position()).is_some()
    }

    /// The moves that a person can make with the piece on a spot.
    pub fn moves_from(&self, spot: Spot) -> Vec<Move> {
        let origin = spot.origin(self.position()).filter(|_| self.awaits_person());
        self.game().legal_moves().into_iter().filter(|legal| Some(legal.origin()) == origin).collect()
    }

    pub fn play(&mut self, action: Action, ui: &mut Ui) {
        match self.record.play(action) {
            Ok(events) => events.into_iter().for_each(|event| sounds::play(ui, event)),
            Err(reason) => return ui.notify(reason),
        }
        self.refresh(ui.now());
    }

    /// The number of actions that Undo leaves played. It goes back to a person's previous turn.
    pub fn undo_point(&self) -> Option<usize> {
        (0..self.played()).rfind(|&count| self.is_persons_turn_after(count))
    }

    pub fn redo_point(&self) -> Option<usize> {
        (self.played() + 1..=self.line().len())
            .find(|&count| count == self.line().len() || self.is_persons_turn_after(count))
    }

    fn is_persons_turn_after(&self, count: usize) -> bool {
        !self.is_computer(self.before[count].turn())
    }

    pub fn seek(&mut self, count: usize, ui: &mut Ui) {
        if count != self.played() && count <= self.line().len() {
            self.record.seek(count);
            ui.play_higher(sounds::PLACE, 5.0);
            self.refresh(ui.now());
        }
    }

    fn refresh(&mut self, now: f64) {
        (self.advice, self.since, self.changes) = (None, now, self.changes + 1);
        self.sprites.follow(Spot::pieces(self.position()), now);
        let mut game = Shogi::start(self.record.setup());
        let advance = |action| {
            let before = *game.position();
            game.apply(action).expect("a recorded action is legal");
            before
        };
        self.before = self.record.line().iter().map(advance).collect();
        self.line_ends = game.is_over();
    }

    /// The sides whose lions are attacked in a game that goes on.
    pub fn in_danger(&self) -> impl Iterator<Item = Side> {
        let turn = self.position().turn();
        [turn, turn.other()]
            .into_iter()
            .filter(|&side| !self.game().is_over() && self.position().is_lion_attacked(side))
    }
}
