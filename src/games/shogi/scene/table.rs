//! A game being played: its record, whose turn it is, and the computer's thinking.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::layout::Spot;
use super::tokens::Tokens;
use super::{sounds, words};
use crate::games::shogi::ai::Search;
use crate::games::shogi::rules::{Action, Ending, Level, Move, Opponent, Position, Shogi, Side, Squares};
use crate::play::{Game, Link, Record, Text};
use crate::ui::{Progress, Save, Task, Ui, sound};

/// The computer waits at least this long, so that its move is seen apart from the player's.
const REPLY_SECONDS: f64 = 0.6;
const HINT_LEVEL: Level = Level::ALL[4];

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Notes {
    flipped: bool,

    looking_back: bool,
    counted: bool,
}

pub enum Hint {
    None,
    Thinking(Task<Search>),
    Shown(Move),
}

pub struct Table {
    record: Record<Shogi>,
    /// The position before each action of the record's line.
    before: Vec<Position>,
    line_ends: bool,
    pub tokens: Tokens,
    pub hint: Hint,
    flipped: bool,
    /// The computer holds still while the player steps through the list.
    looking_back: bool,
    /// Whether the game is in the records. Only its first ending counts, whatever is undone.
    counted: bool,
    reply: Option<Task<Search>>,
    /// When the position last changed.
    pub since: f64,
    /// An ending just reached by play, for the scene to take.
    pub just_ended: Option<Ending>,
}

impl Table {
    pub fn open(link: &Link, notes: &Value, now: f64) -> Result<Self, Text> {
        let record = Record::<Shogi>::from_link(link)?;
        let notes = Notes::deserialize(notes).unwrap_or_default();
        let mut table = Self {
            looking_back: notes.looking_back,
            counted: notes.counted || record.state().is_over(),
            record,
            before: Vec::new(),
            line_ends: false,
            tokens: Tokens::default(),
            hint: Hint::None,
            flipped: notes.flipped,
            reply: None,
            since: now,
            just_ended: None,
        };
        table.refresh(now);
        Ok(table)
    }

    pub fn rewind(&mut self, played: usize) {
        self.record.seek(played);
        self.tokens = Tokens::default();
        self.refresh(self.since);
    }

    pub fn save(&self) -> Save {
        let save = Save::of(
            &self.record,
            &Notes { flipped: self.flipped, looking_back: self.is_looking_back(), counted: self.counted },
        );
        // Looking through a finished game does not reopen it; undoing its end does.
        if self.line_ends && self.looking_back { Save { progress: Progress::Finished, ..save } } else { save }
    }

    fn is_looking_back(&self) -> bool {
        self.looking_back && self.played() < self.line().len()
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

    pub fn rematch(&self) -> Link {
        self.record.link_to(0)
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
        if self.is_computer(Side::First) == self.flipped { Side::First } else { Side::Second }
    }

    /// The person who is to move, or who is waiting for the computer.
    pub fn person(&self) -> Side {
        let turn = self.position().turn();
        if self.is_computer(turn) { turn.other() } else { turn }
    }

    pub fn awaits_person(&self) -> bool {
        !self.game().is_over() && self.person() == self.position().turn()
    }

    pub fn is_thinking(&self) -> bool {
        self.reply.is_some()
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
        (self.looking_back, self.just_ended) = (false, self.game().ending());
        if self.game().is_over() && !std::mem::replace(&mut self.counted, true) {
            super::feats::enter(&mut ui.store, &self.record);
        }
        self.changed(ui);
    }

    /// Where undo goes: to the last turn of a person.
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

    pub fn seek(&mut self, count: usize, looking_back: bool, ui: &mut Ui) {
        if count != self.played() && count <= self.line().len() {
            self.record.seek(count);
            self.looking_back = looking_back;
            ui.play_higher(sounds::PLACE, 5.0);
            self.changed(ui);
        }
    }

    pub fn flip(&mut self, ui: &mut Ui) {
        self.flipped = !self.flipped;
        ui.autosave();
    }

    pub fn ask_for_hint(&mut self, ui: &mut Ui) {
        if self.awaits_person() && matches!(self.hint, Hint::None) {
            self.hint = Hint::Thinking(Task::start(Search::new(self.game(), HINT_LEVEL, ui.rng.next_u64())));
        }
    }

    fn changed(&mut self, ui: &mut Ui) {
        self.refresh(ui.now());
        ui.autosave();
    }

    /// Drops all thinking about the position that was.
    fn refresh(&mut self, now: f64) {
        (self.reply, self.hint, self.since) = (None, Hint::None, now);
        self.tokens.follow(self.record.state().position(), now);
        let mut game = Shogi::start(self.record.setup());
        let advance = |action| {
            let before = *game.position();
            game.apply(action).expect("a recorded action is legal");
            before
        };
        self.before = self.record.line().iter().map(advance).collect();
        self.line_ends = game.is_over();
    }

    pub fn update(&mut self, ui: &mut Ui) {
        if let Hint::Thinking(task) = &mut self.hint
            && let Some(best) = task.take()
        {
            self.hint = Hint::Shown(best);
            ui.play(sound::CHIME);
        }
        if let Opponent::Computer { level, .. } = self.opponent()
            && !(self.awaits_person() || self.game().is_over() || self.is_looking_back())
        {
            let game = self.record.state();
            let reply =
                self.reply.get_or_insert_with(|| Task::start(Search::new(game, level, ui.rng.next_u64())));
            if ui.has_come(self.since + REPLY_SECONDS)
                && let Some(best) = reply.take()
            {
                self.play(Action::Move(best), ui);
            }
        }
    }

    /// The sides whose lions are attacked in a game that goes on.
    pub fn in_danger(&self) -> impl Iterator<Item = Side> {
        let turn = self.position().turn();
        [turn, turn.other()]
            .into_iter()
            .filter(|&side| !self.game().is_over() && self.position().is_lion_attacked(side))
    }

    /// The state of play in a few words, and whether it is a warning.
    pub fn headline(&self) -> (Text, bool) {
        let (turn, alone) = (self.position().turn(), self.opponent() != Opponent::Human);
        let trying = self
            .position()
            .lion(turn.other())
            .is_some_and(|lion| Squares::far_rank(turn.other()).contains(lion));
        let text = match (self.game().ending(), &self.hint) {
            (Some(ending), _) => words::verdict(ending, self.opponent()),
            (_, Hint::Thinking(_)) => words::SEEKING_HINT,
            (_, Hint::Shown(best)) => words::HINT_IS.with(&[&words::step(*best, self.position())]),
            _ if self.is_looking_back() => words::LOOKING_BACK.with(&[&self.played(), &self.line().len()]),
            _ if !self.awaits_person() => words::THINKING,
            _ if trying => return (words::TRY_THREAT, true),
            _ if self.position().is_lion_attacked(turn) => {
                return (
                    if alone {
                        words::YOUR_LION_ATTACKED
                    } else {
                        words::LION_ATTACKED.with(&[&turn.name()])
                    },
                    true,
                );
            }
            _ if alone => words::YOUR_MOVE,
            _ => words::TO_MOVE.with(&[&words::side(turn)]),
        };
        (text, false)
    }
}
