//! Chains with no clock: what the links of the lab and the puzzles mean.

mod experiment;
mod notation;
mod notebook;

pub use experiment::Experiment;
pub use notation::{Move, write_pairs};
pub use notebook::{Notebook, Notes};

pub(super) use notation::read_pairs;

use serde_json::{Value, json};

use super::puzzles::{self, Attempt};
use crate::play::{Game, Link, Record, Text};

/// Where a link leads, other than to a game against the clock.
pub enum Study {
    Lab(Experiment),
    Puzzles,
    Puzzle(Box<Record<Attempt>>),
}

impl Study {
    pub fn claims(link: &Link) -> bool {
        ["field", "lab", puzzles::KEY].iter().any(|key| link.get(key).is_some())
    }

    pub fn read(link: &Link) -> Result<Self, Text> {
        match link.get(puzzles::KEY) {
            Some(which) if which.eq_ignore_ascii_case(puzzles::ALL) => Ok(Self::Puzzles),
            Some(_) => Record::from_link(link).map(Box::new).map(Self::Puzzle).map_err(Text::from),
            None => Experiment::from_link(link).map(Self::Lab),
        }
    }

    /// As `goraku replay` prints it.
    pub fn report(&self) -> Value {
        match self {
            Self::Lab(experiment) => experiment.report(),
            Self::Puzzle(record) => record.state().report(),
            Self::Puzzles => {
                let each = |puzzle| Attempt::start(&puzzle).report();
                json!({ "puzzles": puzzles::all().iter().map(each).collect::<Vec<_>>() })
            }
        }
    }
}
