//! The lab's history, and its place in the chain on the bench.

use serde::{Deserialize, Serialize};

use super::Experiment;
use crate::games::chains::field::{Field, Pop};
use crate::play::Link;

/// How far undo goes back.
const MOST_PAGES: usize = 200;

#[derive(Clone, Copy)]
struct Page {
    experiment: Experiment,
    /// How many links of its chain have popped.
    step: usize,
}

pub struct Notebook {
    pages: Vec<Page>,
    open: usize,
    /// The chain on the open page.
    pops: Vec<Pop>,
}

/// A notebook as it is saved: each page's link and step, and which is open.
#[derive(Default, Serialize, Deserialize)]
pub struct Notes {
    pages: Vec<(String, usize)>,
    open: usize,
}

impl Notebook {
    pub fn new(experiment: Experiment) -> Self {
        Self { pages: vec![Page { experiment, step: 0 }], open: 0, pops: experiment.pops() }
    }

    /// The saved notebook, if it is whole and open at this experiment.
    pub fn resume(experiment: Experiment, notes: &Notes) -> Option<Self> {
        let read = |(link, step): &(String, usize)| {
            let experiment = Experiment::from_link(&link.parse::<Link>().ok()?).ok()?;
            (*step <= experiment.pops().len()).then_some(Page { experiment, step: *step })
        };
        let pages: Vec<Page> = notes.pages.iter().map(read).collect::<Option<_>>()?;
        let matches = pages.get(notes.open)?.experiment == experiment;
        matches.then(|| Self { pages, open: notes.open, pops: experiment.pops() })
    }

    pub fn notes(&self) -> Notes {
        let write = |page: &Page| (page.experiment.link().to_string(), page.step);
        Notes { pages: self.pages.iter().map(write).collect(), open: self.open }
    }

    /// With its chain still to pop, which is what a link shares.
    pub fn experiment(&self) -> Experiment {
        self.pages[self.open].experiment
    }

    /// As it stands at this step, which is what an edit starts from.
    pub fn shown(&self) -> Experiment {
        self.experiment().with_field(self.field())
    }

    pub fn field(&self) -> Field {
        self.pops[..self.step()].last().map_or(self.experiment().field, |pop| pop.after)
    }

    pub fn pops(&self) -> &[Pop] {
        &self.pops
    }

    pub fn step(&self) -> usize {
        self.pages[self.open].step
    }

    pub fn next_pop(&self) -> Option<&Pop> {
        self.pops.get(self.step())
    }

    pub fn seek(&mut self, step: usize) {
        self.pages[self.open].step = step.min(self.pops.len());
    }

    /// Starts a page, unless it would show the same. Returns whether it did.
    pub fn write(&mut self, experiment: Experiment) -> bool {
        if experiment == self.shown() {
            return false;
        }
        self.pages.truncate(self.open + 1);
        self.pages.push(Page { experiment, step: 0 });
        self.pages.drain(..self.pages.len().saturating_sub(MOST_PAGES));
        self.turn_to(self.pages.len() - 1);
        true
    }

    /// Changes the open page, so that a whole stroke of paint is undone at once.
    pub fn amend(&mut self, experiment: Experiment) {
        self.pages[self.open] = Page { experiment, step: 0 };
        self.turn_to(self.open);
    }

    pub fn can_undo(&self) -> bool {
        self.open > 0
    }

    pub fn can_redo(&self) -> bool {
        self.open + 1 < self.pages.len()
    }

    pub fn undo(&mut self) {
        self.turn_to(self.open.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.turn_to(self.open + usize::from(self.can_redo()));
    }

    fn turn_to(&mut self, page: usize) {
        self.open = page;
        self.pops = self.experiment().pops();
    }
}
