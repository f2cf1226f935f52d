//! Writes a level's file.

use std::fmt::{self, Write};

use super::words::one_line;
use crate::games::tactics::rules::action::spell;
use crate::games::tactics::rules::{Intent, Level, Objective, Opening, Stats, Upgrade};

impl Level {
    /// Every line but the name and the tip. For a link, each unit has all its stats, in their short spelling.
    pub(super) fn write_body(&self, out: &mut impl Write, for_link: bool) -> fmt::Result {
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
