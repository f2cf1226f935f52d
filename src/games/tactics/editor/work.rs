//! The level being made, with its history and the levels made before it. Every change is saved at once.

use crate::games::tactics::rules::{Fault, Level, Setup};
use crate::play::Text;
use crate::ui::Store;

/// The level's file after each change, the present one last.
const PAGES: &str = "tactics.editor";
/// The files of levels that another has replaced, the latest last.
const EARLIER: &str = "tactics.editor.earlier";
/// The file of the level last opened from a link, as it came. Until it is edited it is nobody's work.
const VISITED: &str = "tactics.editor.visited";

const PAGES_KEPT: usize = 60;
const EARLIER_KEPT: usize = 10;
/// Far more than any playable level takes, and little enough to fit in a link whatever its letters.
const LONGEST_DRAFT_BYTES: usize = 16 * 1024;

pub struct Work {
    /// Change it freely, then [`Work::commit`] or [`Work::revert`].
    pub level: Level,
    /// As of the last commit.
    pub fault: Option<Fault>,
    pages: Vec<String>,
    undone: Vec<String>,
    /// What this tab last read or wrote as the present page.
    stored: Option<String>,
}

pub fn example() -> Level {
    include_str!("example.txt").parse().expect("the example is valid")
}

/// Somebody's text as a level that can be worked on, playable or not.
pub fn draft(text: &str) -> Result<Level, Fault> {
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

/// Returns whether it was worth keeping.
fn put_by(store: &mut Store, text: String) -> bool {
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

impl Work {
    pub fn resume(store: &mut Store) -> Self {
        let mut pages = load(store, PAGES);
        if pages.iter().any(|page| Level::draft(page).is_err()) {
            store.set_aside(PAGES);
            pages.clear();
        }
        let (level, stored) = (example(), pages.last().cloned());
        if pages.is_empty() {
            pages.push(level.to_string());
        }
        let mut work = Self { level, fault: None, pages, undone: Vec::new(), stored };
        work.revert();
        work
    }

    fn page(&self) -> &String {
        &self.pages[self.pages.len() - 1]
    }

    /// Drops what has been changed since the last commit.
    pub fn revert(&mut self) {
        if let Ok(level) = Level::draft(self.page()) {
            self.level = level;
        }
        self.fault = self.level.check().err();
    }

    /// Makes the changes one step of the history.
    pub fn commit(&mut self, store: &mut Store) {
        let text = self.level.to_string();
        if text != *self.page() {
            push_within(&mut self.pages, text, PAGES_KEPT);
            self.undone.clear();
        }
        self.fault = self.level.check().err();
        self.save(store);
    }

    /// Makes all the changes since `base` one step.
    pub fn amend(&mut self, base: &Level, store: &mut Store) {
        if self.pages.len() > 1 && *self.page() != base.to_string() {
            self.pages.pop();
        }
        self.commit(store);
    }

    /// Turns to another level, unless it is this one come back from a test, in which the enemies took aim.
    /// Returns whether that put work by.
    pub fn replace(&mut self, level: Level, store: &mut Store) -> bool {
        if self.is_at(&level) {
            return false;
        }
        let kept = put_by(store, self.page().clone());
        self.level = level;
        self.commit(store);
        store.remove(VISITED);
        kept
    }

    /// Like [`Work::replace`], for a level that is only being looked at, and must not crowd out real work.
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
        level.to_string() == *self.page() || self.setup().is_ok_and(|setup| setup.level() == level)
    }

    pub fn setup(&self) -> Result<Setup, Text> {
        Ok(Setup::new(self.level.clone())?)
    }

    pub fn can_step(&self, back: bool) -> bool {
        if back { self.pages.len() > 1 } else { !self.undone.is_empty() }
    }

    /// Undoes or redoes.
    pub fn step(&mut self, back: bool, store: &mut Store) {
        match back {
            true if self.can_step(back) => self.undone.extend(self.pages.pop()),
            true => {}
            false => self.pages.extend(self.undone.pop()),
        }
        self.revert();
        self.save(store);
    }

    fn save(&mut self, store: &mut Store) {
        // Another tab may have been at work.
        if let Some(theirs) = load(store, PAGES).pop().filter(|page| Some(page) != self.stored.as_ref()) {
            put_by(store, theirs);
        }
        store.save(PAGES, &self.pages);
        self.stored = Some(self.page().clone());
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
        let mut work = Work::resume(store);
        work.level = Level::new(Map::new(64, 64));
        work.commit(store);
        let mut again = Work::resume(store);
        assert_eq!((&again.level, again.fault.is_some()), (&work.level, true));
        again.step(true, store);
        assert_eq!((&again.level, again.can_step(true)), (&example(), false));
        again.step(false, store);
        assert_eq!(again.level, work.level);
    }

    #[test]
    fn another_level_or_another_tab_puts_the_work_by_and_a_test_of_it_does_not() {
        let store = &mut Store::new(Memory::default());
        let (mut work, mut other_tab) = (Work::resume(store), Work::resume(store));
        assert!(!work.replace(named("mine"), store));
        assert!(!work.replace(work.setup().unwrap().level().clone(), store));
        assert_eq!(work.level, named("mine"));
        assert!(work.replace(named("yours"), store));
        other_tab.replace(named("theirs"), store);
        assert_eq!(earlier(store), [named("yours"), named("mine")]);
    }

    #[test]
    fn levels_that_were_only_looked_at_are_not_put_by() {
        let store = &mut Store::new(Memory::default());
        let mut work = Work::resume(store);
        work.visit(named("theirs"), store);
        work.level = named("mine");
        work.commit(store);
        // The first is a reload.
        for name in ["mine".into()].into_iter().chain((0..=EARLIER_KEPT).map(|number| number.to_string())) {
            Work::resume(store).visit(named(&name), store);
        }
        assert_eq!(earlier(store), [named("mine")]);
    }

    #[test]
    fn a_sitting_with_the_settings_is_one_step() {
        let store = &mut Store::new(Memory::default());
        let mut work = Work::resume(store);
        for name in ["a", "ab", "", "abc"] {
            work.level = named(name);
            work.amend(&example(), store);
        }
        assert_eq!(work.pages, [example().to_string(), named("abc").to_string()]);
    }

    #[test]
    fn a_draft_too_large_for_a_link_is_refused_with_its_fault() {
        let fault = draft(&format!("...\n{}", "raider a1\n".repeat(5000))).unwrap_err();
        assert_eq!((fault.line, fault.column), (3, 8));
    }
}
