//! Turns the keys under which the first release saved the editor's work into documents.

use super::document::{LevelFile, Notes};
use super::typed::SavedText;
use crate::games::tactics::study::example_level;
use crate::play::saves::envelope::Unreadable;
use crate::play::{Document, Store};

/// The level's file after each change, the present one last.
const HISTORY: &str = "tactics.editor";
/// The files of levels that another had replaced, the latest last.
const EARLIER: &str = "tactics.editor.earlier";
/// The file of the level last opened from a link, which is also in the history if there is one.
const VISITED: &str = "tactics.editor.visited";
/// Text that was typed or pasted and not loaded.
const TYPED: &str = "tactics.editor.text";

pub fn upgrade(store: &mut Store) {
    let (mut versions, earlier) = (load_files(store, HISTORY), load_files(store, EARLIER));
    let visited: Option<LevelFile> = store.load(VISITED);
    let typed = store.load(TYPED).map(|text| SavedText { text, base: None });
    if versions.is_empty() {
        versions.extend(visited.or_else(|| typed.as_ref().map(|_| LevelFile::of(&example_level()))));
    }
    // The present level goes first, so that an earlier copy of it does not take the place of its history.
    if let Some(shown) = versions.len().checked_sub(1) {
        Document::adopt(versions, shown, Notes { typed }, earlier.len() as u64 + 1, store);
    }
    for (order, file) in (1..).zip(earlier) {
        Document::adopt(vec![file], 0, Notes::default(), order, store);
    }
    for key in [HISTORY, EARLIER, VISITED, TYPED] {
        if store.read(key).is_some() {
            store.retire(key);
        }
    }
}

/// The files under a key that can be read. If any cannot, or there are none, the save is also set aside.
fn load_files(store: &mut Store, key: &str) -> Vec<LevelFile> {
    let Some(texts) = store.load::<Vec<String>>(key) else { return Vec::new() };
    let count = texts.len();
    let files: Vec<LevelFile> = texts.into_iter().flat_map(LevelFile::try_from).collect();
    if files.len() < count.max(1) {
        store.set_aside(key, Unreadable::Damaged);
    }
    files
}
