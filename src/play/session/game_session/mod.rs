//! The one owner of a game in progress.

mod open;
mod save;
mod take_back;

use super::save_file::SaveFile;
use super::{Playable, Seat};
use crate::play::saves::Kind;
use crate::play::text::texts;
use crate::play::{Day, Record, RecordError, Text};
use take_back::Checkpoint;

texts! {
    NOT_YOUR_TURN: "It is another player's turn.", "いまはほかの人の番です。";
}

#[derive(Clone, Debug, PartialEq)]
pub enum SubmitError<E> {
    /// The action is for a seat that somebody else plays.
    WrongSeat,
    Refused(RecordError<E>),
}

impl<E: Into<Text>> From<SubmitError<E>> for Text {
    fn from(error: SubmitError<E>) -> Self {
        match error {
            SubmitError::WrongSeat => NOT_YOUR_TURN,
            SubmitError::Refused(error) => error.into(),
        }
    }
}

/// How soon what has changed must be saved.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    Never,
    /// When the game is paused, hidden or left.
    AtRest,
    /// Within a couple of seconds.
    Soon,
    Now,
}

/// A game's record, seats and notes, and its place in the store.
///
/// A scene can change the game only through these methods, each of which notes that a save is due.
/// The shell then saves it, and counts its result, through [`super::Saving`].
pub struct Session<G: Playable> {
    record: Record<G>,
    notes: G::Notes,
    seats: Vec<Seat>,
    file: SaveFile,
    due: Due,
    /// How many of the first actions have not changed since the last save.
    unchanged: usize,
    /// Whether the last action of the line ends the game, even while it is undone.
    line_ends: bool,
    /// Whether an action has just ended the game, which the next save counts.
    has_just_ended: bool,
    /// Whether the tally has its result. This is not saved, because storage may yet lose that result.
    is_tallied: bool,
    /// Whether a link opened it at an earlier point, so that the saved game must stay as it is.
    is_behind: bool,
    /// The day whose challenge this is, while its stars can be won.
    day: Option<Day>,
    /// Where the game stood before its last change, if that change may be taken back whole.
    way_back: Option<Checkpoint>,
}

impl<G: Playable> Session<G> {
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn state(&self) -> &G {
        self.record.state()
    }

    pub fn setup(&self) -> &G::Setup {
        self.record.setup()
    }

    pub fn notes(&self) -> &G::Notes {
        &self.notes
    }

    pub fn notes_mut(&mut self) -> &mut G::Notes {
        (self.due, self.way_back) = (Due::Now, None);
        &mut self.notes
    }

    /// For a note that changes all the time, such as a clock. It is saved with the next action, or
    /// when the game is paused, hidden or left.
    pub fn running_notes(&mut self) -> &mut G::Notes {
        self.due = self.due.max(Due::AtRest);
        &mut self.notes
    }

    /// Whether every action that stands was played in this session or an earlier one, and none came in a link.
    pub fn is_own(&self) -> bool {
        let is_borrowed = |from| from < self.record.actions().len() || !G::LISTS_ACTIONS;
        !self.file.details.borrowed_from.is_some_and(is_borrowed)
    }

    pub fn is_practice(&self) -> bool {
        self.file.details.kind == Kind::Practice
    }

    /// Whether the game has been played to its end, even if the player is looking at an earlier point.
    pub fn line_ends(&self) -> bool {
        self.line_ends
    }

    /// Whether it is a day's challenge.
    pub fn is_daily(&self) -> bool {
        self.day.is_some()
    }

    /// Whether it is a day's challenge and has been won, so that its result should lead back to that day's page.
    pub fn has_won_daily(&self) -> bool {
        self.is_daily() && self.state().is_over() && G::stars(&self.record, &self.notes) > 0
    }

    /// Plays an action that came from a person here, the computer or another device. It fails and
    /// changes nothing if the rules refuse it, or if it is for a seat that is not theirs.
    pub fn submit(&mut self, from: Seat, action: G::Action) -> Result<Vec<G::Event>, SubmitError<G::Error>> {
        if self.state().actor(&action).is_some_and(|seat| self.seats.get(seat) != Some(&from)) {
            return Err(SubmitError::WrongSeat);
        }
        let (index, was_over) = (self.record.actions().len(), self.state().is_over());
        let follows_line = self.record.line().get(index) == Some(&action);
        let events = self.record.play(action).map_err(SubmitError::Refused)?;
        self.way_back = None;
        if follows_line {
            self.follow_line(index);
        } else if G::LISTS_ACTIONS {
            self.leave_line(index);
        }
        self.due = self.due.max(if G::LISTS_ACTIONS { Due::Now } else { Due::Soon });
        if self.state().is_over() && !was_over {
            (self.line_ends, self.has_just_ended, self.due) = (true, true, Due::Now);
        }
        Ok(events)
    }

    /// The action at this index has been played again, which makes it the player's own.
    fn follow_line(&mut self, index: usize) {
        let (borrowed_from, length) = (&mut self.file.details.borrowed_from, self.record.line().len());
        if *borrowed_from == Some(index) {
            *borrowed_from = Some(index + 1).filter(|&next| next < length);
        }
        self.is_behind &= index + 1 < length;
    }

    /// A new action has taken the place of those from this index on. A line that had ended, or that
    /// the player did not undo themselves, stays saved as a game of its own.
    fn leave_line(&mut self, index: usize) {
        if self.line_ends || self.is_behind {
            self.file.branch();
        }
        (self.line_ends, self.is_behind, self.file.details.ended) = (false, false, None);
        let details = &mut self.file.details;
        (details.is_ending_owed, details.is_award_owed, details.is_resigned) = (false, false, false);
        self.file.details.borrowed_from.take_if(|from| *from >= index);
        self.unchanged = self.unchanged.min(index);
    }

    /// Undoes or redoes until `count` actions stand.
    pub fn seek(&mut self, count: usize) {
        if count.min(self.record.line().len()) != self.record.actions().len() {
            self.record.seek(count);
            self.is_behind &= count < self.record.line().len();
            (self.due, self.way_back) = (Due::Now, None);
        }
    }

    fn is_by_person_here(&self, index: usize) -> bool {
        self.record.actor_at(index).is_some_and(|seat| self.seats.get(seat) == Some(&Seat::Here))
    }

    /// The point before the latest action of a person here.
    pub fn undo_point(&self) -> Option<usize> {
        (0..self.record.actions().len()).rfind(|&index| self.is_by_person_here(index))
    }

    /// The next point at which a person here acts, or else the end of the line.
    pub fn redo_point(&self) -> Option<usize> {
        let (played, length) = (self.record.actions().len(), self.record.line().len());
        (played + 1..=length).find(|&index| index == length || self.is_by_person_here(index))
    }
}
