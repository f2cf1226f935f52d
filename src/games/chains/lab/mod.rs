//! The lab and the puzzles on screen: Chains with no clock.

mod bench;
mod brush;
mod glyph;
mod hand;
mod layout;
mod list;
mod marks;
mod puzzle;
mod readout;
mod sheets;
mod show;
mod solved;
mod words;

use serde_json::Value;

pub use puzzle::stars;
pub use solved::Solved;

use super::study::Study;
use crate::play::{Link, Text};
use crate::ui::{Scene, Ui};

/// Opens a link that [`Study::claims`].
pub fn open(link: &Link, notes: &Value, ui: &mut Ui) -> Result<Box<dyn Scene>, Text> {
    Ok(match Study::read(link)? {
        Study::Lab(experiment) => Box::new(bench::Bench::new(experiment, &mut ui.store)),
        Study::Puzzles => Box::new(list::List::new(ui)),
        Study::Puzzle(record) => Box::new(puzzle::PuzzleScene::new(*record, notes)),
    })
}

pub fn describe(link: &Link) -> Result<Text, Text> {
    Ok(match Study::read(link)? {
        Study::Lab(experiment) => words::LAB_SUMMARY.with(&[&experiment.field.occupied().count()]),
        Study::Puzzles => words::PUZZLES,
        Study::Puzzle(record) => puzzle::name(record.setup()),
    })
}
