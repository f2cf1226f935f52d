//! The links by which the screens reach each other. No screen imports another.

use super::puzzle_series::{PuzzleId, last_number};
use super::words;
use crate::games::shogi::rules::{Draft, Position, Setup, Shogi};
use crate::games::shogi::study::Grade;
use crate::play::{Game, Link, LinkError, Record, errors, quote};
use crate::ui::{Button, Icon, Request};

errors! {
    /// Why a link's keys do not name a puzzle.
    pub enum PuzzleLinkError from [Link(LinkError)] {
        UnknownGrade { text: String }: "In the link, win must be an odd number from 3 to 15, not {0}.",
            "リンクの win は 3、5、7、9、11、13、15 のどれかにしてください。{0}は使えません。";
    }
}

/// The key that switches the coach on when its value is 1.
pub const COACH_KEY: &str = "coach";
/// The key whose value is the position being edited.
pub const EDIT_KEY: &str = "edit";
/// The key whose value is the number of moves after which a review opens.
pub const REVIEW_KEY: &str = "review";
/// The key whose value is the length in plies of an endless puzzle's win.
pub const GRADE_KEY: &str = "win";
const PUZZLE_KEY: &str = "puzzle";

/// A link with only the version of the rules, to which a screen's keys are added.
fn versioned() -> Link {
    let mut link = Link::new(Shogi::NAME);
    link.set("v", Shogi::VERSION);
    link
}

/// A new game with no moves.
pub fn game(setup: Setup) -> Link {
    Record::<Shogi>::new(setup).link()
}

/// A two-player game from this position, with the coach on.
pub fn analysis(start: Position) -> Link {
    let mut link = game(Setup { start, ..Setup::default() });
    link.set(COACH_KEY, 1);
    link
}

pub fn editor(draft: &Draft) -> Link {
    let mut link = versioned();
    link.set(EDIT_KEY, draft);
    link
}

/// A button that opens the editor on a position.
pub fn editor_button(position: &Position) -> Button {
    Button::new(Request::Visit(editor(&position.into())), words::EDITOR).icon(Icon::Pencil)
}

/// The review of a game's whole line, undone moves included, at the position after `shown` moves.
pub fn review(record: &Record<Shogi>, shown: usize) -> Link {
    let mut link = record.link_to(record.line().len());
    link.set(REVIEW_KEY, shown);
    link
}

pub fn puzzle(id: PuzzleId) -> Link {
    let mut link = versioned();
    link.set(PUZZLE_KEY, id.number);
    id.grade.inspect(|grade| link.set(GRADE_KEY, grade.plies()));
    link
}

/// The puzzle that a link names, if it names one. A grade with no number means the first of its series.
pub fn read_puzzle(link: &Link) -> Result<Option<PuzzleId>, PuzzleLinkError> {
    let read = |text: &str| {
        text.parse()
            .ok()
            .and_then(Grade::new)
            .ok_or_else(|| PuzzleLinkError::UnknownGrade { text: quote(text) })
    };
    let grade = link.get(GRADE_KEY).map(read).transpose()?;
    let number = link.number(PUZZLE_KEY, 1..=last_number(grade).into())?.or(grade.map(|_| 1));
    Ok(number.map(|number| PuzzleId { grade, number: number as u32 }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_names_a_puzzle_or_says_what_is_wrong() {
        let read = |keys: &str| read_puzzle(&format!("#/shogi?{keys}").parse().unwrap());
        let id = PuzzleId { grade: Grade::new(7), number: 1 };
        assert_eq!((read("win=7"), read_puzzle(&puzzle(id))), (Ok(Some(id)), Ok(Some(id))));
        assert_eq!(read("opponent=2"), Ok(None));
        for (keys, reason) in
            [("win=4", "odd number"), ("puzzle=0", "from 1 to"), ("puzzle=99999", "from 1 to")]
        {
            assert!(read(keys).unwrap_err().to_string().contains(reason), "{keys}");
        }
    }
}
