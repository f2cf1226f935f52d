//! Everything saved, as one file.

use serde_json::{Map, Value};

use super::Saves;
use super::envelope::{self, Unreadable, checksum};
use crate::play::{Day, errors, tidy};

errors! {
    pub enum BackupError {
        TooBig: "The file is too big: the limit is 16 MB.", "ファイルが大きすぎます。上限は16MBです。";
        NotJson { line: usize }: "The file is not a Goraku backup, or is cut short or damaged at line {0}.",
            "五楽のバックアップではないか、{0}行目がこわれています。";
        NotABackup: "The file is not a Goraku backup.", "五楽のバックアップではありません。";
        Newer: "The backup is from a newer version of Goraku. Update, then try again.",
            "新しい版の五楽のバックアップです。更新してから読み込んでください。";
        Damaged: "The backup has been damaged or edited since it was made.",
            "バックアップがこわれているか、書きかえられています。";
    }
}

pub const MAX_BYTES: usize = 16 << 20;
const VERSION: u64 = 1;

#[derive(Debug, PartialEq)]
pub struct Backup {
    pub made: Day,
    pub saves: Saves,
}

impl Backup {
    /// Only its game can tell whether a save makes sense, but this shows any change to one.
    fn check(&self) -> String {
        let sum = self
            .saves
            .iter()
            .map(|(key, text)| checksum(&format!("{key}={text}")))
            .fold(0, u32::wrapping_add);
        format!("{sum:08x}")
    }

    /// JSON, with a line for each save.
    pub fn write(&self) -> String {
        let mut file = format!(
            r#"{{"goraku": {VERSION}, "made": "{}", "check": "{}", "saves": {{"#,
            self.made,
            self.check()
        );
        for (index, (key, text)) in self.saves.iter().enumerate() {
            file +=
                &format!("{}\n\"{key}\": {}", if index == 0 { "" } else { "," }, Value::from(text.as_str()));
        }
        file + "\n}}\n"
    }

    /// Accepts a file only if every part of it is sound.
    pub fn read(text: &str) -> Result<Self, BackupError> {
        if text.len() > MAX_BYTES {
            return Err(BackupError::TooBig);
        }
        let file: Value =
            serde_json::from_str(tidy(text)).map_err(|error| BackupError::NotJson { line: error.line() })?;
        match file["goraku"].as_u64() {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(BackupError::Newer),
            _ => return Err(BackupError::NotABackup),
        }
        let mut backup = Self {
            made: file["made"].as_str().and_then(Day::read).ok_or(BackupError::Damaged)?,
            saves: Saves::new(),
        };
        let saves: &Map<_, _> = file["saves"].as_object().ok_or(BackupError::Damaged)?;
        for (key, text) in saves {
            let text = text.as_str().filter(|_| envelope::is_key(key)).ok_or(BackupError::Damaged)?;
            envelope::check(key, text).map_err(|cause| {
                if cause == Unreadable::Newer { BackupError::Newer } else { BackupError::Damaged }
            })?;
            backup.saves.insert(key.clone(), text.to_owned());
        }
        if file["check"].as_str() == Some(&backup.check()) { Ok(backup) } else { Err(BackupError::Damaged) }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::play::seeded;

    const FIXTURE: &str = include_str!("../../../tests/data/backup.json");

    fn of(saves: &[(&str, &str)]) -> String {
        Backup { made: Day(9), saves: saves.iter().map(|&(key, text)| (key.into(), text.into())).collect() }
            .write()
    }

    #[test]
    fn the_first_format_reads_the_same_however_an_editor_saves_it() {
        let clean = Backup::read(FIXTURE).unwrap();
        assert_eq!(clean.write(), FIXTURE);
        let pretty = serde_json::to_string_pretty(&FIXTURE.parse::<Value>().unwrap()).unwrap();
        for saved in [format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n")), format!("\n\n{pretty}  ")] {
            assert_eq!(Backup::read(&saved).as_ref(), Ok(&clean));
        }
    }

    #[test]
    fn a_bad_file_names_its_fault() {
        let sound = r#"{"version":1,"data":3}"#;
        for (file, fault) in [
            (" ".repeat(MAX_BYTES + 1), BackupError::TooBig),
            ("[".repeat(100_000), BackupError::NotJson { line: 1 }),
            (of(&[("a", sound)]).replace("}}", "}"), BackupError::NotJson { line: 3 }),
            ("[1]".into(), BackupError::NotABackup),
            (r#"{"goraku": 2}"#.into(), BackupError::Newer),
            (of(&[("a", sound), ("b", r#"{"version":2}"#)]), BackupError::Newer),
            (of(&[("a", sound), ("b", "{oops")]), BackupError::Damaged),
            (of(&[("../a", sound)]), BackupError::Damaged),
            (of(&[("a", sound)]).replace(":3", ":4"), BackupError::Damaged),
        ] {
            assert_eq!(Backup::read(&file), Err(fault));
        }
        assert!(Backup::read(&of(&[("aside.a.0", "{oops")])).is_ok());
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn any_saves_survive_the_trip(saves in prop::collection::btree_map("[a-z][a-z0-9.-]{0,20}", ".*", 0..5)) {
            let wrap = |(key, data): (_, String)| (key, serde_json::json!({"version": 1, "data": data}).to_string());
            let backup = Backup { made: Day(20_000), saves: saves.into_iter().map(wrap).collect() };
            prop_assert_eq!(Backup::read(&backup.write()), Ok(backup));
        }

        #[test]
        fn no_edit_gives_other_saves(at in 0..FIXTURE.len(), cut in 0..40_usize, put in "[ -~é\n]{0,3}") {
            let file = [&FIXTURE[..at], &put, FIXTURE.get(at + cut..).unwrap_or_default()].concat();
            if let Ok(backup) = Backup::read(&file) {
                prop_assert_eq!(backup.saves, Backup::read(FIXTURE).unwrap().saves);
            }
        }
    }
}
