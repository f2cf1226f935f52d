//! Levels as files and in links.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::action::{read_direction, spell};
use super::fault::lines;
use super::level::{BAD_NUMBER, Part};
use super::map::NO_MAP;
use super::{Fault, Figures, Goal, Intent, Kind, Level, Map, Opening, Placement, Square};
use crate::play::text::texts;
use crate::play::{Link, Text, quote};

texts! {
    UNKNOWN_LINE: "{0} is not a unit, or name, tip, goal, par or flag.",
        "{0}はユニットでも、name、tip、goal、par、flag でもありません。";
    UNKNOWN_GOAL: "The goal must be rout, defend or escape, not {0}.", "目的は rout、defend、escape のどれかです。{0}は使えません。";
    UNEXPECTED: "{0} does not belong here.", "ここに{0}は書けません。";
    TWICE: "{0} is given twice.", "{0}が二つあります。";
}

/// The words of a line, in lower case, with their columns. Letters and digits are separate words, except
/// in a square.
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

    fn fault(&self, message: Text) -> Fault {
        Fault::new(self.line, self.column, message)
    }

    fn square(&mut self) -> Result<Square, Fault> {
        self.take(true).parse().map_err(|message| self.fault(message))
    }

    fn number(&mut self, name: &str, range: RangeInclusive<u8>) -> Result<u8, Fault> {
        let number = self.take(false).parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.fault(BAD_NUMBER.with(&[&name, range.start(), range.end()])))
    }

    fn number_if_any(&mut self, name: &str, range: RangeInclusive<u8>) -> Result<Option<u8>, Fault> {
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

    fn unit(&mut self, kind: Kind) -> Result<Placement, Fault> {
        let mut unit = Placement::new(kind, self.square()?);
        let column = self.column;
        loop {
            match self.take(false).as_str() {
                "" => break,
                "health" | "h" => unit.figures.health = self.number("health", 1..=Figures::MOST)?,
                "steps" | "s" => unit.figures.steps = self.number("steps", 0..=Figures::MOST)?,
                "power" | "p" => unit.figures.power = self.number("power", 0..=Figures::MOST)?,
                "wait" => unit.opening = Opening::Wait,
                word => {
                    let direction =
                        read_direction(word).ok_or_else(|| self.fault(UNEXPECTED.with(&[&quote(word)])))?;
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

fn read(text: &str) -> Result<(Level, Places), Fault> {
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
                level.goal = Some(goal.ok_or_else(|| words.fault(UNKNOWN_GOAL.with(&[&quote(&word)])))?);
                let column = words.column;
                level.turns = words.number_if_any("turns", 1..=Level::MAX_TURNS)?;
                words.column = column;
                Part::Goal
            }
            "par" => {
                level.par = Some(words.number("par", 1..=Level::MAX_TURNS)?);
                Part::Par
            }
            "flag" => {
                level.flags.push(words.square()?);
                Part::Flag(level.flags.len() - 1)
            }
            word => match Kind::all().find(|kind| kind.name().to_string() == word) {
                Some(kind) => {
                    level.units.push(words.unit(kind)?);
                    Part::Unit(level.units.len() - 1)
                }
                None if is_word(word) => return Err(words.fault(UNKNOWN_LINE.with(&[&quote(word)]))),
                None => {
                    Map::read_row(&mut map, line, &text)?;
                    continue;
                }
            },
        };
        if !matches!(part, Part::Unit(_) | Part::Flag(_)) && places.iter().any(|place| place.0 == part) {
            return Err(Fault::new(line, start, TWICE.with(&[&quote(&first)])));
        }
        places.push((part, line, words.column));
        let extra = words.take(true);
        if !extra.is_empty() {
            return Err(words.fault(UNEXPECTED.with(&[&quote(&extra)])));
        }
    }
    places.push((Part::End, end, 1));
    level.map = map.ok_or(Fault::new(end, 1, NO_MAP))?;
    Ok((level, places))
}

/// Whether the start of a line is meant as a word, and not as a row with a slip in it.
fn is_word(start: &str) -> bool {
    start.chars().all(char::is_alphanumeric) && start.chars().filter(|c| !matches!(c, 's' | 'r')).count() > 1
}

impl Level {
    /// Reads a level that may not be playable yet. Only text that cannot be understood is a fault.
    pub fn draft(text: &str) -> Result<Self, Fault> {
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

    /// Sets `map`, with every figure spelt out, and `name` and `tip`.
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

    fn write_body(&self, out: &mut dyn Write, for_link: bool) -> fmt::Result {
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
        writeln!(out, "\n{}", self.map)?;
        for unit in &self.units {
            write!(out, "{} {}", unit.kind.name(), unit.square)?;
            let list = |figures: Figures| [figures.health, figures.steps, figures.power];
            let (own, usual) = (list(unit.figures), list(unit.kind.figures()));
            if for_link {
                write!(out, " h{}s{}p{}", own[0], own[1], own[2])?;
            } else {
                for (index, word) in ["health", "steps", "power"].into_iter().enumerate() {
                    if own[index] != usual[index] {
                        write!(out, " {word} {}", own[index])?;
                    }
                }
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
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let (level, places) = read(text)?;
        let Err((part, message)) = level.flaw() else { return Ok(level) };
        let &(_, line, column) = places.iter().find(|place| place.0 == part).expect("a faulty part was read");
        let square = match part {
            Part::Unit(index) => Some(level.units[index].square),
            Part::Flag(index) => Some(level.flags[index]),
            _ => None,
        };
        Err(Fault { line, column, message, square })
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
