//! The actions of an expedition, and how its link spells them.

use std::fmt;

use super::level_code;
use super::{Member, Offer, RunError};
use crate::games::tactics::rules::{Action, Level, Upgrade};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunAction {
    /// Goes to a stop of the next row and opens its battle. A [`super::Generator`] makes this.
    Begin {
        lane: usize,
        level: Level,
    },
    Play(Action),
    /// Goes back to the start of a turn, once in each battle.
    Rewind,
    /// Written `1-dash`.
    Take(Offer),
}

impl fmt::Display for RunAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Begin { lane, level } => {
                write!(f, "go{}", lane + 1)?;
                level_code::write(f, level)
            }
            Self::Play(action) => action.fmt(f),
            Self::Rewind => f.write_str("rewind"),
            Self::Take(Offer { animal, upgrade }) => write!(f, "{}-{}", animal + 1, upgrade.word()),
        }
    }
}

/// Reads what follows `go`. The animals get the squad's upgrades, which the spelling leaves out.
pub(super) fn read_begin(text: &str, squad: &[Member]) -> Result<RunAction, RunError> {
    let (lane, fields) = text.split_once('/').ok_or(RunError::BadBattle)?;
    let lane = lane.parse::<u8>().ok().and_then(|lane| lane.checked_sub(1)).ok_or(RunError::BadBattle)?;
    let mut level = Level::draft(&level_code::to_file(fields).ok_or(RunError::BadBattle)?)?;
    for (unit, member) in level.units.iter_mut().zip(squad).filter(|(unit, member)| unit.kind == member.kind)
    {
        unit.upgrades = member.upgrades;
    }
    Ok(RunAction::Begin { lane: lane.into(), level })
}

pub(super) fn read_offer(text: &str) -> Option<Offer> {
    let (animal, word) = text.split_once('-')?;
    Some(Offer { animal: animal.parse::<u8>().ok()?.checked_sub(1)?.into(), upgrade: Upgrade::named(word)? })
}
