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

use super::study::Study;
use crate::play::{Link, Text};
use crate::ui::{Scene, Ui};

/// Opens a link that [`Study::claims`]. None of these goes on the shelf, so none has notes.
pub fn open(link: &Link, _notes: &Value, ui: &mut Ui) -> Result<Box<dyn Scene>, Text> {
    Ok(match Study::read(link)? {
        Study::Lab(experiment) => Box::new(bench::Bench::new(experiment, &mut ui.store)),
        Study::Puzzles => Box::new(list::List::new(ui)),
        Study::Puzzle(record) => Box::new(puzzle::PuzzleScene::new(*record)),
    })
}

pub fn describe(link: &Link) -> Result<Text, Text> {
    Ok(match Study::read(link)? {
        Study::Lab(experiment) => words::LAB_SUMMARY.with(&[&experiment.field.occupied().count()]),
        Study::Puzzles => words::PUZZLES,
        Study::Puzzle(record) => words::PUZZLE_NUMBER.with(&[&record.setup().number]),
    })
}
