//! What moves a game along: the players' moves, the computer, the coach and the hint.

use super::computer::{self, Computer, Reply};
use crate::games::shogi::ai::Search;
use crate::games::shogi::art::sounds;
use crate::games::shogi::rules::{Action, Move, Opponent, Shogi, Side, Strength};
use crate::games::shogi::scenes::shared::banner::Note;
use crate::games::shogi::scenes::shared::board::Board;
use crate::games::shogi::scenes::shared::coach::Coach;
use crate::games::shogi::study::MoveValue;
use crate::play::{Saving, Seat, Session};
use crate::ui::{Context, Task, sound};

enum Hint {
    Seeking(Task<Search>),
    Found(Move),
}

pub struct Driver {
    pub session: Session<Shogi>,
    computer: Computer,
    coach: Coach,
    hint: Option<Hint>,
}

impl Driver {
    pub fn new(session: Session<Shogi>) -> Self {
        let mut driver = Self { session, computer: Computer::default(), coach: Coach::default(), hint: None };
        if driver.session.is_behind() {
            driver.session.notes_mut().looking_back = true;
        }
        driver
    }

    pub fn board(&self) -> Board<'_> {
        let hint = if let Some(Hint::Found(best)) = self.hint { Some(best) } else { None };
        Board { is_flipped: self.session.notes().flipped, hint, ..Board::new(self.session.record()) }
    }

    pub fn is_looking_back(&self) -> bool {
        self.session.notes().looking_back && self.board().played() < self.board().line().len()
    }

    pub fn has_coach(&self) -> bool {
        self.session.notes().coach
    }

    pub fn set_coach(&mut self, is_on: bool) {
        if is_on != self.has_coach() {
            (self.session.notes_mut().coach, self.coach) = (is_on, Coach::default());
        }
    }

    /// What the coach says that each move is worth. It is empty while the coach is off.
    pub fn move_values(&self) -> &[MoveValue] {
        &self.coach.values
    }

    pub fn is_seeking_hint(&self) -> bool {
        matches!(self.hint, Some(Hint::Seeking(_)))
    }

    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        if let Some(best) = self.coach.values.first() {
            self.show_hint(best.played, cx);
        } else if self.board().awaits_person() && self.hint.is_none() {
            let search = Search::new(self.session.state(), computer::STRONGEST, cx.rng.next_u64());
            self.hint = Some(Hint::Seeking(Task::start(search)));
        }
    }

    fn show_hint(&mut self, best: Move, cx: &mut Context) {
        self.hint = Some(Hint::Found(best));
        cx.play(sound::CHIME);
    }

    /// Plays an action, and returns whether it ended the game.
    pub fn play(&mut self, from: Seat, action: Action, cx: &mut Context) -> bool {
        let turn = self.session.state().position().turn();
        match self.session.submit(from, action) {
            Ok(events) => events.into_iter().for_each(|event| sounds::play(cx, event)),
            Err(reason) => {
                cx.notify(reason);
                return false;
            }
        }
        if self.session.setup().opponent == Opponent::Human && matches!(action, Action::Move(_)) {
            self.session.notes_mut().moved_here[turn.index()] = true;
        }
        self.forget_position(false);
        self.session.is_over()
    }

    /// The side that most likely means to resign: the only one that is played here, or else the one to move.
    pub fn likely_resigner(&self) -> Side {
        match self.session.notes().moved_here {
            [true, false] => Side::First,
            [false, true] => Side::Second,
            _ => self.board().person(),
        }
    }

    /// Goes to the position after `count` actions. While the player is `looking_back`, the computer waits.
    pub fn seek(&mut self, count: usize, looking_back: bool, cx: &mut Context) {
        if count != self.board().played() && count <= self.board().line().len() {
            self.session.seek(count);
            cx.play_higher(sounds::PLACE, 5.0);
            self.forget_position(looking_back);
        }
    }

    /// Drops all thinking about the position that has just been left.
    fn forget_position(&mut self, looking_back: bool) {
        self.computer.forget();
        (self.coach, self.hint) = (Coach::default(), None);
        self.session.notes_mut().looking_back = looking_back;
    }

    /// Lets the hint, the computer and the coach think. Returns whether the computer's move ended the game.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        if let Some(Hint::Seeking(search)) = &mut self.hint
            && let Some(best) = search.take()
        {
            self.show_hint(best, cx);
        }
        let has_ended = self.think(cx).is_some_and(|Reply { played, is_guess }| {
            let guesses = &mut self.session.notes_mut().guesses;
            *guesses = guesses.saturating_add(is_guess.into());
            self.play(Seat::Computer, Action::Move(played), cx)
        });
        let board = Board::new(self.session.record());
        if self.has_coach() {
            self.coach.update(&board, cx);
        }
        if self.is_against_perfect() && board.awaits_person() && !self.is_looking_back() {
            self.computer.prepare(&board, cx);
        }
        has_ended
    }

    fn think(&mut self, cx: &mut Context) -> Option<Reply> {
        let board = Board::new(self.session.record());
        let Opponent::Computer { strength, .. } = board.opponent() else { return None };
        if board.awaits_person() || self.session.is_over() || self.is_looking_back() {
            return None;
        }
        // A player who repeats a move at an earlier address gets the same reply, so it stays one game.
        if let Some(&Action::Move(recorded)) = board.line().get(board.played())
            && self.session.is_behind()
        {
            self.computer.repeat(recorded);
        }
        self.computer.think(&board, strength, cx)
    }

    fn is_against_perfect(&self) -> bool {
        matches!(self.session.setup().opponent, Opponent::Computer { strength: Strength::Perfect, .. })
    }

    /// What the perfect player and the coach have to say. The coach is first, unless the perfect player has
    /// a problem to report.
    pub fn notes(&self) -> Vec<Note> {
        let computer = self.is_against_perfect().then(|| self.computer.note(self.session.notes().guesses));
        let coach = self.has_coach().then(|| self.coach.note(self.board().position()));
        let is_pressing = computer.as_ref().is_some_and(|note| note.colour.is_some());
        if is_pressing { [computer, coach] } else { [coach, computer] }.into_iter().flatten().collect()
    }
}
