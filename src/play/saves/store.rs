//! Saves, each under its own key.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::envelope::{self, ASIDE, Unreadable};
use super::{Storage, Unavailable};
use crate::play::{Rng, errors};

errors! {
    /// What the player should be told about their saves.
    pub enum StoreNotice {
        Refused: "Saving is blocked or full here, so progress lasts only until you close Goraku.",
            "保存ができません。五楽を閉じると、続きは消えてしまいます。";
        Damaged: "One save was damaged, so it has been set aside. The others are safe.",
            "こわれた保存データが一つあったので、別に取っておきました。ほかのデータは無事です。";
        Newer: "One save is from a newer version of Goraku, so it has been set aside.",
            "新しい版の五楽の保存データがあったので、別に取っておきました。";
    }
}

/// Nothing is cached, so a read sees what another tab has written.
pub struct Store {
    storage: Box<dyn Storage>,
    /// What storage refused to write (or to remove, if `None`), kept for this visit.
    refused: BTreeMap<String, Option<String>>,
    /// What storage held under each refused key, by which this tab can tell that another has written there.
    held: BTreeMap<String, Option<String>>,
    /// Unreadable saves that could not be copied aside, and so must not be written over.
    protected: Vec<String>,
    has_failed_to_read: bool,
    has_warned: bool,
    notice: Option<StoreNotice>,
    now: u64,
    ids: Rng,
}

impl Store {
    /// The seed makes the ids of new saves, so it must differ from tab to tab.
    pub fn new(storage: impl Storage + 'static, seed: u64) -> Self {
        Self {
            storage: Box::new(storage),
            refused: BTreeMap::new(),
            held: BTreeMap::new(),
            protected: Vec::new(),
            has_failed_to_read: false,
            has_warned: false,
            notice: None,
            now: 0,
            ids: Rng::new(seed),
        }
    }

    /// The time with which saves are stamped, in milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.now
    }

    pub fn set_now(&mut self, now: u64) {
        self.now = now;
    }

    /// A number that no other save is likely to have.
    pub fn new_id(&mut self) -> u32 {
        self.ids.next_u32()
    }

    /// What the player should be told. Storage that refuses is mentioned once a visit.
    pub fn take_notice(&mut self) -> Option<StoreNotice> {
        self.notice.take().or_else(|| {
            let is_news = (self.has_refused() || self.has_failed_to_read) && !self.has_warned;
            self.has_warned |= is_news;
            is_news.then_some(StoreNotice::Refused)
        })
    }

    /// Whether anything saved is in memory only.
    pub fn has_refused(&self) -> bool {
        !self.refused.is_empty()
    }

    /// Whether what was last saved under this key is in memory only.
    pub(super) fn is_refused(&self, key: &str) -> bool {
        self.refused.contains_key(key)
    }

    /// The refused keys under which another tab has saved something since this was last asked.
    pub(super) fn take_contested(&mut self) -> Vec<String> {
        let mut contested = Vec::new();
        for (key, held) in self.held.iter_mut().filter(|(key, _)| !envelope::stays_here(key)) {
            if let Ok(text) = self.storage.read(key)
                && text != *held
            {
                contested.extend(text.is_some().then(|| key.clone()));
                *held = text;
            }
        }
        contested
    }

    /// A text as other tabs see it, whatever this one has failed to save under its key.
    pub(super) fn read_shared(&self, key: &str) -> Option<String> {
        self.storage.read(key).ok()?
    }

    /// About how many saves there are.
    pub fn count(&self) -> usize {
        self.storage.count()
    }

    pub fn keys(&mut self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys(prefix).unwrap_or_default();
        keys.retain(|key| !self.refused.contains_key(key));
        let in_memory = self.refused.iter().filter(|(key, text)| text.is_some() && key.starts_with(prefix));
        keys.extend(in_memory.map(|(key, _)| key.clone()));
        keys
    }

    /// A save that cannot be read is set aside and counts as missing.
    #[inline(never)]
    pub fn load<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let data = serde_json::from_value(self.load_value(key)?);
        data.inspect_err(|_| self.set_aside(key, Unreadable::Damaged)).ok()
    }

    /// Saves something earned. Its key needs a [`super::MergeRule`], for importing backups.
    pub fn save(&mut self, key: &str, data: &impl Serialize) {
        self.write(key, Some(envelope::wrap(to_value(data), None)));
    }

    /// Saves a setting or a choice. When backups are merged, the one made later stands.
    pub fn save_choice(&mut self, key: &str, data: &impl Serialize) {
        self.write(key, Some(envelope::wrap(to_value(data), Some(self.now))));
    }

    pub fn remove(&mut self, key: &str) {
        self.write(key, None);
    }

    /// Removes a save of an older format, but only if storage has taken what replaces it.
    pub fn retire(&mut self, key: &str) {
        if !self.has_refused() {
            self.remove(key);
        }
    }

    /// Moves a save to a key that nothing overwrites, and tells the player.
    pub fn set_aside(&mut self, key: &str, cause: Unreadable) {
        self.notice =
            Some(if cause == Unreadable::Newer { StoreNotice::Newer } else { StoreNotice::Damaged });
        let Some(text) = self.read(key) else { return };
        if self.storage.write(&envelope::aside_key(key, &text), &text).is_err() {
            self.protected.push(key.to_owned());
        }
        self.remove(key);
    }

    /// Every key but the caches and the rooms, with its text. Each passes [`envelope::check`]: the others are set aside first.
    pub fn everything(&mut self) -> BTreeMap<String, String> {
        let is_kept = |key: &String| envelope::is_key(key) && !envelope::stays_here(key);
        for key in self.keys("").into_iter().filter(|key| is_kept(key) && !key.starts_with(ASIDE)) {
            self.load_value(&key);
        }
        let keys = self.keys("").into_iter().filter(is_kept);
        keys.filter_map(|key| self.read(&key).map(|text| (key, text))).collect()
    }

    /// Writes or removes all of these, or if storage refuses any, none.
    pub fn replace_all(&mut self, changes: &[(String, Option<String>)]) -> Result<(), Unavailable> {
        let mut earlier = Vec::new();
        for (key, text) in changes {
            match self.storage.read(key) {
                Ok(was) if self.put(key, text.as_deref()).is_ok() => earlier.push((key, was)),
                _ => {
                    // Going back the way we came passes only through states that have fitted.
                    for (key, was) in earlier.into_iter().rev() {
                        if self.put(key, was.as_deref()).is_err() {
                            self.refused.entry(key.clone()).or_insert(was);
                        }
                    }
                    return Err(Unavailable);
                }
            }
        }
        changes.iter().for_each(|(key, _)| self.note_taken(key));
        Ok(())
    }

    /// A save's text, just as it is stored.
    pub fn read(&mut self, key: &str) -> Option<String> {
        if let Some(text) = self.refused.get(key) {
            return text.clone();
        }
        self.storage.read(key).inspect_err(|_| self.has_failed_to_read = true).ok()?
    }

    /// About how many more bytes storage needs in order to take what it has refused.
    pub(super) fn shortfall(&self) -> usize {
        let stored = |key| self.read_shared(key).map_or(0, |text| text.len());
        let writable = self.refused.iter().filter(|(key, _)| !self.protected.contains(key));
        writable.map(|(key, text)| text.as_ref().map_or(0, String::len).saturating_sub(stored(key))).sum()
    }

    /// Whether storage holds this key and will write it again unchanged, as it does when it is full
    /// but not when it is blocked.
    pub(super) fn can_rewrite(&mut self, key: &str) -> bool {
        let Ok(Some(text)) = self.storage.read(key) else { return false };
        !self.is_refused(key) && self.storage.write(key, &text).is_ok()
    }

    fn load_value(&mut self, key: &str) -> Option<Value> {
        let envelope = envelope::open(&self.read(key)?);
        envelope.map(|envelope| envelope.data).map_err(|cause| self.set_aside(key, cause)).ok()
    }

    fn put(&mut self, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
        match text {
            _ if self.protected.iter().any(|protected| protected == key) => Err(Unavailable),
            Some(text) => self.storage.write(key, text),
            None => self.storage.remove(key),
        }
    }

    /// Once storage takes something, it is offered again what it refused before.
    pub(super) fn write(&mut self, key: &str, text: Option<String>) {
        if self.offer(key, text) {
            self.offer_again();
        }
    }

    pub(super) fn offer_again(&mut self) {
        for (key, text) in std::mem::take(&mut self.refused) {
            self.offer(&key, text);
        }
    }

    fn offer(&mut self, key: &str, text: Option<String>) -> bool {
        let is_taken = self.put(key, text.as_deref()).is_ok();
        if is_taken {
            self.note_taken(key);
        } else {
            self.refused.insert(key.to_owned(), text);
            self.held.entry(key.to_owned()).or_insert_with(|| self.storage.read(key).ok().flatten());
        }
        is_taken
    }

    fn note_taken(&mut self, key: &str) {
        self.refused.remove(key);
        self.held.remove(key);
    }
}

pub(in crate::play) fn to_value(data: &impl Serialize) -> Value {
    serde_json::to_value(data).expect("a save is plain data")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::saves::Memory;

    #[test]
    fn an_unreadable_save_is_kept_aside_and_the_player_is_told() {
        for (text, notice) in [
            ("{oops", StoreNotice::Damaged),
            (r#"{"version":1,"data":"x"}"#, StoreNotice::Damaged),
            (r#"{"version":2}"#, StoreNotice::Newer),
        ] {
            let mut memory = Memory::default();
            memory.write("best", text).unwrap();
            let mut store = Store::new(memory.clone(), 1);
            assert_eq!((store.load::<u32>("best"), store.take_notice()), (None, Some(notice)));
            store.save("best", &3);
            assert_eq!(store.load("best"), Some(3));
            assert!(memory.texts().values().any(|kept| kept == text));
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
            memory.limit(Some(room));
            let mut expected = memory.texts();
            assert_eq!(
                Store::new(memory.clone(), 1)
                    .replace_all(
                        &saves.iter().cloned().map(|(key, text)| (key, Some(text))).collect::<Vec<_>>()
                    )
                    .is_ok(),
                room == 17
            );
            expected.extend(saves.iter().filter(|_| room == 17).cloned());
            assert_eq!(memory.texts(), expected);
        }
    }

    #[test]
    fn everything_takes_in_what_could_not_be_saved_and_what_is_damaged() {
        let mut memory = Memory::default();
        memory.write("bad", "{oops").unwrap();
        memory.limit(Some(12));
        let mut store = Store::new(memory, 1);
        store.save("best", &3);
        let saves = store.everything();
        assert!(saves.iter().all(|(key, text)| envelope::check(key, text).is_ok()));
        assert_eq!(saves.values().collect::<Vec<_>>(), ["{oops", r#"{"version":1,"data":3}"#]);
    }

    #[test]
    fn with_full_storage_play_goes_on_and_nothing_is_overwritten() {
        let mut memory = Memory::default();
        memory.write("best", r#"{"version":2}"#).unwrap();
        memory.limit(Some(0));
        let mut store = Store::new(memory.clone(), 1);
        store.save("game", &1);
        assert_eq!((store.load("game"), store.take_notice()), (Some(1), Some(StoreNotice::Refused)));
        assert_eq!(store.load::<u32>("best"), None);
        memory.limit(None);
        store.save("best", &3);
        assert_eq!(memory.read("best").unwrap().unwrap(), r#"{"version":2}"#);
    }
}
