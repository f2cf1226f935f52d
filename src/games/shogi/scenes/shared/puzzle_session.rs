//! How an attempt at a puzzle is saved, listed and counted.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::games::shogi::art::thumbnail;
use crate::games::shogi::rules::{Position, Side};
use crate::games::shogi::study::{PuzzleId, PuzzleProgress, SolvedPuzzles};
use crate::play::saves::{Progress, SavedGame};
use crate::play::text::texts;
use crate::play::{Day, Game, Link, Playable, Record, Seat, Stake, Store, Summary};
use crate::ui::words::{MOVES, SOLVED};

texts! {
    SO_FAR: "{0} of {1} moves", "{1}手中{0}手";
}

/// The note in which format version 1 listed an attempt's moves.
const MOVES_NOTE: &str = "moves";

/// What is saved beside the record.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleNotes {
    pub wrong: u32,
    pub hints: u32,
    /// The move that the hint on screen points out.
    pub hint: Option<String>,
    /// An endless puzzle's position as a FEN, from which lists draw it without the tablebase.
    pub start: Option<String>,
}

impl Playable for PuzzleProgress {
    type Notes = PuzzleNotes;

    fn seats(_id: &PuzzleId) -> Vec<Seat> {
        vec![Seat::Here, Seat::Computer]
    }

    fn summary(record: &Record<Self>, notes: &PuzzleNotes) -> Summary {
        let (id, played, progress) = (record.setup(), record.actions().len(), record.state());
        let mined = || notes.start.as_ref()?.parse::<Position>().ok();
        let start = id.bundled().map(|bundled| bundled.puzzle.position).or_else(mined);
        Summary {
            title: id.name(),
            detail: match progress.plies_left() {
                0 => MOVES.with(&[&played]),
                left => SO_FAR.with(&[&played, &(played + left)]),
            },
            result: progress.is_over().then_some(SOLVED),
            picture: start.map(|start| thumbnail::picture(&(&start).into(), Side::First)).unwrap_or_default(),
        }
    }

    fn stake(_record: &Record<Self>, _notes: &PuzzleNotes) -> Stake {
        Stake::EveryEnding
    }

    fn award(record: &Record<Self>, _notes: &mut PuzzleNotes, _origin: &str, store: &mut Store) {
        SolvedPuzzles::add(store, *record.setup());
    }

    fn is_daily(id: &PuzzleId, day: Day) -> bool {
        *id == PuzzleId::daily(day)
    }

    /// A solved puzzle earns three stars, or two after a wrong try, or one after a hint.
    fn stars(_record: &Record<Self>, notes: &PuzzleNotes) -> u8 {
        match notes {
            PuzzleNotes { wrong: 0, hints: 0, .. } => 3,
            PuzzleNotes { hints: 0, .. } => 2,
            _ => 1,
        }
    }

    fn is_practice(_id: &PuzzleId) -> bool {
        true
    }

    fn resumes(_id: &PuzzleId) -> bool {
        true
    }

    fn has_begun(record: &Record<Self>, notes: &PuzzleNotes) -> bool {
        !record.line().is_empty() || notes.wrong > 0 || notes.hints > 0
    }

    /// The moves stay out of the address, so that copying it does not give the answer away.
    fn address(record: &Record<Self>) -> Link {
        record.link_to(0)
    }

    /// Format version 1 kept the moves in a note, and marked a half-done endless puzzle as only watched.
    fn upgrade(saved: &mut SavedGame) {
        let details = &mut saved.details;
        let note = details.notes.as_object_mut().and_then(|notes| notes.remove(MOVES_NOTE));
        let Some(Value::String(moves)) = note else { return };
        saved.link = saved.link.clone().with_actions(&moves);
        let has_begun = !moves.is_empty() || ["wrong", "hints"].iter().any(|&name| details.notes[name] != 0);
        if has_begun && details.progress == Progress::Fresh {
            details.progress = Progress::Unfinished;
        }
    }
}
