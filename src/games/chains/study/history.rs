//! The lab's undo history. Each entry is a position and how far its chain has been played.

use serde::{Deserialize, Serialize};

use super::LabPosition;
use crate::games::chains::rules::field::{Field, Pop};
use crate::play::Link;

/// How far undo goes back.
const MOST_ENTRIES: usize = 200;

#[derive(Clone, Copy)]
struct Entry {
    position: LabPosition,
    /// How many links of its chain have popped.
    step: usize,
}

pub struct History {
    entries: Vec<Entry>,
    current: usize,
    /// The links of the current entry's chain.
    pops: Vec<Pop>,
}

/// A history as it is stored: each entry's link and step, and the index of the current entry.
#[derive(Default, Serialize, Deserialize)]
pub struct SavedHistory {
    #[serde(rename = "pages")]
    entries: Vec<(String, usize)>,
    #[serde(rename = "open")]
    current: usize,
}

impl History {
    pub fn new(position: LabPosition) -> Self {
        Self { entries: vec![Entry { position, step: 0 }], current: 0, pops: position.pops() }
    }

    /// Restores a stored history, provided that every entry can be read and the current one is `position`.
    pub fn resume(position: LabPosition, saved: &SavedHistory) -> Option<Self> {
        let read = |(link, step): &(String, usize)| {
            let position = LabPosition::from_link(&link.parse::<Link>().ok()?).ok()?;
            (*step <= position.pops().len()).then_some(Entry { position, step: *step })
        };
        let entries: Vec<Entry> = saved.entries.iter().map(read).collect::<Option<_>>()?;
        let matches = entries.get(saved.current)?.position == position;
        matches.then(|| Self { entries, current: saved.current, pops: position.pops() })
    }

    pub fn saved(&self) -> SavedHistory {
        let write = |entry: &Entry| (entry.position.link().to_string(), entry.step);
        SavedHistory { entries: self.entries.iter().map(write).collect(), current: self.current }
    }

    /// The current position before its chain pops, which is what a link shares.
    pub fn position(&self) -> LabPosition {
        self.entries[self.current].position
    }

    /// The current position at this step of its chain, which is what an edit starts from.
    pub fn shown(&self) -> LabPosition {
        self.position().with_field(self.field())
    }

    pub fn field(&self) -> Field {
        self.pops[..self.step()].last().map_or(self.position().field, |pop| pop.after)
    }

    pub fn pops(&self) -> &[Pop] {
        &self.pops
    }

    pub fn step(&self) -> usize {
        self.entries[self.current].step
    }

    pub fn next_pop(&self) -> Option<&Pop> {
        self.pops.get(self.step())
    }

    pub fn seek(&mut self, step: usize) {
        self.entries[self.current].step = step.min(self.pops.len());
    }

    /// Adds an entry and drops any that could be redone, unless `position` is the one shown. Returns whether
    /// it added one.
    pub fn push(&mut self, position: LabPosition) -> bool {
        if position == self.shown() {
            return false;
        }
        self.entries.truncate(self.current + 1);
        self.entries.push(Entry { position, step: 0 });
        self.entries.drain(..self.entries.len().saturating_sub(MOST_ENTRIES));
        self.go_to(self.entries.len() - 1);
        true
    }

    /// Replaces the current entry, so that a whole stroke of paint is undone at once.
    pub fn amend(&mut self, position: LabPosition) {
        self.entries[self.current] = Entry { position, step: 0 };
        self.go_to(self.current);
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.entries.len()
    }

    pub fn undo(&mut self) {
        self.go_to(self.current.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.go_to(self.current + usize::from(self.can_redo()));
    }

    fn go_to(&mut self, index: usize) {
        self.current = index;
        self.pops = self.position().pops();
    }
}
