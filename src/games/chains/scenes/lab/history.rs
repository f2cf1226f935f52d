//! The field that is being worked on: its document, and the chain of the version on screen.

use serde::{Deserialize, Serialize};

use super::words;
use crate::games::chains::art::thumbnail;
use crate::games::chains::rules::Chains;
use crate::games::chains::rules::field::{Field, Pop};
use crate::games::chains::study::{LabPosition, LabVersion};
use crate::play::saves::envelope::Unreadable;
use crate::play::{Content, Document, Game, Intent, Link, Opening, Store, Summary};

/// The first release kept only the last field worked on, under this key.
const OLD_KEY: &str = "chains.lab";
/// A link with none of these keys names no position of its own.
const POSITION_KEYS: [&str; 5] = ["field", "pairs", "seed", "rows", "goal"];

#[derive(Clone, Copy, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Paint,
    Pairs,
}

/// The switches, which are saved with a field and are not undone.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Switches {
    pub mode: Mode,
    pub groups_hidden: bool,
}

impl Content for LabVersion {
    const GAME: &'static str = Chains::NAME;
    const SORT: &'static str = "lab";
    const VERSIONS_KEPT: usize = 200;
    type Notes = Switches;

    fn link(&self) -> Link {
        self.position.link()
    }

    fn summary(&self) -> Summary {
        summary(&self.position)
    }
}

pub fn summary(position: &LabPosition) -> Summary {
    let (blobs, links) = (position.field.occupied().count(), position.pops().len());
    Summary {
        title: words::LAB,
        detail: words::BLOBS.with(&[&blobs]),
        result: (links > 0).then(|| words::N_CHAIN.with(&[&links])),
        picture: thumbnail::picture([&position.field]),
    }
}

/// Makes a document of the first release's lab, with its undo.
pub fn upgrade(store: &mut Store) {
    #[derive(Deserialize)]
    struct OldLab {
        notebook: OldHistory,
        #[serde(flatten)]
        switches: Switches,
    }
    #[derive(Deserialize)]
    struct OldHistory {
        pages: Vec<LabVersion>,
        open: usize,
    }
    match store.load(OLD_KEY) {
        Some(OldLab { notebook: OldHistory { pages, open }, switches }) if open < pages.len() => {
            Document::adopt(pages, open, switches, 0, store);
            store.retire(OLD_KEY);
        }
        Some(_) => store.set_aside(OLD_KEY, Unreadable::Damaged),
        None => {}
    }
}

pub struct History {
    pub document: Document<LabVersion>,
    /// The links of the chain in the version on screen.
    pops: Vec<Pop>,
}

impl History {
    /// `position` is what the opening's link gives. The lab's plain link returns to the last field worked on.
    pub fn open(position: LabPosition, opening: &Opening, store: &mut Store) -> Self {
        let is_plain = POSITION_KEYS.iter().all(|key| opening.link.get(key).is_none());
        let saved = Document::resume(opening, store).or_else(|| match opening.intent {
            Intent::Visit if is_plain => Document::latest(store),
            Intent::Visit => Some(Document::visit(LabVersion::new(position), store)),
            Intent::Start | Intent::Practise => None,
        });
        let document = saved.unwrap_or_else(|| Document::new(LabVersion::new(position), store));
        Self { pops: document.content().position.pops(), document }
    }

    /// The position at this step of its chain, which is what an edit starts from.
    pub fn shown(&self) -> LabPosition {
        self.document.content().position.with_field(self.field())
    }

    pub fn field(&self) -> Field {
        self.pops[..self.step()].last().map_or(self.document.content().position.field, |pop| pop.after)
    }

    /// The field once its chain is over.
    pub fn last_field(&self) -> Field {
        self.pops.last().map_or(self.document.content().position.field, |pop| pop.after)
    }

    pub fn pops(&self) -> &[Pop] {
        &self.pops
    }

    pub fn step(&self) -> usize {
        self.document.content().step()
    }

    pub fn next_pop(&self) -> Option<&Pop> {
        self.pops.get(self.step())
    }

    pub fn seek(&mut self, step: usize) {
        self.document.adjust(self.document.content().at_step(step));
    }

    /// Makes a new version, unless `position` is the one shown.
    pub fn push(&mut self, position: LabPosition) {
        if position != self.shown() {
            self.change(|document| document.edit(LabVersion::new(position)));
        }
    }

    /// Begins another document with this position, and leaves the present one saved as it stands.
    pub fn fork(&mut self, position: LabPosition, store: &mut Store) {
        self.change(|document| document.fork(LabVersion::new(position), store));
    }

    /// Replaces the version on screen, so that a whole stroke of paint is undone at once.
    pub fn amend(&mut self, position: LabPosition) {
        self.change(|document| document.amend(LabVersion::new(position)));
    }

    pub fn undo(&mut self) {
        self.change(Document::undo);
    }

    pub fn redo(&mut self) {
        self.change(Document::redo);
    }

    fn change(&mut self, change: impl FnOnce(&mut Document<LabVersion>)) {
        change(&mut self.document);
        self.pops = self.document.content().position.pops();
    }
}
