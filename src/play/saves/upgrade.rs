//! Bringing saves of format version 1 up to date, and merging in those of a backup or another tab.

use super::daily::{self, Stars};
use super::envelope::{ASIDE, Unreadable};
use super::games::{self, Listed};
use super::ladder::{LADDER, LadderStars};
use super::tally::{COUNTS, TALLY};
use super::{Memory, MergeRule, SavedGame, Saves, Store, Summary, Tally, merge};
use crate::play::text::texts;
use crate::play::{MAX_TEXT_BYTES, Text};

texts! {
    UNDESCRIBED: "Saved game", "保存したゲーム";
}

/// What the shell must know about one game's saves.
#[derive(Clone, Copy)]
pub struct Formats {
    /// The version of the game's rules.
    pub version: u32,
    /// Replays a game that was saved with no summary. It gives nothing if the rules refuse the game.
    pub describe: fn(SavedGame) -> Option<Summary>,
    /// How the things that the game saves under keys of its own merge.
    pub merges: &'static [MergeRule],
    /// Rewrites any of the game's own keys that are in an older format. It runs at each start and on each backup.
    pub upgrade: fn(&mut Store),
}

impl Formats {
    /// Why the rules would refuse a saved game.
    pub fn fault(&self, saved: &SavedGame) -> Unreadable {
        match saved.link.check_version(self.version) {
            Err(crate::play::LinkError::Newer { .. }) => Unreadable::Newer,
            _ => Unreadable::Damaged,
        }
    }
}

/// A listed game's summary. If it has none, it is replayed once and saved with one, or set aside.
pub fn describe(
    store: &mut Store,
    Listed { game, id, details }: &Listed,
    formats: &Formats,
) -> Option<Summary> {
    if details.summary.is_some() {
        return details.summary.clone();
    }
    let saved = games::load(store, game, id)?;
    let original = store.read(&games::key(game, id));
    // A stand-in is saved first, so that a game whose replay crashes can do so only once.
    let stand_in = Summary { title: UNDESCRIBED, detail: Text::default(), ..Summary::default() };
    games::amend(store, game, id, |details| details.summary = Some(stand_in));
    let (fault, summary) = (formats.fault(&saved), (formats.describe)(saved));
    if summary.is_some() {
        games::amend(store, game, id, |details| details.summary.clone_from(&summary));
    } else {
        store.write(&games::key(game, id), original);
        games::set_aside(store, game, id, fault);
    }
    summary
}

/// Brings back the games among these keys that the first release set aside for being over 256 KB.
/// It set one aside again at each save, so only the longest copy of each is kept. Returns whether there were any.
pub fn recover_long_games(store: &mut Store, keys: &[String]) -> bool {
    let mut were_any = false;
    for aside in keys {
        let Some((key, _hash)) = aside.strip_prefix(ASIDE).and_then(|key| key.rsplit_once('.')) else {
            continue;
        };
        let Some((game, id)) = games::split_key(key) else { continue };
        let Some(text) = store.read(aside).filter(|text| text.len() > MAX_TEXT_BYTES) else { continue };
        let mut copy = Store::new(Memory::holding([(key.to_owned(), text)].into()), 0);
        let Some(mut saved) = games::load(&mut copy, game, id) else { continue };
        match games::load(store, game, id) {
            Some(here) if here.includes(&saved) => {}
            here => {
                if here.is_some_and(|here| !saved.includes(&here)) {
                    saved.id = games::sibling_id(id, store.new_id());
                }
                games::write_whole(store, &saved);
            }
        }
        store.retire(aside);
        were_any = true;
    }
    were_any
}

fn upgraded(saves: Saves, formats: &[Formats], is_backup: bool) -> (Store, Memory) {
    let memory = Memory::holding(saves);
    let mut store = Store::new(memory.clone(), 0);
    formats.iter().for_each(|game| (game.upgrade)(&mut store));
    let keys = store.keys("");
    recover_long_games(&mut store, &keys);
    for name in keys.iter().filter_map(|key| key.strip_suffix(COUNTS)) {
        Tally::upgrade(&mut store, name, is_backup);
    }
    (store, memory)
}

/// What goes into a backup: every save in its present format, but for the games that were deleted.
pub fn export(store: &mut Store, formats: &[Formats]) -> Saves {
    let (mut copy, memory) = upgraded(store.everything(), formats, false);
    for Listed { game, id, details } in games::list(&mut copy) {
        if details.deleted.is_some() {
            games::remove(&mut copy, &game, &id);
        } else if let Some(saved) = games::load(&mut copy, &game, &id) {
            games::write_whole(&mut copy, &saved);
        }
    }
    memory.texts()
}

fn merge_rules(formats: &[Formats]) -> Vec<MergeRule> {
    let mut rules = vec![
        MergeRule::of::<Tally>(TALLY),
        MergeRule::of::<Stars>(daily::PREFIX),
        MergeRule::of::<LadderStars>(LADDER),
    ];
    rules.extend(formats.iter().flat_map(|game| game.merges));
    rules
}

/// Merges what storage has refused with what another tab has since saved under the same keys, which it
/// would otherwise overwrite as soon as there was room.
pub fn merge_other_tabs(store: &mut Store, formats: &[Formats]) {
    let (mut ours, mut theirs) = (Saves::new(), Saves::new());
    for key in store.take_contested() {
        let mut keys = vec![key.clone()];
        if let Some((game, id)) = games::split_key(&key) {
            let parts = (1..).map(|part| games::part_key(game, id, part));
            keys.extend(parts.take_while(|key| store.read(key).or(store.read_shared(key)).is_some()));
        }
        for key in keys {
            ours.extend(store.read(&key).map(|text| (key.clone(), text)));
            theirs.extend(store.read_shared(&key).map(|text| (key, text)));
        }
    }
    if !theirs.is_empty() {
        for (key, text) in merge(ours, theirs, &merge_rules(formats)) {
            store.write(&key, Some(text));
        }
    }
}

/// The changes that merge a backup's saves into the store, for [`Store::replace_all`]. Removals come
/// last, so that being killed half way loses nothing.
pub fn import(store: &mut Store, backup: Saves, formats: &[Formats]) -> Vec<(String, Option<String>)> {
    let (rules, mut here) = (merge_rules(formats), store.everything());
    let [ours, theirs] = [(here.clone(), false), (backup, true)]
        .map(|(saves, is_backup)| upgraded(saves, formats, is_backup).1.texts());
    let written =
        merge(ours, theirs, &rules).into_iter().filter(|(key, text)| here.remove(key).as_ref() != Some(text));
    let mut changes: Vec<_> = written.map(|(key, text)| (key, Some(text))).collect();
    changes.extend(here.into_keys().map(|key| (key, None)));
    changes
}
