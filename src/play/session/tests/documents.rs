//! What a player makes stays, with its undo.

use serde::{Deserialize, Serialize};

use super::Tab;
use crate::play::{Content, Document, Link, Summary};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Doodle(pub u32);

impl Content for Doodle {
    const GAME: &'static str = "doodle";
    const SORT: &'static str = "doodle";
    type Notes = ();

    fn link(&self) -> Link {
        format!("#/doodle?dots={}", self.0).parse().unwrap()
    }

    fn summary(&self) -> Summary {
        Summary::default()
    }
}

impl Tab {
    pub(super) fn edit(&mut self, document: &mut Document<Doodle>, dots: u32) {
        document.edit(Doodle(dots));
        self.save(document);
    }

    /// What each saved document shows, sorted.
    pub(super) fn doodles(&mut self) -> Vec<u32> {
        let saved = Document::<Doodle>::saved(&mut self.store);
        let open = |saved| Document::<Doodle>::reopen(saved, true, &mut self.store).unwrap().content().0;
        let mut all: Vec<u32> = saved.into_iter().map(open).collect();
        all.sort_unstable();
        all
    }
}

#[test]
fn a_document_is_saved_from_its_first_edit_with_its_undo_and_redo() {
    let mut tab = Tab::new(1);
    let mut document = Document::new(Doodle(0), &mut tab.store);
    tab.save(&mut document);
    assert_eq!(tab.doodles(), [0; 0]);
    [1, 2].into_iter().for_each(|dots| tab.edit(&mut document, dots));
    document.undo();
    tab.save(&mut document);
    let mut reopened = Document::visit(Doodle(1), &mut tab.store);
    assert!(reopened.can_undo());
    reopened.redo();
    assert_eq!(*reopened.content(), Doodle(2));
}

#[test]
fn a_fork_leaves_the_document_as_it_stood_and_can_be_undone() {
    let mut tab = Tab::new(1);
    let mut document = Document::new(Doodle(0), &mut tab.store);
    document.edit(Doodle(1));
    document.fork(Doodle(2), &mut tab.store);
    tab.save(&mut document);
    assert_eq!(tab.doodles(), [1, 2]);
    document.undo();
    assert_eq!(*document.content(), Doodle(1));
}

#[test]
fn a_document_changed_in_two_tabs_becomes_two() {
    let mut tab = Tab::new(1);
    let (mut other, mut document) =
        (Tab::on(tab.memory.clone(), 2), Document::new(Doodle(0), &mut tab.store));
    tab.edit(&mut document, 1);
    let mut copy = Document::latest(&mut other.store).unwrap();
    tab.edit(&mut document, 2);
    other.edit(&mut copy, 3);
    tab.edit(&mut document, 4);
    assert_eq!(tab.doodles(), [3, 4]);
}

#[test]
fn an_older_backup_of_a_document_adds_nothing_and_a_different_one_is_kept_beside_it() {
    let (mut phone, mut laptop) = (Tab::new(1), Tab::new(2));
    let mut document = Document::new(Doodle(0), &mut phone.store);
    phone.edit(&mut document, 1);
    let older = phone.export();
    phone.edit(&mut document, 2);
    phone.import(&older);
    assert_eq!(phone.doodles(), [2]);
    laptop.import(&older);
    let mut copy = Document::latest(&mut laptop.store).unwrap();
    laptop.edit(&mut copy, 3);
    phone.import(&laptop.export());
    assert_eq!(phone.doodles(), [2, 3]);
}
