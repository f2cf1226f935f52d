//! Exporting everything saved, and merging a backup in after asking.

use super::services::{Services, formats};
use crate::games::ENTRIES;
use crate::play::saves::backup::{Backup, BackupError, MAX_BYTES};
use crate::play::saves::{self, Memory, Progress, Saves, daily, games};
use crate::play::text::texts;
use crate::play::{Day, Store, Text, tidy};
use crate::ui::words;

texts! {
    EXPORTED: "Exported as {0}.", "{0} に書き出しました。";
    NOT_EXPORTED: "The file could not be written.", "ファイルを書き出せませんでした。";
    HOLDS: "Made on {0}, it holds: {1}.", "{0}のバックアップ：{1}。";
    NOTHING: "nothing", "なし";
    GAMES: "{0} ({1} {1?game|games})", "{0}（{1}ゲーム）";
    IMPORTED: "Backup imported.", "バックアップを読み込みました。";
    NO_ROOM: "Saving is blocked here, or there is no room for the backup.", "保存ができないか、空きが足りません。";
    UNCHANGED: "Nothing was changed.", "何も変えていません。";
}

fn write(made: Day, store: &mut Store) -> Result<String, BackupError> {
    let text = Backup { made, saves: saves::export(store, &formats()) }.write();
    if text.len() > MAX_BYTES { Err(BackupError::TooBig) } else { Ok(text) }
}

pub fn export(services: &mut Services) {
    let made = services.context().today();
    match write(made, &mut services.store) {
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
    match write(services.context().today(), &mut services.store) {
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

/// The parts of Goraku that have saves, each with the number of its rows in My games.
fn count(saves: &Saves) -> Text {
    let listed = games::list(&mut Store::new(Memory::holding(saves.clone()), 0));
    let games = ENTRIES.iter().map(|entry| (entry.name, entry.title.clone()));
    let parts = games.chain([(daily::PREFIX, words::DAILY), ("settings", words::SETTINGS)]);
    let describe = |(name, title): (&str, Text)| match listed
        .iter()
        .filter(|it| it.game == name && it.details.progress != Progress::Fresh)
        .count()
    {
        0 => title,
        count => GAMES.with(&[&title, &count]),
    };
    let held: Vec<_> =
        parts.filter(|(name, _)| saves.keys().any(|key| key.starts_with(name))).map(describe).collect();
    if held.is_empty() { NOTHING } else { words::list(held) }
}

/// A sound backup, waiting for the player's word.
pub struct Import {
    saves: Saves,
    /// A sentence on what is in it.
    pub holds: Text,
}

impl Import {
    /// `text` is missing if the file was over the limit.
    pub fn check(text: Option<&str>) -> Result<Self, BackupError> {
        let Backup { made, saves } = Backup::read(text.ok_or(BackupError::TooBig)?)?;
        Ok(Self { holds: HOLDS.with(&[&made.to_string(), &count(&saves)]), saves })
    }

    pub fn carry_out(self, services: &mut Services) {
        let changes = saves::import(&mut services.store, self.saves, &formats());
        let written = services.store.replace_all(&changes);
        services.context().notify(if written.is_ok() { IMPORTED } else { NO_ROOM.then(&UNCHANGED) });
    }
}
