//! Levels as files and in links.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::action::{read_direction, spell};
use super::level::Part;
use super::lines::lines;
use super::{
    Goal, Intent, Kind, Level, LevelError, LevelProblem, Map, Objective, Opening, Placement, Square, Stats,
    Task, Terrain, Upgrade,
};
use crate::play::{Link, quote};

/// Splits a line into lower-case words and tracks their columns. `h3` is the two words `h` and `3`, unless a
/// square such as `c5` is expected.
struct Words {
    line: usize,
    chars: Vec<char>,
    next: usize,
    /// Where the last word began, from 1.
    column: usize,
}

impl Words {
    fn take(&mut self, whole: bool) -> String {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ':' | ',' | '=');
        self.next += self.chars[self.next..].iter().take_while(|&&c| is_gap(c)).count();
        self.column = self.next + 1;
        let rest = &self.chars[self.next..];
        let belongs = |&&c: &&char| !is_gap(c) && (whole || c.is_alphabetic() == rest[0].is_alphabetic());
        let word: String = rest.iter().take_while(belongs).map(char::to_ascii_lowercase).collect();
        self.next += word.chars().count();
        word
    }

    fn error(&self, problem: LevelProblem) -> LevelError {
        LevelError::new(self.line, self.column, problem)
    }

    fn square(&mut self) -> Result<Square, LevelError> {
        self.take(true).parse().map_err(|error| self.error(LevelProblem::Square(error)))
    }

    fn number(&mut self, name: &str, range: RangeInclusive<u8>) -> Result<u8, LevelError> {
        let number = self.take(false).parse().ok().filter(|number| range.contains(number));
        let (least, most) = range.into_inner();
        number.ok_or_else(|| self.error(LevelProblem::BadNumber { name: name.into(), least, most }))
    }

    fn number_if_any(&mut self, name: &str, range: RangeInclusive<u8>) -> Result<Option<u8>, LevelError> {
        let before = (self.next, self.column);
        let present = self.take(false).starts_with(|c: char| !c.is_alphabetic());
        (self.next, self.column) = before;
        present.then(|| self.number(name, range)).transpose()
    }

    /// The rest of the line as it was written.
    fn rest(&mut self) -> String {
        let rest: String = self.chars[self.next..].iter().collect();
        self.column = self.next + 2;
        self.next = self.chars.len();
        one_line(rest.strip_prefix(':').unwrap_or(&rest))
    }

    fn objective(&mut self) -> Result<Objective, LevelError> {
        let word = self.take(false);
        let task = Task::ALL.into_iter().find(|task| task.word() == word);
        let task = task.ok_or_else(|| self.error(LevelProblem::UnknownObjective { word: quote(&word) }))?;
        let count = if task.is_counted() { self.number_if_any(&word, 1..=Objective::MOST)? } else { None };
        Ok(Objective { task, count: count.unwrap_or(1) })
    }

    fn unit(&mut self, kind: Kind) -> Result<Placement, LevelError> {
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
                    let distance = self.number_if_any(word, kind.reach())?.unwrap_or(1);
                    unit.opening = Opening::Aim(Intent { direction, distance });
                }
            }
        }
        self.column = column;
        Ok(unit)
    }
}

fn one_line(text: &str) -> String {
    text.replace(['\u{feff}', '\u{200b}'], "").replace(char::is_control, " ").trim().to_owned()
}

/// The line and column of each part of a level.
type Places = Vec<(Part, usize, usize)>;

fn read(text: &str) -> Result<(Level, Places), LevelError> {
    let (mut level, mut map, mut places) = (Level::new(Map::new(1, 1)), None, Places::new());
    let mut end = 1;
    for (line, text) in lines(text)? {
        end = line + 1;
        let mut words = Words { line, chars: text.chars().collect(), next: 0, column: 1 };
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

    /// The file that a link's `map`, `name` and `tip` stand for. `map` may also be a whole file.
    pub fn text_in(link: &Link) -> Option<String> {
        let map = link.get("map")?;
        let mut text = String::new();
        if map.contains(['\n', '\r']) {
            text = format!("{map}\n");
        } else {
            for line in map.split('/') {
                let is_row = !line.contains(['_', ' ']);
                let line =
                    if is_row { line.replace(['x', 'X'], "#").replace(['w', 'W'], "~") } else { line.into() };
                text += &(line.replace('_', " ") + "\n");
            }
        }
        for key in ["name", "tip"] {
            text.extend(link.get(key).map(|value| format!("{key} {}\n", one_line(value))));
        }
        Some(text)
    }

    /// Writes the level into a link's `map`, `name` and `tip`. Every unit's stats are spelt out, so that
    /// tuning the defaults changes no link.
    pub fn write(&self, link: &mut Link) {
        for (key, value) in [("name", &self.name), ("tip", &self.tip)] {
            if !value.is_empty() {
                link.set(key, one_line(value));
            }
        }
        let mut text = String::new();
        self.write_body(&mut text, true).expect("a string takes any text");
        let lines: Vec<&str> = text.lines().filter(|line| !line.is_empty()).collect();
        link.set("map", lines.join("/").replace(' ', "_").replace('#', "x").replace('~', "w"));
    }

    fn write_body(&self, out: &mut impl Write, for_link: bool) -> fmt::Result {
        if let Some(goal) = self.goal {
            writeln!(
                out,
                "goal {}{}",
                goal.word(),
                self.turns.map_or(String::new(), |turns| format!(" {turns}"))
            )?;
        }
        if let Some(par) = self.par {
            writeln!(out, "par {par}")?;
        }
        if let Some(health) = self.village {
            writeln!(out, "village {health}")?;
        }
        if self.tide != Self::USUAL_TIDE {
            writeln!(out, "tide {}", self.tide)?;
        }
        match self.objective {
            Some(Objective { task, count }) if task.is_counted() => {
                writeln!(out, "objective {} {count}", task.word())?
            }
            Some(Objective { task, .. }) => writeln!(out, "objective {}", task.word())?,
            None => {}
        }
        writeln!(out, "\n{}", self.map)?;
        for unit in &self.units {
            write!(out, "{} {}", unit.kind.name(), unit.square)?;
            let list = |stats: Stats| [stats.health, stats.steps, stats.power];
            let (own, usual) = (list(unit.stats), list(unit.kind.stats()));
            if for_link {
                write!(out, " h{}s{}p{}", own[0], own[1], own[2])?;
            } else {
                for (index, word) in ["health", "steps", "power"].into_iter().enumerate() {
                    if own[index] != usual[index] {
                        write!(out, " {word} {}", own[index])?;
                    }
                }
            }
            for word in
                unit.upgrades.iter(unit.kind).map(Upgrade::word).chain(unit.shield.then_some("shield"))
            {
                write!(out, " {word}")?;
            }
            if let Some(turn) = unit.arrives {
                write!(out, " turn {turn}")?;
            }
            match unit.opening {
                Opening::Choose => writeln!(out)?,
                Opening::Wait => writeln!(out, " wait")?,
                Opening::Aim(Intent { direction, distance: distance @ 2.. }) if !for_link => {
                    writeln!(out, " {} {distance}", direction.word())?;
                }
                Opening::Aim(intent) => writeln!(out, " {}", spell(Some(intent), usize::MAX))?,
            }
        }
        self.flags.iter().try_for_each(|flag| writeln!(out, "flag {flag}"))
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

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (key, value) in [("name", &self.name), ("tip", &self.tip)] {
            if !value.is_empty() {
                writeln!(f, "{key} {}", one_line(value))?;
            }
        }
        self.write_body(f, false)
    }
}
