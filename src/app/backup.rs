//! Exporting everything saved, and merging a backup in after asking.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::services::{Services, formats};
use crate::games::ENTRIES;
use crate::play::saves::backup::{Backup, BackupError, MAX_BYTES};
use crate::play::saves::{self, Memory, Progress, Saves, Unavailable, daily, games};
use crate::play::text::texts;
use crate::play::{Day, Store, Text, tidy};
use crate::ui::words;

texts! {
    EXPORTED: "Exported as {0}.", "{0} に書き出しました。";
    NOT_EXPORTED: "The file could not be written.", "ファイルを書き出せませんでした。";
    HOLDS: "Made on {0}, it holds: {1}.", "{0}のバックアップ：{1}。";
    NOTHING: "nothing", "なし";
    GAMES: "{0} ({1} {1?game|games})", "{0}（{1}ゲーム）";
    pub MERGES: "It is added to what you have here. No game, win or best is lost.",
        "今あるデータに合わせます。ゲームも記録も、なくなりません。";
    IMPORTED: "Backup imported.", "バックアップを読み込みました。";
    NO_ROOM: "Saving is blocked here, or there is no room for the backup.", "保存ができないか、空きが足りません。";
    pub UNCHANGED: "Nothing was changed.", "何も変えていません。";
}

fn gather(made: Day, store: &mut Store) -> Backup {
    Backup { made, saves: saves::export(store, &formats()) }
}

fn write(backup: &Backup) -> Result<String, BackupError> {
    let text = backup.write();
    if text.len() > MAX_BYTES { Err(BackupError::TooBig) } else { Ok(text) }
}

/// The text of a backup, and what it holds.
pub fn write_with_contents(made: Day, store: &mut Store) -> Result<(Contents, String), BackupError> {
    let backup = gather(made, store);
    Ok((Contents::of(&backup), write(&backup)?))
}

pub fn export(services: &mut Services) {
    let made = services.context().today();
    match write(&gather(made, &mut services.store)) {
        Err(problem) => services.context().notify(problem),
        Ok(text) => save_file(services, &format!("goraku-{made}.json"), &text),
    }
}

/// Saves a file among the downloads, and says how that went.
pub fn save_file(services: &mut Services, name: &str, text: &str) {
    let saved = services.host.save_file(name, text);
    services.context().notify(saved.map_or(NOT_EXPORTED, |name| EXPORTED.with(&[&name])));
}

/// Puts the text of a backup on the clipboard.
pub fn copy(services: &mut Services) {
    match write(&gather(services.context().today(), &mut services.store)) {
        Err(problem) => services.context().notify(problem),
        Ok(text) => services.host.copy(&text),
    }
}

/// Whether a text is meant as a backup, sound or not. Nothing else that can be opened is JSON.
pub fn looks_like_one(text: &str) -> bool {
    tidy(text).strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

pub fn pick(services: &mut Services) {
    if let Err(problem) = services.host.pick_file("goraku-", MAX_BYTES) {
        services.context().notify(problem);
    }
}

/// What the player is told about a file that cannot be imported.
pub fn refusal(problem: BackupError) -> Text {
    Text::from(problem).then(&UNCHANGED)
}

/// Each part of Goraku that can have saves, by what its keys start with, and its title.
fn parts() -> impl Iterator<Item = (&'static str, Text)> {
    let games = ENTRIES.iter().map(|entry| (entry.name, entry.title.clone()));
    games.chain([(daily::PREFIX, words::DAILY), ("settings", words::SETTINGS)])
}

/// What a backup holds. It has no words of its own, so that another device can put it in its own language.
#[derive(Serialize, Deserialize)]
pub struct Contents {
    made: String,
    /// The parts that have saves, each with the number of its rows in My games.
    rows: BTreeMap<String, usize>,
}

impl Contents {
    fn of(Backup { made, saves }: &Backup) -> Self {
        let listed = games::list(&mut Store::new(Memory::holding(saves.clone()), 0));
        let count = |name| {
            listed.iter().filter(|it| it.game == name && it.details.progress != Progress::Fresh).count()
        };
        let held = parts().filter(|(name, _)| saves.keys().any(|key| key.starts_with(name)));
        Self { made: made.to_string(), rows: held.map(|(name, _)| (name.to_owned(), count(name))).collect() }
    }

    pub fn sentence(&self) -> Text {
        let describe = |(name, title): (&str, Text)| {
            self.rows.get(name).map(|count| if *count == 0 { title } else { GAMES.with(&[&title, count]) })
        };
        let held: Vec<_> = parts().filter_map(describe).collect();
        let made = Day::read(&self.made).map_or("?".to_owned(), |day| day.to_string());
        HOLDS.with(&[&made, &if held.is_empty() { NOTHING } else { words::list(held) }])
    }
}

/// A sound backup, waiting for the player's word.
pub struct Import {
    saves: Saves,
    pub contents: Contents,
}

impl Import {
    /// `text` is missing if the file was over the limit.
    pub fn check(text: Option<&str>) -> Result<Self, BackupError> {
        let backup = Backup::read(text.ok_or(BackupError::TooBig)?)?;
        Ok(Self { contents: Contents::of(&backup), saves: backup.saves })
    }

    /// If storage refuses any of it, nothing is changed.
    pub fn merge(self, store: &mut Store) -> Result<(), Unavailable> {
        let changes = saves::import(store, self.saves, &formats());
        store.replace_all(&changes)
    }

    pub fn carry_out(self, services: &mut Services) {
        let written = self.merge(&mut services.store);
        services.context().notify(if written.is_ok() { IMPORTED } else { NO_ROOM.then(&UNCHANGED) });
    }
}
