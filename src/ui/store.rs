//! Saves, each under its own key.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::platform::{Storage, Unavailable};
use crate::play::Text;
use crate::play::envelope::{self, ASIDE};
use crate::play::text::texts;

texts! {
    NO_STORAGE: "Saving is blocked or full here, so progress lasts only until you close Goraku.",
        "保存ができません。五楽を閉じると、続きは消えてしまいます。";
    DAMAGED: "One save was damaged, so it has been set aside. The others are safe.",
        "こわれた保存データが一つあったので、別に取っておきました。ほかのデータは無事です。";
    NEWER: "One save is from a newer version of Goraku, so it has been set aside.",
        "新しい版の五楽の保存データがあったので、別に取っておきました。";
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
        self.write(key, Some(envelope::wrap(data)));
    }

    pub fn remove(&mut self, key: &str) {
        self.write(key, None);
    }

    /// Sets aside a save that is sound, but that only a newer version can open.
    pub fn set_aside_as_newer(&mut self, key: &str) {
        self.set_aside(key);
        self.notice = Some(NEWER);
    }

    /// Moves a damaged save to a key that nothing reads or overwrites, and tells the player.
    pub fn set_aside(&mut self, key: &str) {
        self.notice = Some(DAMAGED);
        let Some(text) = self.read(key) else { return };
        let aside = format!("{ASIDE}{key}.{:08x}", super::key_of(&text) as u32);
        if self.storage.write(&aside, &text).is_err() {
            self.protected.push(key.to_owned());
        }
        self.remove(key);
    }

    /// Every key with its text, each of which passes [`envelope::check`]: the others are set aside first.
    pub fn everything(&mut self) -> Vec<(String, String)> {
        for key in self.keys("") {
            if envelope::is_key(&key) && !key.starts_with(ASIDE) {
                self.load_value(&key);
            }
        }
        let keys = self.keys("").into_iter().filter(|key| envelope::is_key(key));
        keys.filter_map(|key| self.read(&key).map(|text| (key, text))).collect()
    }

    /// Writes all of these texts, or if storage refuses any, none. Returns which it was.
    pub fn write_all(&mut self, saves: &[(String, String)]) -> bool {
        let mut earlier = Vec::new();
        for (key, text) in saves {
            match self.storage.read(key) {
                Ok(was) if !self.protected.contains(key) && self.storage.write(key, text).is_ok() => {
                    earlier.push((key, was));
                }
                _ => {
                    // Going back the way we came passes only through states that have fitted.
                    for (key, was) in earlier.into_iter().rev() {
                        if self.put(key, was.as_deref()).is_err() {
                            self.unsaved.entry(key.clone()).or_insert(was);
                        }
                    }
                    return false;
                }
            }
        }
        saves.iter().for_each(|(key, _)| _ = self.unsaved.remove(key));
        true
    }

    fn load_value(&mut self, key: &str) -> Option<Value> {
        let data = envelope::unwrap(&self.read(key)?);
        if let Err(is_newer) = data {
            self.set_aside(key);
            self.notice = Some(if is_newer { NEWER } else { DAMAGED });
        }
        data.ok()
    }

    fn put(&mut self, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
        match text {
            Some(text) => self.storage.write(key, text),
            None => self.storage.remove(key),
        }
    }

    /// A save's text, just as it is stored.
    pub fn read(&mut self, key: &str) -> Option<String> {
        if let Some(text) = self.unsaved.get(key) {
            return text.clone();
        }
        self.storage.read(key).inspect_err(|_| self.warn()).ok()?
    }

    /// Once storage takes something, it is offered again what it refused before.
    fn write(&mut self, key: &str, text: Option<String>) {
        if self.offer(key, text) {
            for (key, text) in std::mem::take(&mut self.unsaved) {
                self.offer(&key, text);
            }
        }
    }

    fn offer(&mut self, key: &str, text: Option<String>) -> bool {
        let written = !self.protected.iter().any(|protected| protected == key)
            && self.put(key, text.as_deref()).is_ok();
        if written {
            self.unsaved.remove(key);
        } else {
            self.unsaved.insert(key.to_owned(), text);
            self.warn();
        }
        written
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

    /// Storage in memory. Clones share it, as tabs do.
    #[derive(Clone, Default)]
    pub struct Memory {
        pub texts: Rc<RefCell<BTreeMap<String, String>>>,
        /// The most bytes of text that it holds, if it has a limit.
        room: Rc<Cell<Option<usize>>>,
    }

    impl Storage for Memory {
        fn keys(&self) -> Result<Vec<String>, Unavailable> {
            Ok(self.texts.borrow().keys().cloned().collect())
        }
        fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
            Ok(self.texts.borrow().get(key).cloned())
        }
        fn write(&mut self, key: &str, text: &str) -> Result<(), Unavailable> {
            let others =
                self.texts.borrow().iter().filter(|it| it.0 != key).map(|it| it.1.len()).sum::<usize>();
            (self.room.get().is_none_or(|room| others + text.len() <= room))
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
    fn wherever_storage_fills_up_many_saves_are_written_all_or_not_at_all() {
        let saves = [("a", "1"), ("new", "12345"), ("b", "1234567"), ("last", "123")]
            .map(|(k, v)| (k.into(), v.into()));
        for room in 8..=17 {
            let mut memory = Memory::default();
            [("a", "12345"), ("b", "12"), ("kept", "1")]
                .iter()
                .for_each(|(k, v)| memory.write(k, v).unwrap());
            memory.room.set(Some(room));
            let mut expected = memory.texts.borrow().clone();
            assert_eq!(Store::new(memory.clone()).write_all(&saves), room == 17);
            expected.extend(saves.iter().filter(|_| room == 17).cloned());
            assert_eq!(*memory.texts.borrow(), expected);
        }
    }

    #[test]
    fn everything_takes_in_what_could_not_be_saved_and_what_is_damaged() {
        let mut memory = Memory::default();
        memory.write("bad", "{oops").unwrap();
        memory.room.set(Some(12));
        let mut store = Store::new(memory);
        store.save("best", &3);
        let saves = store.everything();
        assert!(saves.iter().all(|(key, text)| envelope::check(key, text).is_ok()));
        assert_eq!(
            saves.iter().map(|save| &save.1).collect::<Vec<_>>(),
            ["{oops", r#"{"version":1,"data":3}"#]
        );
    }

    #[test]
    fn with_full_storage_play_goes_on_and_nothing_is_overwritten() {
        let mut memory = Memory::default();
        memory.write("best", r#"{"version":2}"#).unwrap();
        memory.room.set(Some(0));
        let mut store = Store::new(memory.clone());
        store.save("game", &1);
        assert_eq!((store.load("game"), store.take_notice()), (Some(1), Some(NO_STORAGE)));
        assert_eq!(store.load::<u32>("best"), None);
        memory.room.set(None);
        store.save("best", &3);
        assert_eq!(memory.read("best").unwrap().unwrap(), r#"{"version":2}"#);
    }
}
