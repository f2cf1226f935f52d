//! What a link to the school, practice, the lab or the puzzles opens.

use serde_json::{Value, json};

use super::custom::{CustomAttempt, CustomError, CustomPuzzle};
use super::practice::{Practice, PracticeError, PracticeSetup};
use super::puzzles::{self, Attempt, PuzzleError};
use super::school::{self, Lesson};
use super::{LabPosition, PositionError};
use crate::play::{Game, Link, Record, RecordError, errors};

errors! {
    pub enum StudyError from [Lab(PositionError), Puzzle(RecordError<PuzzleError>), Custom(RecordError<CustomError>), Practice(RecordError<PracticeError>)] {}
}

/// Where a link leads, other than to a game against the clock.
pub enum StudyLink {
    Lab(Box<LabPosition>),
    School,
    Practice(Box<Record<Practice>>),
    Puzzles,
    Puzzle(Box<Record<Attempt>>),
    Custom(Box<Record<CustomAttempt>>),
}

impl StudyLink {
    pub fn claims(link: &Link) -> bool {
        PracticeSetup::is_in(link)
            || ["field", "lab", puzzles::KEY, school::KEY].iter().any(|key| link.get(key).is_some())
    }

    pub fn read(link: &Link) -> Result<Self, StudyError> {
        match link.get(puzzles::KEY) {
            _ if PracticeSetup::is_in(link) => Ok(Self::Practice(Box::new(Record::from_link(link)?))),
            _ if link.has(school::KEY) => Ok(Self::School),
            Some(which) if which.eq_ignore_ascii_case(puzzles::ALL) => Ok(Self::Puzzles),
            Some(_) if CustomPuzzle::is_in(link) => Ok(Self::Custom(Box::new(Record::from_link(link)?))),
            Some(_) => Ok(Self::Puzzle(Box::new(Record::<Attempt>::from_link(link)?))),
            None => Ok(Self::Lab(Box::new(LabPosition::from_link(link)?))),
        }
    }

    /// What `goraku replay` prints for this link.
    pub fn report(&self) -> Value {
        match self {
            Self::Lab(position) => position.report(),
            Self::School => json!({ "lessons": Lesson::ALL.map(Lesson::name) }),
            Self::Practice(record) => record.state().report(),
            Self::Puzzle(record) => record.state().report(),
            Self::Custom(record) => record.state().report(),
            Self::Puzzles => {
                let each = |puzzle| Attempt::start(&puzzle).report();
                json!({ "puzzles": puzzles::all().iter().map(each).collect::<Vec<_>>() })
            }
        }
    }
}
