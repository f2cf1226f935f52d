//! Reads the words of one line of a level.

use std::ops::RangeInclusive;

use crate::games::tactics::rules::action::read_direction;
use crate::games::tactics::rules::{
    Intent, Kind, Level, LevelError, LevelProblem, Objective, Opening, Placement, Square, Stats, Task,
    Upgrade,
};
use crate::play::quote;

/// Splits a line into lower-case words and tracks their columns. `h3` is the two words `h` and `3`, unless a
/// square such as `c5` is expected.
pub struct Words {
    line: usize,
    chars: Vec<char>,
    next: usize,
    /// Where the last word began, from 1.
    pub column: usize,
}

impl Words {
    pub fn new(line: usize, text: &str) -> Self {
        Self { line, chars: text.chars().collect(), next: 0, column: 1 }
    }

    /// The next word, which is empty at the end of the line. Unless it is taken `whole`, it ends where letters and
    /// digits meet.
    pub fn take(&mut self, whole: bool) -> String {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ':' | ',' | '=');
        self.next += self.chars[self.next..].iter().take_while(|&&c| is_gap(c)).count();
        self.column = self.next + 1;
        let rest = &self.chars[self.next..];
        let belongs = |&&c: &&char| !is_gap(c) && (whole || c.is_alphabetic() == rest[0].is_alphabetic());
        let word: String = rest.iter().take_while(belongs).map(char::to_ascii_lowercase).collect();
        self.next += word.chars().count();
        word
    }

    pub fn error(&self, problem: LevelProblem) -> LevelError {
        LevelError::new(self.line, self.column, problem)
    }

    pub fn square(&mut self) -> Result<Square, LevelError> {
        self.take(true).parse().map_err(|error| self.error(LevelProblem::Square(error)))
    }

    pub fn number(&mut self, name: &str, range: RangeInclusive<u8>) -> Result<u8, LevelError> {
        let number = self.take(false).parse().ok().filter(|number| range.contains(number));
        let (least, most) = range.into_inner();
        number.ok_or_else(|| self.error(LevelProblem::BadNumber { name: name.into(), least, most }))
    }

    pub fn number_if_any(&mut self, name: &str, range: RangeInclusive<u8>) -> Result<Option<u8>, LevelError> {
        let before = (self.next, self.column);
        let present = self.take(false).starts_with(|c: char| !c.is_alphabetic());
        (self.next, self.column) = before;
        present.then(|| self.number(name, range)).transpose()
    }

    /// The rest of the line as it was written.
    pub fn rest(&mut self) -> String {
        let rest: String = self.chars[self.next..].iter().collect();
        self.column = self.next + 2;
        self.next = self.chars.len();
        one_line(rest.strip_prefix(':').unwrap_or(&rest))
    }

    pub fn objective(&mut self) -> Result<Objective, LevelError> {
        let word = self.take(false);
        let task = Task::ALL.into_iter().find(|task| task.word() == word);
        let task = task.ok_or_else(|| self.error(LevelProblem::UnknownObjective { word: quote(&word) }))?;
        let count = if task.is_counted() { self.number_if_any(&word, 1..=Objective::MOST)? } else { None };
        Ok(Objective { task, count: count.unwrap_or(1) })
    }

    pub fn unit(&mut self, kind: Kind) -> Result<Placement, LevelError> {
        let mut unit = Placement::new(kind, self.square()?);
        let column = self.column;
        loop {
            match self.take(false).as_str() {
                "" => break,
                "health" | "h" => unit.stats.health = self.number("health", 1..=Stats::MOST)?,
                "steps" | "s" => unit.stats.steps = self.number("steps", 0..=Stats::MOST)?,
                "power" | "p" => unit.stats.power = self.number("power", 0..=Stats::MOST)?,
                "wait" => unit.opening = Opening::Wait,
                "shield" => unit.shield = true,
                "turn" | "t" => unit.arrives = Some(self.number("turn", 2..=Level::MAX_TURNS)?),
                word => {
                    if let Some(upgrade) = Upgrade::named(word).filter(|upgrade| upgrade.suits(kind)) {
                        unit.upgrades.add(upgrade);
                        continue;
                    }
                    let direction = read_direction(word)
                        .ok_or_else(|| self.error(LevelProblem::UnexpectedWord { word: quote(word) }))?;
                    // A unit that never aims has no distances to offer. The level's check says that it cannot aim.
                    let reach = if kind.reach().is_empty() { 1..=u8::MAX } else { kind.reach() };
                    let distance = self.number_if_any(word, reach)?.unwrap_or(1);
                    unit.opening = Opening::Aim(Intent { direction, distance });
                }
            }
        }
        self.column = column;
        Ok(unit)
    }
}

pub fn one_line(text: &str) -> String {
    text.replace(['\u{feff}', '\u{200b}'], "").replace(char::is_control, " ").trim().to_owned()
}
