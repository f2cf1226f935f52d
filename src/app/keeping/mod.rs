//! The sheets that help a player keep their saves where the browser would lose them.

mod pictures;

use super::services::Services;
use crate::platform::Retention;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::{Button, Control, Icon, Request, Sheet, words};

texts! {
    KEEP: "Keep your games", "記録を残そう";
    ONE_WEEK: "This browser erases saves after a week away, but the app keeps them. Copy your progress, add the app with the browser's Share button, and paste it there.",
        "このブラウザでは、7日あくと記録が消えます。アプリなら消えません。記録をコピーしてから、ブラウザの「共有」で追加しましょう。";
    ADD_TO_HOME: "Add to Home Screen", "ホーム画面に追加";
    ADD_TO_DOCK: "Add to Dock", "Dockに追加";
    COPY_PROGRESS: "Copy progress", "記録をコピー";
    FRAMED: "Inside another site, your saves may be erased when the browser closes. A backup brings them back.",
        "ここでは、ブラウザを閉じると記録が消える場合があります。バックアップで残せます。";
    OWN_SITE_ADVICE: "From Goraku's own site, you can add it to your home screen.",
        "五楽のサイトなら、ホーム画面に追加できます。";
    OWN_SITE: "Open site", "サイトへ";
    SAVE_BACKUP: "Save a backup", "バックアップ";
    PLAYED_BEFORE: "Played before?", "続きから遊ぶ？";
    STARTS_EMPTY: "The app starts empty. Paste the progress that you copied in the browser, or choose a backup file.",
        "ブラウザでコピーした記録や、バックアップのファイルから、続きを遊べます。";
    pub CHOOSE_FILE: "Choose a file", "ファイルを選ぶ";
    START_FRESH: "Start fresh", "はじめから遊ぶ";
    PASTE_PROGRESS: "Paste progress", "記録を貼り付け";
    pub NOT_PROGRESS: "That is not your progress. In the browser, open Goraku's Settings, then Backup, and choose Copy progress.",
        "記録ではないようです。ブラウザで五楽の「設定」から「バックアップ」を開き、「記録をコピー」をおしてください。";
}

const PICTURE_ASPECT: f32 = 2.0;

/// What the buttons do.
#[derive(Clone, Copy, Hash)]
pub enum Action {
    Copy,
    Paste,
    Export,
    PickFile,
    Decline,
}

pub enum Offer {
    /// Installing Goraku, on the home screen or else in a Mac's Dock.
    Install { has_dock: bool },
    /// A backup, and the address of Goraku's own site if it has one.
    Backup { own_site: Option<String> },
    /// Bringing progress from the browser into the installed app.
    BringOver,
}

impl Offer {
    /// What there is to offer on a device, to a player who has something to lose or to one who has nothing yet.
    pub fn suiting(retention: Retention, has_progress: bool, services: &Services) -> Option<Self> {
        match (retention, has_progress) {
            (Retention::OneWeek { has_dock }, true) => Some(Self::Install { has_dock }),
            (Retention::Framed { has_own_site }, true) => {
                Some(Self::Backup { own_site: has_own_site.then(|| services.host.full_link("#/")) })
            }
            (Retention::SeparateApp, false) => Some(Self::BringOver),
            _ => None,
        }
    }

    pub fn sheet<C: Control>(&self, close: C, control: fn(Action) -> C) -> Sheet<'static, C> {
        let button = |action: Action, label: Text| Button::new(control(action), label);
        match self {
            &Self::Install { has_dock } => Sheet::new(KEEP, close)
                .picture(PICTURE_ASPECT, move |ui, rect| {
                    pictures::install(ui, rect, if has_dock { ADD_TO_DOCK } else { ADD_TO_HOME }, has_dock)
                })
                .words(ONE_WEEK)
                .footer([
                    button(Action::Export, words::BACKUP),
                    button(Action::Copy, COPY_PROGRESS).primary(),
                ]),
            Self::Backup { own_site } => {
                let advice = if own_site.is_some() { FRAMED.then(&OWN_SITE_ADVICE) } else { FRAMED };
                let visit = own_site.iter().map(|url| Button::new(Request::OpenSite(url.clone()), OWN_SITE));
                let export = button(Action::Export, SAVE_BACKUP).primary();
                Sheet::new(KEEP, close)
                    .picture(PICTURE_ASPECT, |ui, rect| pictures::backup(ui, rect))
                    .words(advice)
                    .footer(visit.chain([export]).collect::<Vec<_>>())
            }
            Self::BringOver => Sheet::new(PLAYED_BEFORE, close)
                .picture(PICTURE_ASPECT, |ui, rect| pictures::bring_over(ui, rect))
                .words(STARTS_EMPTY)
                .buttons([button(Action::Decline, START_FRESH), button(Action::PickFile, CHOOSE_FILE)])
                .footer([button(Action::Paste, PASTE_PROGRESS).icon(Icon::Copy).primary()]),
        }
    }
}

/// Adds to the Backup sheet the way through the clipboard, where a tab and the installed app have separate saves.
pub fn with_clipboard<'a, C: Control>(
    sheet: Sheet<'a, C>,
    retention: Retention,
    control: fn(Action) -> C,
) -> Sheet<'a, C> {
    match retention {
        Retention::OneWeek { .. } => sheet.buttons([Button::new(control(Action::Copy), COPY_PROGRESS)]),
        Retention::SeparateApp => sheet.buttons([Button::new(control(Action::Paste), PASTE_PROGRESS)]),
        Retention::Lasting | Retention::Framed { .. } => sheet,
    }
}
