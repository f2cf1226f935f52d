//! How a custom puzzle or a match record is saved and listed.

use crate::games::chains::art::thumbnail;
use crate::games::chains::scenes::shared::links;
use crate::games::chains::scenes::shared::words::PAIRS_PLACED;
use crate::games::chains::study::custom::{CustomAttempt, CustomPuzzle};
use crate::play::text::texts;
use crate::play::{Link, Playable, Record, Seat, Stake, Summary, Text};
use crate::ui::words::SOLVED;

texts! {
    CUSTOM_PUZZLE: "Custom puzzle", "自作パズル";
    MATCH_RECORD: "Match record", "対戦の記録";
}

pub fn name(puzzle: &CustomPuzzle) -> Text {
    if puzzle.goal.is_some() { CUSTOM_PUZZLE } else { MATCH_RECORD }
}

pub fn progress(record: &Record<CustomAttempt>) -> Text {
    PAIRS_PLACED.with(&[&record.actions().len(), &record.setup().pair_count()])
}

impl Playable for CustomAttempt {
    type Notes = ();

    fn seats(_puzzle: &CustomPuzzle) -> Vec<Seat> {
        vec![Seat::Here]
    }

    /// A solved puzzle is pictured at its start, since its chain may have left nothing to tell it by.
    fn summary(record: &Record<Self>, (): &()) -> Summary {
        let (attempt, puzzle) = (record.state(), record.setup());
        Summary {
            title: name(puzzle),
            detail: progress(record),
            result: attempt.is_solved().then_some(SOLVED),
            picture: thumbnail::picture([&if attempt.is_solved() { puzzle.field } else { attempt.field() }]),
        }
    }

    fn stake(_record: &Record<Self>, (): &()) -> Stake {
        Stake::Nothing
    }

    fn is_practice(_puzzle: &CustomPuzzle) -> bool {
        true
    }

    fn resumes(_puzzle: &CustomPuzzle) -> bool {
        true
    }

    fn shared_link(record: &Record<Self>) -> Link {
        links::without_answer(record, Self::is_solved)
    }
}
