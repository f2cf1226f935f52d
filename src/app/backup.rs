//! Exporting everything saved, and importing it after asking.

use super::daily;
use crate::games::ENTRIES;
use crate::play::Text;
use crate::play::backup::{self, Backup};
use crate::play::text::texts;
use crate::ui::{Button, Icon, Request, Sheet, Ui, words};

texts! {
    pub TITLE: "Backup", "バックアップ";
    ADVICE: "Your records, games and settings are kept only on this device. Export them as one file, to keep them safe or to take them to another.",
        "記録、途中のゲーム、設定は、ここにだけ保存されています。一つのファイルに書き出して、取っておいたり、ほかの所で読み込んだりできます。";
    EXPORT: "Export", "書き出す";
    IMPORT: "Import", "読み込む";
    EXPORTED: "Exported as {0}.", "{0} に書き出しました。";
    NOT_EXPORTED: "The file could not be written.", "ファイルを書き出せませんでした。";
    ASK: "Import this backup?", "読み込みますか？";
    HOLDS: "Made on {0}, it holds: {1}.", "{0}のバックアップ：{1}。";
    NOTHING: "nothing", "なし";
    OTHER: "Other", "その他";
    SAVES: "{0} ({1} {1?save|saves})", "{0}（{1}つ）";
    REPLACES: "It replaces what you have here, even if that is better or newer, in: {0}. The rest stays.",
        "次のデータは、今の記録のほうがよくても上書きされます：{0}。ほかは残ります。";
    ONLY_ADDS: "Nothing that you have here is replaced.", "今あるデータは、すべてそのまま残ります。";
    EXPORT_FIRST: "Export mine first", "先に書き出す";
    REPLACE: "Replace", "上書きする";
    IMPORTED: "Backup imported.", "バックアップを読み込みました。";
    NO_ROOM: "Saving is blocked here, or there is no room for the backup.", "保存ができないか、空きが足りません。";
    UNCHANGED: "Nothing was changed.", "何も変えていません。";
}

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Export,
    Pick,
    Confirm,
}

pub fn button() -> Button {
    Button::round(Request::Backup, Icon::Download, TITLE)
}

pub fn fill(sheet: Sheet) -> Sheet {
    let export = Button::new(Control::Export, EXPORT).icon(Icon::Download).primary();
    sheet.words(ADVICE).footer([Button::new(Control::Pick, IMPORT), export])
}

pub fn export(ui: &mut Ui) {
    let made = ui.today();
    let text = Backup { made, saves: ui.store.everything() }.write();
    let message = match text.len() > backup::MAX_BYTES {
        true => backup::TOO_BIG,
        false => ui
            .host
            .save_file(&format!("goraku-{made}"), &text)
            .map_or(NOT_EXPORTED, |name| EXPORTED.with(&[&name])),
    };
    ui.notify(message);
}

pub fn pick(ui: &mut Ui) {
    if let Err(problem) = ui.host.pick_file("goraku-", backup::MAX_BYTES) {
        ui.notify(problem);
    }
}

/// How many of some keys belong to each part of Goraku.
fn count(keys: &[&str]) -> Text {
    let games = ENTRIES.iter().map(|entry| (entry.name, entry.title.clone()));
    let parts = games.chain([(daily::NAME, daily::TITLE), ("settings", words::SETTINGS), ("", OTHER)]);
    let (mut left, mut counts) = (keys.to_vec(), Vec::new());
    for (prefix, title) in parts {
        let before = left.len();
        left.retain(|key| !key.starts_with(prefix));
        if left.len() < before {
            counts.push(SAVES.with(&[&title, &(before - left.len())]));
        }
    }
    daily::list(counts).unwrap_or(NOTHING)
}

/// A sound backup, waiting for the player's word.
pub struct Import {
    backup: Backup,
    holds: Text,
    replaces: Option<Text>,
}

impl Import {
    /// `text` is missing if the file was over the limit.
    pub fn check(text: Option<&str>, ui: &mut Ui) -> Result<Self, Text> {
        let backup =
            text.map_or(Err(backup::TOO_BIG), Backup::read).map_err(|fault| fault.then(&UNCHANGED))?;
        let (mut all, mut replaced) = (Vec::new(), Vec::new());
        for (key, text) in &backup.saves {
            all.push(key.as_str());
            replaced.extend(ui.store.read(key).filter(|here| here != text).map(|_| key.as_str()));
        }
        let holds = HOLDS.with(&[&backup.made.to_string(), &count(&all)]);
        let replaces = (!replaced.is_empty()).then(|| REPLACES.with(&[&count(&replaced)]));
        Ok(Self { backup, holds, replaces })
    }

    pub fn sheet(&self, titled: impl Fn(Text) -> Sheet<'static>) -> Sheet<'static> {
        let sheet = titled(ASK).words(self.holds.clone());
        match &self.replaces {
            Some(replaces) => sheet.words(replaces.clone()).footer([
                Button::new(Control::Export, EXPORT_FIRST).primary(),
                Button::new(Control::Confirm, REPLACE),
            ]),
            None => sheet.words(ONLY_ADDS).footer([Button::new(Control::Confirm, IMPORT).primary()]),
        }
    }

    pub fn carry_out(&self, ui: &mut Ui) {
        let written = ui.store.write_all(&self.backup.saves);
        ui.notify(if written { IMPORTED } else { NO_ROOM.then(&UNCHANGED) });
    }
}
