//! The actions of an expedition, and how its link spells them.

use std::fmt::{self, Write};

use super::{Member, Offer, RunError};
use crate::games::tactics::rules::{Action, Goal, Kind, Level, Objective, Opening, Stats, Task, Upgrade};

/// The most columns and rows that a battle of an expedition has, so that it fits a phone.
pub(super) const SIDE: u8 = 8;
/// The letter that stands where a unit's would, for a flag.
const FLAG: char = 'z';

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
                write_level(f, level)
            }
            Self::Play(action) => action.fmt(f),
            Self::Rewind => f.write_str("rewind"),
            Self::Take(Offer { animal, upgrade }) => write!(f, "{}-{}", animal + 1, upgrade.word()),
        }
    }
}

/// A level is spelt as tightly as is still plain: `/goal-turns-village-tide-task-count`, then `/` and its squares,
/// with `g`, `x` and `w` for grass, wall and water, then `/` and each piece. A piece is its letter, its square, the
/// digits of its health, steps and power, `z` for a shield, and its intent, `w` to wait or `t3` to arrive on turn 3.
fn write_level(f: &mut fmt::Formatter<'_>, level: &Level) -> fmt::Result {
    let goal = level.goal.unwrap_or(Goal::Rout) as u8;
    write!(f, "/{goal}-{}-{}-{}", level.turns.unwrap_or(0), level.village.unwrap_or(0), level.tide)?;
    if let Some(Objective { task, count }) = level.objective {
        write!(f, "-{}-{count}", task as u8)?;
    }
    write!(
        f,
        "/{}",
        level.map.to_string().replace('\n', "").replace('.', "g").replace('#', "x").replace('~', "w")
    )?;
    for unit in &level.units {
        let Stats { health, steps, power } = unit.stats;
        write!(
            f,
            "/{}{}{health}{steps}{power}{}",
            unit.kind.letter(),
            unit.square,
            if unit.shield { "z" } else { "" }
        )?;
        match (unit.arrives, unit.opening) {
            (Some(turn), _) => write!(f, "t{turn}")?,
            (None, Opening::Aim(intent)) => write!(f, "{intent}")?,
            (None, Opening::Wait) => f.write_char('w')?,
            (None, Opening::Choose) => {}
        }
    }
    level.flags.iter().try_for_each(|flag| write!(f, "/{FLAG}{flag}"))
}

/// Reads what follows `go`. The animals get the squad's upgrades, which the spelling leaves out.
pub(super) fn read_begin(text: &str, squad: &[Member]) -> Result<RunAction, RunError> {
    let (lane, fields) = text.split_once('/').ok_or(RunError::BadBattle)?;
    let lane = lane.parse::<u8>().ok().and_then(|lane| lane.checked_sub(1)).ok_or(RunError::BadBattle)?;
    let mut level = Level::draft(&level_file(fields).ok_or(RunError::BadBattle)?)?;
    for (unit, member) in level.units.iter_mut().zip(squad).filter(|(unit, member)| unit.kind == member.kind)
    {
        unit.upgrades = member.upgrades;
    }
    Ok(RunAction::Begin { lane: lane.into(), level })
}

/// The level file that a tight spelling stands for.
fn level_file(text: &str) -> Option<String> {
    let mut fields = text.split('/');
    let numbers: Vec<usize> =
        fields.next()?.split('-').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let [goal, turns, village, tide, ref objective @ ..] = numbers[..] else { return None };
    let mut file = format!("goal {} {turns}\nvillage {village}\ntide {tide}\n", Goal::ALL.get(goal)?.word());
    match *objective {
        [task, count] if Task::ALL.get(task)?.is_counted() => {
            file += &format!("objective {} {count}\n", Task::ALL[task].word())
        }
        [task, 1] => file += &format!("objective {}\n", Task::ALL[task].word()),
        [] => {}
        _ => return None,
    }
    let (squares, side) =
        (fields.next()?.replace('g', ".").replace('x', "#").replace('w', "~"), usize::from(SIDE));
    for row in 0..side {
        file += squares.get(row * side..(row + 1) * side).filter(|_| squares.len() == side * side)?;
        file.push('\n');
    }
    for piece in fields {
        let (letter, square) = (piece.chars().next()?, piece.get(1..3)?);
        file += &if letter == FLAG {
            format!("flag {}\n", &piece[1..])
        } else {
            let [health, steps, power] = [piece.get(3..4)?, piece.get(4..5)?, piece.get(5..6)?];
            let rest = piece[6..].replace('w', "wait").replace('z', "shield ");
            format!("{} {square} h{health}s{steps}p{power} {rest}\n", Kind::of_letter(letter)?.name())
        };
    }
    Some(file)
}

pub(super) fn read_offer(text: &str) -> Option<Offer> {
    let (animal, word) = text.split_once('-')?;
    Some(Offer { animal: animal.parse::<u8>().ok()?.checked_sub(1)?.into(), upgrade: Upgrade::named(word)? })
}
