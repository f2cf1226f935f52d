//! The level being made, with its history and the levels made before it. Every change is saved at once.

use crate::games::tactics::rules::{Level, LevelError};
use crate::games::tactics::study::Setup;

use crate::ui::Store;

/// The level's file after each change, the present one last.
const HISTORY: &str = "tactics.editor";
/// The files of levels that another has replaced, the latest last.
const EARLIER: &str = "tactics.editor.earlier";
/// The file of the level last opened from a link. Until it is edited it is not the player's work, and is not
/// archived.
const VISITED: &str = "tactics.editor.visited";

const HISTORY_KEPT: usize = 60;
const EARLIER_KEPT: usize = 10;
/// The longest unplayable draft. This is far more than any playable level takes, and still fits in a link
/// when every byte is escaped.
const LONGEST_DRAFT_BYTES: usize = 16 * 1024;

pub struct Document {
    /// Change it freely, then [`Document::commit`] or [`Document::revert`].
    pub level: Level,
    /// The level's first problem, as of the last commit.
    pub fault: Option<LevelError>,
    history: Vec<String>,
    undone: Vec<String>,
    /// The level's file as this tab last read or saved it, which tells whether another tab has changed the
    /// save.
    stored: Option<String>,
}

pub fn example() -> Level {
    include_str!("example.txt").parse().expect("the example is valid")
}

/// Reads text as a level that can be edited, playable or not.
pub fn draft(text: &str) -> Result<Level, LevelError> {
    let level = Level::draft(text)?;
    if level.to_string().len() > LONGEST_DRAFT_BYTES { text.parse() } else { Ok(level) }
}

fn load(store: &mut Store, key: &str) -> Vec<String> {
    store.load(key).unwrap_or_default()
}

/// Levels that another has replaced, the latest first.
pub fn earlier(store: &mut Store) -> Vec<Level> {
    load(store, EARLIER).iter().rev().filter_map(|text| Level::draft(text).ok()).collect()
}

/// Adds a level to the earlier levels and returns true, unless it is the example or an unedited level from a
/// link.
fn archive(store: &mut Store, text: String) -> bool {
    let worth = text != example().to_string() && store.load::<String>(VISITED).as_ref() != Some(&text);
    if worth {
        let mut all = load(store, EARLIER);
        all.retain(|other| *other != text);
        push_within(&mut all, text, EARLIER_KEPT);
        store.save(EARLIER, &all);
    }
    worth
}

fn push_within(list: &mut Vec<String>, text: String, most: usize) {
    list.push(text);
    list.drain(..list.len().saturating_sub(most));
}

impl Document {
    pub fn resume(store: &mut Store) -> Self {
        let mut history = load(store, HISTORY);
        if history.iter().any(|current| Level::draft(current).is_err()) {
            store.set_aside(HISTORY);
            history.clear();
        }
        let (level, stored) = (example(), history.last().cloned());
        if history.is_empty() {
            history.push(level.to_string());
        }
        let mut document = Self { level, fault: None, history, undone: Vec::new(), stored };
        document.revert();
        document
    }

    fn current(&self) -> &String {
        &self.history[self.history.len() - 1]
    }

    /// Drops what has been changed since the last commit.
    pub fn revert(&mut self) {
        if let Ok(level) = Level::draft(self.current()) {
            self.level = level;
        }
        self.fault = self.level.check().err();
    }

    /// Makes the changes one step of the history.
    pub fn commit(&mut self, store: &mut Store) {
        let text = self.level.to_string();
        if text != *self.current() {
            push_within(&mut self.history, text, HISTORY_KEPT);
            self.undone.clear();
        }
        self.fault = self.level.check().err();
        self.save(store);
    }

    /// Makes all the changes since `base` one step.
    pub fn amend(&mut self, base: &Level, store: &mut Store) {
        if self.history.len() > 1 && *self.current() != base.to_string() {
            self.history.pop();
        }
        self.commit(store);
    }

    /// Switches to another level, and returns whether the present one was archived. A level that comes back
    /// from a test differs only in its enemies' aim, and does not count as another.
    pub fn replace(&mut self, level: Level, store: &mut Store) -> bool {
        if self.is_at(&level) {
            return false;
        }
        let kept = archive(store, self.current().clone());
        self.level = level;
        self.commit(store);
        store.remove(VISITED);
        kept
    }

    /// Like [`Document::replace`], for a level that the player may only look at. It is not archived unless it
    /// is edited, so that it cannot push real work out of the earlier levels.
    pub fn visit(&mut self, level: Level, store: &mut Store) -> bool {
        let text = level.to_string();
        let is_ours = self.is_at(&level) || load(store, EARLIER).contains(&text);
        let kept = self.replace(level, store);
        if !is_ours {
            store.save(VISITED, &text);
        }
        kept
    }

    fn is_at(&self, level: &Level) -> bool {
        level.to_string() == *self.current() || self.setup().is_ok_and(|setup| setup.level() == level)
    }

    pub fn setup(&self) -> Result<Setup, LevelError> {
        Setup::new(self.level.clone())
    }

    pub fn can_step(&self, back: bool) -> bool {
        if back { self.history.len() > 1 } else { !self.undone.is_empty() }
    }

    /// Undoes or redoes.
    pub fn step(&mut self, back: bool, store: &mut Store) {
        match back {
            true if self.can_step(back) => self.undone.extend(self.history.pop()),
            true => {}
            false => self.history.extend(self.undone.pop()),
        }
        self.revert();
        self.save(store);
    }

    fn save(&mut self, store: &mut Store) {
        // If another tab has saved a different level, that level is archived rather than overwritten.
        if let Some(theirs) =
            load(store, HISTORY).pop().filter(|current| Some(current) != self.stored.as_ref())
        {
            archive(store, theirs);
        }
        store.save(HISTORY, &self.history);
        self.stored = Some(self.current().clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tactics::rules::Map;
    use crate::ui::Memory;

    fn named(name: &str) -> Level {
        Level { name: name.into(), ..example() }
    }

    #[test]
    fn unplayable_work_and_its_history_outlast_the_visit() {
        let store = &mut Store::new(Memory::default());
        let mut document = Document::resume(store);
        document.level = Level::new(Map::new(64, 64));
        document.commit(store);
        let mut again = Document::resume(store);
        assert_eq!((&again.level, again.fault.is_some()), (&document.level, true));
        again.step(true, store);
        assert_eq!((&again.level, again.can_step(true)), (&example(), false));
        again.step(false, store);
        assert_eq!(again.level, document.level);
    }

    #[test]
    fn another_level_or_another_tab_puts_the_work_by_and_a_test_of_it_does_not() {
        let store = &mut Store::new(Memory::default());
        let (mut document, mut other_tab) = (Document::resume(store), Document::resume(store));
        assert!(!document.replace(named("mine"), store));
        assert!(!document.replace(document.setup().unwrap().level().clone(), store));
        assert_eq!(document.level, named("mine"));
        assert!(document.replace(named("yours"), store));
        other_tab.replace(named("theirs"), store);
        assert_eq!(earlier(store), [named("yours"), named("mine")]);
    }

    #[test]
    fn levels_that_were_only_looked_at_are_not_put_by() {
        let store = &mut Store::new(Memory::default());
        let mut document = Document::resume(store);
        document.visit(named("theirs"), store);
        document.level = named("mine");
        document.commit(store);
        // The first is a reload.
        for name in ["mine".into()].into_iter().chain((0..=EARLIER_KEPT).map(|number| number.to_string())) {
            Document::resume(store).visit(named(&name), store);
        }
        assert_eq!(earlier(store), [named("mine")]);
    }

    #[test]
    fn a_sitting_with_the_settings_is_one_step() {
        let store = &mut Store::new(Memory::default());
        let mut document = Document::resume(store);
        for name in ["a", "ab", "", "abc"] {
            document.level = named(name);
            document.amend(&example(), store);
        }
        assert_eq!(document.history, [example().to_string(), named("abc").to_string()]);
    }

    #[test]
    fn a_draft_too_large_for_a_link_is_refused_with_its_fault() {
        let fault = draft(&format!("...\n{}", "raider a1\n".repeat(5000))).unwrap_err();
        assert_eq!((fault.line, fault.column), (3, 8));
    }
}
