//! Reads a level's file, and says on which line and column any problem is.

use std::str::FromStr;

use super::words::Words;
use crate::games::tactics::rules::level::Part;
use crate::games::tactics::rules::lines::lines;
use crate::games::tactics::rules::{Goal, Kind, Level, LevelError, LevelProblem, Map, Terrain};
use crate::play::quote;

/// The line and column of each part of a level.
type Places = Vec<(Part, usize, usize)>;

fn read(text: &str) -> Result<(Level, Places), LevelError> {
    let (mut level, mut map, mut places) = (Level::new(Map::new(1, 1)), None, Places::new());
    let mut end = 1;
    for (line, text) in lines(text)? {
        end = line + 1;
        let mut words = Words::new(line, &text);
        let first = words.take(true);
        let start = words.column;
        let part = match first.as_str() {
            "name" => {
                level.name = words.rest();
                Part::Name
            }
            "tip" => {
                level.tip = words.rest();
                Part::Tip
            }
            "goal" => {
                let word = words.take(false);
                let goal = Goal::ALL.into_iter().find(|goal| goal.word() == word);
                level.goal =
                    Some(goal.ok_or_else(|| words.error(LevelProblem::UnknownGoal { word: quote(&word) }))?);
                let column = words.column;
                level.turns = words.number_if_any("turns", 1..=Level::MAX_TURNS)?;
                words.column = column;
                Part::Goal
            }
            "par" => {
                level.par = Some(words.number("par", 1..=Level::MAX_TURNS)?);
                Part::Par
            }
            "village" => {
                level.village = Some(words.number("village", 1..=Level::MAX_VILLAGE)?);
                Part::Village
            }
            "tide" => {
                level.tide = words.number("tide", 1..=Level::MAX_TURNS)?;
                Part::Tide
            }
            "objective" => {
                level.objective = Some(words.objective()?);
                Part::Objective
            }
            "flag" => {
                level.flags.push(words.square()?);
                Part::Flag(level.flags.len() - 1)
            }
            word => match Kind::named(word) {
                Some(kind) => {
                    level.units.push(words.unit(kind)?);
                    Part::Unit(level.units.len() - 1)
                }
                None if is_word(word) => {
                    return Err(words.error(LevelProblem::UnknownLine { word: quote(word) }));
                }
                None => {
                    Map::read_row(&mut map, line, &text)?;
                    continue;
                }
            },
        };
        if !matches!(part, Part::Unit(_) | Part::Flag(_)) && places.iter().any(|place| place.0 == part) {
            return Err(LevelError::new(line, start, LevelProblem::GivenTwice { word: quote(&first) }));
        }
        places.push((part, line, words.column));
        let extra = words.take(true);
        if !extra.is_empty() {
            return Err(words.error(LevelProblem::UnexpectedWord { word: quote(&extra) }));
        }
    }
    places.push((Part::End, end, 1));
    level.map = map.ok_or(LevelError::new(end, 1, LevelProblem::NoMap))?;
    Ok((level, places))
}

/// Whether a line starts with a misspelt word, such as `wizard`, rather than a mistyped row, such as `ssqr`.
fn is_word(start: &str) -> bool {
    start.chars().all(char::is_alphanumeric)
        && start.chars().filter(|&c| Terrain::of_symbol(c).is_none()).count() > 1
}

impl Level {
    /// Reads a level that may not be playable yet. It fails only on text that cannot be understood.
    pub fn draft(text: &str) -> Result<Self, LevelError> {
        Ok(read(text)?.0)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let (level, places) = read(text)?;
        let Err((part, problem)) = level.first_problem() else { return Ok(level) };
        let &(_, line, column) = places.iter().find(|place| place.0 == part).expect("a faulty part was read");
        let square = match part {
            Part::Unit(index) => Some(level.units[index].square),
            Part::Flag(index) => Some(level.flags[index]),
            _ => None,
        };
        Err(LevelError { line, column, problem, square })
    }
}
