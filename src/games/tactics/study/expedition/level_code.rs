//! The short spelling of a battle's level in an expedition's link, which has up to seven of them.
//!
//! It is `/goal-turns-village-tide-task-count`, then `/` and the squares, with `g`, `x` and `w` for grass, wall and
//! water, then `/` before each piece. A piece is its letter, its square, the digits of its health, steps and power,
//! `z` for a shield, and its intent, `w` to wait or `t3` to arrive on turn 3.

use std::fmt::{self, Write};

use crate::games::tactics::rules::{
    Goal, Kind, Level, Objective, Opening, Stats, Task, rows_from_link, rows_to_link,
};

/// The columns and rows of every battle of an expedition, so that it fits a phone.
pub const SIDE: u8 = 8;
/// The letter that stands where a unit's would, for a flag.
const FLAG: char = 'z';

pub fn write(f: &mut fmt::Formatter<'_>, level: &Level) -> fmt::Result {
    let goal = level.goal.unwrap_or(Goal::Rout) as u8;
    write!(f, "/{goal}-{}-{}-{}", level.turns.unwrap_or(0), level.village.unwrap_or(0), level.tide)?;
    if let Some(Objective { task, count }) = level.objective {
        write!(f, "-{}-{count}", task as u8)?;
    }
    write!(f, "/{}", rows_to_link(&level.map.to_string()).replace('\n', "").replace('.', "g"))?;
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

/// The level file that a code stands for.
pub fn to_file(text: &str) -> Option<String> {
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
    let (squares, side) = (rows_from_link(fields.next()?).replace('g', "."), usize::from(SIDE));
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
