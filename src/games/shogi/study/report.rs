//! What `goraku replay` prints for a game, a position in the editor, a puzzle or a lesson.

use serde_json::{Value, json};

use super::reader::EDIT_KEY;
use super::{Grade, Lesson, Puzzle, PuzzleId};
use crate::games::shogi::rules::{Draft, Shogi, Side};
use crate::play::{Game, Link, Record, Text};

const NOT_SOLVED: &str = "An endless puzzle's position is not known until `goraku shogi solve` has run.";

pub fn report(link: &Link) -> Result<Value, Text> {
    link.check_version(Shogi::VERSION)?;
    if PuzzleId::is_named_in(link) {
        let id = PuzzleId::read(link)?;
        let puzzle = id.bundled().map(|bundled| bundled.puzzle).or_else(|| mined(id.grade?, id.number));
        let mut report = match puzzle {
            Some(puzzle) => Shogi::new(puzzle.position).report(),
            None => unplayable(None, Side::First, NOT_SOLVED),
        };
        let grade = puzzle.map(|puzzle| puzzle.grade).or(id.grade);
        (report["puzzle"], report["win"]) = (id.number.into(), grade.map(Grade::plies).into());
        return Ok(report);
    }
    if let Some(lesson) = Lesson::read(link)? {
        return Ok(Shogi::new(lesson.position()).report());
    }
    let Some(text) = link.get(EDIT_KEY) else {
        return Ok(Record::<Shogi>::from_link(link)?.state().report());
    };
    let draft: Draft = text.parse()?;
    Ok(match draft.position() {
        Ok(position) => Shogi::new(position).report(),
        Err(problem) => unplayable(Some(draft.to_string()), draft.turn, &problem.to_string()),
    })
}

fn unplayable(fen: Option<String>, turn: Side, problem: &str) -> Value {
    json!({ "fen": fen, "turn": turn.key(), "plies": 0, "over": false, "winner": null, "reason": null, "problem": problem })
}

/// An endless puzzle, if the tablebase is in the user's cache.
#[cfg(not(target_arch = "wasm32"))]
fn mined(grade: Grade, number: u32) -> Option<Puzzle> {
    use crate::games::shogi::{solver::Folder, tablebase::Tablebase};

    let tablebase = Tablebase::with_capacity(usize::MAX);
    Folder::in_cache().ok()?.answer(&tablebase, super::mine_puzzle(&tablebase, grade, number.into())).ok()?
}

/// A browser has no command line, and cannot wait for files here.
#[cfg(target_arch = "wasm32")]
fn mined(_grade: Grade, _number: u32) -> Option<Puzzle> {
    None
}
