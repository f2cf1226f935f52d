//! The one owner of something that a player makes, such as a level or a painted field.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::save_file::SaveFile;
use super::{Opening, Saving};
use crate::play::saves::envelope::checksum;
use crate::play::saves::games::{self, Line};
use crate::play::saves::{Kind, Progress, SavedGame, to_value};
use crate::play::{Link, Store, Summary};

/// One version of a document. Many are saved for undo, so it should serialise briefly.
pub trait Content: Clone + PartialEq + Serialize + DeserializeOwned {
    /// The game's name in links.
    const GAME: &'static str;
    /// What tells it from the game's other documents, such as `level`.
    const SORT: &'static str;
    /// How many versions a document keeps for undo.
    const VERSIONS_KEPT: usize = 100;
    /// What is saved beside the versions and is not undone, such as the chosen brush.
    type Notes: Default + Serialize + DeserializeOwned;

    /// The link that opens it in its editor.
    fn link(&self) -> Link;

    fn summary(&self) -> Summary;
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct History<D: Content> {
    versions: Vec<D>,
    /// The index of the version on screen. Those after it can be redone.
    shown: usize,
    notes: D::Notes,
}

/// Its versions, for undo and redo, and its place in the store. It is saved from its first edit on,
/// and stays until the player deletes it. The shell saves it through [`Saving`].
pub struct Document<D: Content> {
    history: History<D>,
    file: SaveFile,
    has_changed: bool,
}

impl<D: Content> Document<D> {
    pub fn new(content: D, store: &mut Store) -> Self {
        let history = History { versions: vec![content], shown: 0, notes: D::Notes::default() };
        Self { history, file: SaveFile::new(D::SORT, Kind::Document, store), has_changed: true }
    }

    /// The document that a list or a history entry named, if there is one and it can be read.
    pub fn resume(opening: &Opening, store: &mut Store) -> Option<Self> {
        Self::reopen(opening.saved.clone()?, !opening.is_unstored, store)
    }

    /// The saved document that shows just this content, or else a new one.
    pub fn visit(content: D, store: &mut Store) -> Self {
        let link = content.link();
        let saved = Self::saved(store).into_iter().find(|saved| saved.link == link);
        saved.and_then(|saved| Self::reopen(saved, true, store)).unwrap_or_else(|| Self::new(content, store))
    }

    /// The one that was changed last.
    pub fn latest(store: &mut Store) -> Option<Self> {
        Self::saved(store).into_iter().find_map(|saved| Self::reopen(saved, true, store))
    }

    /// Every saved document of this sort, the latest first.
    pub fn saved(store: &mut Store) -> Vec<SavedGame> {
        let mut all = games::family(store, D::GAME, D::SORT);
        all.retain(|saved| saved.details.kind == Kind::Document);
        all
    }

    pub fn reopen(saved: SavedGame, is_stored: bool, store: &mut Store) -> Option<Self> {
        let history = History::deserialize(&saved.details.notes)
            .ok()
            .filter(|it: &History<D>| it.shown < it.versions.len())?;
        Some(Self { history, file: SaveFile::reopen(saved, is_stored, store), has_changed: !is_stored })
    }

    /// Saves something from an older format as a document. Its id comes from its content, so doing so
    /// twice, or on two devices, gives one document. That format has no dates: `order` ranks them, the latest highest.
    pub fn adopt(versions: Vec<D>, shown: usize, notes: D::Notes, order: u64, store: &mut Store) {
        let Some(link) = versions.get(shown).map(D::link) else { return };
        let mut document = Self::new(versions[shown].clone(), store);
        let id = games::new_id(D::SORT, checksum(&link.to_string()));
        if games::details(store, D::GAME, &id).is_none() {
            document.history = History { versions, shown, notes };
            document.keep();
            document.update_details();
            let details = &mut document.file.details;
            (details.origin, details.touched) = (id.clone(), order);
            games::write_whole(store, &SavedGame { id, link, details: document.file.details });
        }
    }

    pub fn content(&self) -> &D {
        &self.history.versions[self.history.shown]
    }

    /// Makes a new version, which Undo takes back. The same content again makes none.
    pub fn edit(&mut self, content: D) {
        if content != *self.content() {
            let History { versions, shown, .. } = &mut self.history;
            versions.truncate(*shown + 1);
            versions.push(content);
            versions.drain(..versions.len().saturating_sub(D::VERSIONS_KEPT));
            *shown = versions.len() - 1;
            self.keep();
        }
    }

    /// Changes the version on screen without making a step for Undo, as the later strokes of one drag do.
    pub fn amend(&mut self, content: D) {
        if content != *self.content() {
            self.history.versions.truncate(self.history.shown + 1);
            self.history.versions[self.history.shown] = content;
            self.keep();
        }
    }

    /// Changes only how the version on screen is looked at, such as how far its chain has been played.
    /// That is no edit, so what can be redone stays.
    pub fn adjust(&mut self, content: D) {
        self.has_changed |= content != *self.content();
        self.history.versions[self.history.shown] = content;
    }

    /// Leaves this document saved as it stands, and becomes a new one that shows `content`. Undo still
    /// leads back to what was on screen.
    pub fn fork(&mut self, content: D, store: &mut Store) {
        self.save(store, true);
        *self = Self::new(self.content().clone(), store);
        self.edit(content);
    }

    /// Has it saved even though it has not been edited.
    pub fn keep(&mut self) {
        (self.file.details.progress, self.has_changed) = (Progress::Unfinished, true);
    }

    pub fn can_undo(&self) -> bool {
        self.history.shown > 0
    }

    pub fn can_redo(&self) -> bool {
        self.history.shown + 1 < self.history.versions.len()
    }

    pub fn undo(&mut self) {
        self.has_changed |= self.can_undo();
        self.history.shown -= usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.has_changed |= self.can_redo();
        self.history.shown += usize::from(self.can_redo());
    }

    pub fn notes(&self) -> &D::Notes {
        &self.history.notes
    }

    pub fn notes_mut(&mut self) -> &mut D::Notes {
        self.has_changed = true;
        &mut self.history.notes
    }

    fn update_details(&mut self) {
        self.file.details.notes = to_value(&self.history);
        self.file.details.summary = Some(self.content().summary());
    }

    fn line(&self) -> Line<'static> {
        Line { start: self.link(), length: 0, unchanged: 0, spell: &|_| String::new() }
    }
}

impl<D: Content> Saving for Document<D> {
    fn has_changed(&self) -> bool {
        self.has_changed
    }

    fn save(&mut self, store: &mut Store, _at_rest: bool) -> bool {
        let has_changed = std::mem::take(&mut self.has_changed);
        if has_changed {
            self.update_details();
            self.file.write(self.line(), store);
        }
        has_changed
    }

    fn link(&self) -> Link {
        self.content().link()
    }

    fn id(&self) -> &str {
        &self.file.id
    }

    fn is_stored(&self) -> bool {
        self.file.is_stored()
    }

    fn copy(&self) -> SavedGame {
        self.file.copy(&self.line())
    }
}
