//! Saves: each under its own key, as `{"version": 1, "data": …}`.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::platform::Storage;
use crate::play::Text;
use crate::play::text::texts;

texts! {
    NO_STORAGE: "Saving is blocked or full here, so progress lasts only until you close Goraku.",
        "保存ができません。五楽を閉じると、続きは消えてしまいます。";
    DAMAGED: "One save was damaged, so it has been set aside. The others are safe.",
        "こわれた保存データが一つあったので、別に取っておきました。ほかのデータは無事です。";
    NEWER: "One save is from a newer version of Goraku, so it has been set aside.",
        "新しい版の五楽の保存データがあったので、別に取っておきました。";
}

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope {
    version: u64,
    #[serde(default)]
    data: Value,
}

/// Nothing is cached, so a read sees what another tab has written.
pub struct Store {
    storage: Box<dyn Storage>,
    /// What storage refused to write (or to remove, if `None`), kept for this visit.
    unsaved: BTreeMap<String, Option<String>>,
    /// Unreadable saves that could not be copied aside, and so must not be written over.
    protected: Vec<String>,
    warned: bool,
    notice: Option<Text>,
}

impl Store {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self {
            storage: Box::new(storage),
            unsaved: BTreeMap::new(),
            protected: Vec::new(),
            warned: false,
            notice: None,
        }
    }

    /// What the player should be told, once.
    pub fn take_notice(&mut self) -> Option<Text> {
        self.notice.take()
    }

    pub fn keys(&mut self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys().unwrap_or_default();
        keys.retain(|key| !self.unsaved.contains_key(key));
        keys.extend(self.unsaved.iter().filter(|(_, text)| text.is_some()).map(|(key, _)| key.clone()));
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// A save that cannot be read is set aside and counts as missing.
    pub fn load<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let data = serde_json::from_value(self.load_value(key)?);
        data.inspect_err(|_| self.set_aside(key)).ok()
    }

    pub fn save(&mut self, key: &str, data: &impl Serialize) {
        let data = serde_json::to_value(data).expect("a save is plain data");
        self.write(key, serde_json::to_string(&Envelope { version: VERSION, data }).ok());
    }

    pub fn remove(&mut self, key: &str) {
        self.write(key, None);
    }

    /// Moves a damaged save to a key that nothing reads or overwrites, and tells the player.
    pub fn set_aside(&mut self, key: &str) {
        self.notice = Some(DAMAGED);
        let Some(text) = self.read(key) else { return };
        let aside = format!("aside.{key}.{:08x}", super::key_of(&text) as u32);
        if self.storage.write(&aside, &text).is_err() {
            self.protected.push(key.to_owned());
        }
        self.remove(key);
    }

    fn load_value(&mut self, key: &str) -> Option<Value> {
        let envelope = serde_json::from_str::<Envelope>(crate::play::tidy(&self.read(key)?));
        match envelope {
            Ok(Envelope { version: VERSION, data }) => return Some(data),
            Ok(Envelope { version, .. }) if version > VERSION => {
                self.set_aside(key);
                self.notice = Some(NEWER);
            }
            _ => self.set_aside(key),
        }
        None
    }

    fn read(&mut self, key: &str) -> Option<String> {
        if let Some(text) = self.unsaved.get(key) {
            return text.clone();
        }
        self.storage.read(key).inspect_err(|_| self.warn()).ok()?
    }

    fn write(&mut self, key: &str, text: Option<String>) {
        let written = !self.protected.iter().any(|protected| protected == key)
            && match &text {
                Some(text) => self.storage.write(key, text).is_ok(),
                None => self.storage.remove(key).is_ok(),
            };
        if written {
            self.unsaved.remove(key);
        } else {
            self.unsaved.insert(key.to_owned(), text);
            self.warn();
        }
    }

    fn warn(&mut self) {
        if !std::mem::replace(&mut self.warned, true) {
            self.notice.get_or_insert(NO_STORAGE);
        }
    }
}

#[cfg(test)]
pub use tests::Memory;

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};
    use std::rc::Rc;

    use super::*;
    use crate::platform::Unavailable;

    /// Storage in memory. Clones share it, as tabs do.
    #[derive(Clone, Default)]
    pub struct Memory {
        pub texts: Rc<RefCell<BTreeMap<String, String>>>,
        full: Rc<Cell<bool>>,
    }

    impl Storage for Memory {
        fn keys(&self) -> Result<Vec<String>, Unavailable> {
            Ok(self.texts.borrow().keys().cloned().collect())
        }
        fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
            Ok(self.texts.borrow().get(key).cloned())
        }
        fn write(&mut self, key: &str, text: &str) -> Result<(), Unavailable> {
            (!self.full.get())
                .then(|| drop(self.texts.borrow_mut().insert(key.into(), text.into())))
                .ok_or(Unavailable)
        }
        fn remove(&mut self, key: &str) -> Result<(), Unavailable> {
            self.texts.borrow_mut().remove(key);
            Ok(())
        }
    }

    #[test]
    fn an_unreadable_save_is_kept_aside_and_the_player_is_told() {
        for (text, notice) in
            [("{oops", DAMAGED), (r#"{"version":1,"data":"x"}"#, DAMAGED), (r#"{"version":2}"#, NEWER)]
        {
            let mut memory = Memory::default();
            memory.write("best", text).unwrap();
            let mut store = Store::new(memory.clone());
            assert_eq!((store.load::<u32>("best"), store.take_notice()), (None, Some(notice)));
            store.save("best", &3);
            assert_eq!(store.load("best"), Some(3));
            assert!(memory.texts.borrow().values().any(|kept| kept == text));
        }
    }

    #[test]
    fn with_full_storage_play_goes_on_and_nothing_is_overwritten() {
        let mut memory = Memory::default();
        memory.write("best", r#"{"version":2}"#).unwrap();
        memory.full.set(true);
        let mut store = Store::new(memory.clone());
        store.save("game", &1);
        assert_eq!((store.load("game"), store.take_notice()), (Some(1), Some(NO_STORAGE)));
        assert_eq!(store.load::<u32>("best"), None);
        memory.full.set(false);
        store.save("best", &3);
        assert_eq!(memory.read("best").unwrap().unwrap(), r#"{"version":2}"#);
    }
}
