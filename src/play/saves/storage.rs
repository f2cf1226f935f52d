//! Where saves are kept: the browser's storage, a folder, or memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Storage is denied, full or failing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// Text kept by key between visits. Keys are made of lower-case letters, digits, `.`, `_` and `-`.
pub trait Storage {
    /// The keys that start with a prefix, in any order.
    fn keys(&self, prefix: &str) -> Result<Vec<String>, Unavailable>;
    /// About how many keys there are. In a browser this is much quicker than listing them.
    fn count(&self) -> usize {
        self.keys("").map_or(0, |keys| keys.len())
    }
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable>;
    fn write(&mut self, key: &str, text: &str) -> Result<(), Unavailable>;
    fn remove(&mut self, key: &str) -> Result<(), Unavailable>;
}

/// Storage in memory, in which backups are merged. Clones share it, as tabs share a browser's storage.
#[derive(Clone, Default)]
pub struct Memory {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    capacity: Rc<Cell<Option<usize>>>,
}

impl Memory {
    pub fn holding(texts: BTreeMap<String, String>) -> Self {
        Self { texts: Rc::new(RefCell::new(texts)), capacity: Rc::default() }
    }

    pub fn texts(&self) -> BTreeMap<String, String> {
        self.texts.borrow().clone()
    }

    /// The bytes of text that it holds.
    pub fn size(&self) -> usize {
        self.texts.borrow().values().map(String::len).sum()
    }

    /// Makes it refuse any write that would leave it holding more than this many bytes.
    pub fn limit(&self, capacity: Option<usize>) {
        self.capacity.set(capacity);
    }
}

impl Storage for Memory {
    fn keys(&self, prefix: &str) -> Result<Vec<String>, Unavailable> {
        Ok(self.texts.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.texts.borrow().get(key).cloned())
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Unavailable> {
        let replaced = self.texts.borrow().get(key).map_or(0, String::len);
        if self.capacity.get().is_some_and(|capacity| self.size() - replaced + text.len() > capacity) {
            return Err(Unavailable);
        }
        self.texts.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Unavailable> {
        self.texts.borrow_mut().remove(key);
        Ok(())
    }
}
