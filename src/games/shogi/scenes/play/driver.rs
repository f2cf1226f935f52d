//! What moves a game along: the players' moves, the computer, the coach, the guard and the hint.

use super::computer::{Computer, Reply};
use super::guard::HeldMove;
use crate::games::shogi::art::sounds;
use crate::games::shogi::rules::{Action, Opponent, Shogi, Side, Strength};
use crate::games::shogi::scenes::shared::aids::Aids;
use crate::games::shogi::scenes::shared::banner::Note;
use crate::games::shogi::scenes::shared::board::Board;
use crate::games::shogi::scenes::shared::cast::Cast;
use crate::games::shogi::scenes::shared::coach::Coach;
use crate::games::shogi::scenes::shared::hint::Hint;
use crate::games::shogi::scenes::shared::plain_coach;
use crate::games::shogi::scenes::shared::sprites::Selection;
use crate::games::shogi::study::{MoveOutlook, MoveValue};
use crate::play::{Game, Saving, Seat, Session};
use crate::ui::Context;
use crate::ui::cast::Moment;

pub struct Driver {
    pub session: Session<Shogi>,
    computer: Computer,
    coach: Coach,
    /// What the plain coach says of each move.
    outlooks: Vec<MoveOutlook>,
    hint: Hint,
    pub held: Option<HeldMove>,
    pub cast: Option<Cast>,
}

impl Driver {
    pub fn new(session: Session<Shogi>, cx: &mut Context) -> Self {
        let mut cast = Cast::of(session.setup().opponent, cx);
        if let Some(cast) = cast.as_mut().filter(|_| !session.is_over()) {
            cast.rival.react(Moment::Greeting, cx);
        }
        let (computer, coach, outlooks, hint) = Default::default();
        let mut driver = Self { session, computer, coach, outlooks, hint, held: None, cast };
        if driver.session.is_behind() {
            driver.session.notes_mut().looking_back = true;
        }
        driver
    }

    pub fn board(&self) -> Board<'_> {
        let hint = self.hint.found();
        let board = Self::plain_board(&self.session);
        match &self.held {
            Some(held) => Board { record: &held.preview, is_locked: true, has_threat_arrow: true, ..board },
            None => Board { hint, outlooks: &self.outlooks, ..board },
        }
    }

    /// The board without what the driver adds to it.
    fn plain_board(session: &Session<Shogi>) -> Board<'_> {
        let (notes, record) = (session.notes(), session.record());
        let (has_guard, posting_side) = (notes.aids.has_guard(record.setup()), notes.posting_side(record));
        Board { is_flipped: notes.flipped, has_guard, posting_side, ..Board::new(record) }
    }

    pub fn is_looking_back(&self) -> bool {
        let record = self.session.record();
        self.session.notes().looking_back && record.actions().len() < record.line().len()
    }

    pub fn aids(&self) -> Aids {
        self.session.notes().aids
    }

    pub fn has_coach(&self) -> bool {
        self.aids().coach
    }

    pub fn is_plain(&self) -> bool {
        self.aids().is_plain(self.session.setup())
    }

    pub fn set_aids(&mut self, aids: Aids) {
        if aids != self.aids() {
            if aids.coach || self.has_coach() {
                self.note_advice();
            }
            (self.session.notes_mut().aids, self.coach, self.outlooks) = (aids, Coach::default(), Vec::new());
        }
    }

    /// Notes that the player has been helped to find a move, which costs stars.
    pub fn note_advice(&mut self) {
        let is_at_stake = self.session.setup().opponent.strength().is_some() && !self.session.is_over();
        if is_at_stake && !self.session.notes().was_advised {
            self.session.notes_mut().was_advised = true;
        }
    }

    /// Drops the move that the guard is holding, and returns whether there was one.
    pub fn take_back_held(&mut self, cx: &mut Context) -> bool {
        let Some(_) = self.held.take() else { return false };
        self.session.notes_mut().took_back = true;
        cx.play_higher(sounds::PLACE, 5.0);
        true
    }

    /// In a game by post, makes a side the one that is played on this device.
    pub fn post_as(&mut self, side: Side) {
        self.session.notes_mut().moved_here = Side::ALL.map(|each| each == side);
    }

    /// What the coach says that each move is worth. It is empty while the coach is off.
    pub fn move_values(&self) -> &[MoveValue] {
        &self.coach.values
    }

    pub fn is_seeking_hint(&self) -> bool {
        self.hint.is_seeking()
    }

    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        let board = Board { outlooks: &self.outlooks, ..Self::plain_board(&self.session) };
        if self.hint.ask(&board, &self.coach.values, cx) {
            self.note_advice();
        }
    }

    /// Plays an action, and returns whether it ended the game.
    pub fn play(&mut self, from: Seat, action: Action, cx: &mut Context) -> bool {
        if self.has_coach() {
            self.note_advice();
        }
        let turn = self.session.state().position().turn();
        let undone = self.session.record().line().get(self.session.record().actions().len()).copied();
        match self.session.submit(from, action) {
            Ok(events) => {
                events.iter().for_each(|&event| sounds::play(cx, event));
                self.cast.iter_mut().for_each(|cast| cast.witness(&events, cx));
            }
            Err(reason) => {
                cx.notify(reason);
                return false;
            }
        }
        match (self.session.setup().opponent, action) {
            (Opponent::Human, Action::Move(_)) => self.session.notes_mut().moved_here[turn.index()] = true,
            (Opponent::ByPost, Action::Move(_)) => self.post_as(turn),
            (Opponent::ByPost, Action::Resign(side)) => self.post_as(side),
            (Opponent::Computer { .. }, _) if undone.is_some() => self.session.notes_mut().took_back = true,
            _ => {}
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
        (self.coach, self.outlooks, self.hint, self.held) = (Coach::default(), Vec::new(), Hint::None, None);
        self.session.notes_mut().looking_back = looking_back;
    }

    /// Lets the hint, the computer and the coach think. Returns whether the computer's move ended the game.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        if self.hint.update(cx) {
            self.note_advice();
        }
        let has_ended = self.think(cx).is_some_and(|Reply { played, is_guess }| {
            let guesses = &mut self.session.notes_mut().guesses;
            *guesses = guesses.saturating_add(is_guess.into());
            self.play(Seat::Computer, Action::Move(played), cx)
        });
        let board = Self::plain_board(&self.session);
        match (self.has_coach(), self.is_plain()) {
            (true, true) if self.outlooks.is_empty() && board.awaits_person() => {
                self.outlooks = MoveOutlook::all(board.game());
            }
            (true, false) => self.coach.update(&board, cx),
            _ => {}
        }
        let is_thinking = !board.awaits_person() && !self.is_looking_back();
        let shown = self.held.as_ref().filter(|held| !held.preview.state().is_over());
        if let Some(cast) = &mut self.cast {
            cast.update(&shown.map_or(board, |held| Board::new(&held.preview)), is_thinking, cx);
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
    pub fn notes(&self, selection: Option<Selection>) -> Vec<Note> {
        let computer = self.is_against_perfect().then(|| self.computer.note(self.session.notes().guesses));
        let coach = self.has_coach().then(|| match self.is_plain() {
            true => plain_coach::note(&self.board(), selection),
            false => self.coach.note(self.board().position()),
        });
        let is_pressing = computer.as_ref().is_some_and(|note| note.colour.is_some());
        if is_pressing { [computer, coach] } else { [coach, computer] }.into_iter().flatten().collect()
    }
}
