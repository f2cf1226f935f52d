//! The sheets that the shell lays over any scene.

use super::backup::{Import, MERGES};
use super::keeping::{self, CHOOSE_FILE, Offer};
use super::pages::OPEN_LINK;
use super::services::Services;
use super::settings::{Change, Settings};
use crate::games;
use crate::platform::Device;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::{
    self, AnyScene, Button, Cut, Entry, Field, Gesture, Handle, Icon, Ink, Input, Rect, Request, Ui, is_low,
    sound, vec2, words,
};

type Sheet<'a> = ui::Sheet<'a, Control>;

texts! {
    BACKUP_ADVICE: "Your records, games and settings are kept only on this device. Export them as one file, to keep them safe or to take them to another.",
        "記録、途中のゲーム、設定は、ここにだけ保存されています。一つのファイルに書き出して、取っておいたり、ほかの所で読み込んだりできます。";
    EXPORT: "Export", "書き出す";
    IMPORT: "Import", "読み込む";
    SEND_PROGRESS: "Send my progress to another device", "ほかの端末に記録を送る";
    ASK_IMPORT: "Import this backup?", "読み込みますか？";
    GOT_IT: "Got it", "わかった";
    LINK: "Link", "リンク";
    pub SHARE_ADVICE: "This link holds the game just as it is now, for you or anybody else to open.",
        "このリンクには、いまのゲームがそのまま入っています。だれでも開いて、続きを見られます。";
    pub START_ADVICE: "This link opens the same game from its start.", "このリンクで、同じゲームをはじめから遊べます。";
    OPEN_ADVICE: "Paste a message with a link in it, a game record, a position, a field or a level.",
        "リンクの入ったメッセージ、棋譜、局面、フィールド、マップを貼り付けてください。";
    OPEN: "Open", "開く";
}

pub enum Overlay {
    Help { page: usize },
    More,
    Settings,
    Volume,
    Animal,
    Share { url: String, advice: Text },
    ShareText(String),
    Backup,
    Import(Import),
    Keeping(Offer),
    OpenLink { text: String },
}

#[derive(Clone, Hash)]
pub enum Control {
    Close,
    Back,
    Next,
    Field,
    Copy,
    Send,
    Open,
    Setting(Change),
    Volume,
    Export,
    PickFile,
    Import,
    Keeping(keeping::Action),
    /// One of the scene's own entries under More.
    Scene(Handle),
}

impl Overlay {
    /// Returns whether the sheet stays open.
    pub fn input(&mut self, input: &Input<Control>, entry: Option<&Entry>, services: &mut Services) -> bool {
        if let (Self::OpenLink { text }, Gesture::Edit(edited)) = (&mut *self, &input.gesture) {
            text.clone_from(edited);
        }
        match (self, input.tapped()) {
            (sheet @ Self::Settings, Some(Control::Volume)) => {
                *sheet = Self::Volume;
                services.context().play(sound::TICK);
            }
            (sheet @ Self::Volume, Some(Control::Close)) => *sheet = Self::Settings,
            (_, Some(Control::Close)) => return false,
            (Self::Help { page }, Some(Control::Back)) => *page = page.saturating_sub(1),
            (Self::Help { page }, Some(Control::Next)) => {
                *page += 1;
                services.context().play(sound::TICK);
                return entry.is_some_and(|entry| *page < entry.lessons.len());
            }
            (Self::Share { url: text, .. } | Self::ShareText(text), Some(Control::Copy)) => {
                services.host.copy(text)
            }
            (Self::Share { url: text, .. } | Self::ShareText(text), Some(Control::Send)) => {
                services.host.share(text)
            }
            (Self::OpenLink { text }, Some(Control::Open)) => match games::read_text(text, None) {
                Ok(found) if found.link.game().is_empty() => services.context().notify(OPEN_ADVICE),
                Ok(found) => services.context().open_found(found),
                Err(problem) => services.context().notify(problem),
            },
            _ => {}
        }
        true
    }

    /// The words of the open page of help, which stand in for the status so that they are read out.
    pub fn lesson(&self, entry: &Entry) -> Option<Text> {
        let Self::Help { page } = self else { return None };
        Some(entry.lessons[*page].text.clone())
    }

    pub fn draw(
        &self,
        ui: &mut Ui<Control>,
        entry: Option<&Entry>,
        scene: &dyn AnyScene,
        settings: Settings,
        device: &Device,
    ) {
        let titled = |title: Text| Sheet::new(title, Control::Close);
        let sheet = match (self, entry) {
            (Self::Help { page }, Some(entry)) => help(titled(words::HELP), entry, *page, ui.safe),
            (Self::Help { .. }, None) => return,
            (Self::More, _) => {
                let mut buttons: Vec<_> =
                    scene.more().into_iter().map(|button| button.map(Control::Scene)).collect();
                buttons.push(Button::new(Request::Settings, words::SETTINGS).icon(Icon::Settings));
                // A phone on its side has no height for a long list in two columns.
                let across = if is_low(ui.safe) && buttons.len() > 8 { 3 } else { 2 };
                buttons.chunks(across).fold(titled(words::MORE), Sheet::buttons)
            }
            (Self::Settings, _) => {
                settings.fill(titled(words::SETTINGS), device, Control::Setting, Control::Volume).buttons([
                    Button::new(Request::ChooseAnimal, words::YOUR_ANIMAL).icon(Icon::Pencil),
                    Button::new(Request::Backup, words::BACKUP).icon(Icon::Download),
                ])
            }
            (Self::Volume, _) => {
                super::volume_sheet::sheet(settings, device, Control::Setting, Control::Close)
            }
            (Self::Animal, _) => super::animal_sheet::sheet(
                ui.animal,
                |it| Control::Setting(Change::Animal(it)),
                Control::Close,
                ui.safe,
            ),
            (Self::Backup, _) => {
                let export = Button::new(Control::Export, EXPORT).icon(Icon::Download).primary();
                let send = Button::new(Request::visit_page(Request::TRANSFER), SEND_PROGRESS);
                let sheet = titled(words::BACKUP).words(BACKUP_ADVICE).buttons([send]);
                keeping::with_clipboard(sheet, device.retention, Control::Keeping)
                    .footer([Button::new(Control::PickFile, IMPORT), export])
            }
            (Self::Keeping(offer), _) => offer.sheet(Control::Close, Control::Keeping),
            (Self::Import(import), _) => titled(ASK_IMPORT)
                .words(import.contents.sentence())
                .words(MERGES)
                .footer([Button::new(Control::Import, IMPORT).primary()]),
            (Self::Share { url, advice }, _) => share(advice.clone(), LINK, url, words::COPY_LINK, device),
            (Self::ShareText(text), _) => {
                let words = text.rsplit_once(' ').map_or("", |(words, _address)| words);
                share(Text::plain(words), words::RESULT, text, words::COPY, device)
            }
            (Self::OpenLink { text }, _) => titled(OPEN_LINK)
                .words(OPEN_ADVICE)
                .field(Field::input(Control::Field, LINK, text).for_pasting())
                .footer([
                    Button::new(Control::PickFile, CHOOSE_FILE),
                    Button::new(Control::Open, OPEN).primary(),
                ]),
        };
        sheet.draw(ui);
    }
}

fn share(advice: Text, label: Text, text: &str, copy: Text, device: &Device) -> Sheet<'static> {
    let copy = Button::new(Control::Copy, copy).icon(Icon::Copy);
    let send = Button::new(Control::Send, words::SEND).icon(Icon::Share).primary();
    let buttons = if device.shares { vec![copy, send] } else { vec![copy.primary()] };
    let sheet = Sheet::new(words::SHARE, Control::Close).words(advice);
    sheet.field(Field::output(Control::Field, label, text)).footer(buttons)
}

fn help<'a>(sheet: Sheet<'a>, entry: &'a Entry, page: usize, safe: Rect) -> Sheet<'a> {
    let (lesson, pages) = (&entry.lessons[page], entry.lessons.len());
    let back = Button::new(Control::Back, words::BACK).enabled(page > 0);
    let next = Button::new(Control::Next, if page + 1 < pages { words::NEXT } else { GOT_IT }).primary();
    // Every page has the same height, so that Next stays under the thumb.
    let height = if is_low(safe) { 150.0 } else { 108.0 };
    sheet
        .picture(1.5, |ui, rect| {
            let wash = ui.theme.wash(entry.colour);
            ui.fill(rect, 16.0, wash);
            (lesson.picture)(ui, rect);
        })
        .custom(height, move |ui, mut rect| {
            let (theme, dots) = (ui.theme, rect.cut_bottom(14.0));
            ui.text(&lesson.text, rect, Ink::new(16.0, theme.ink));
            ui.announce(rect, lesson.text.clone());
            for dot in 0..pages {
                let (radius, colour) =
                    if dot == page { (5.0, theme.vivid(entry.colour)) } else { (3.5, theme.line) };
                ui.disc(
                    dots.at(0.5, 0.7) + vec2(16.0 * (dot as f32 - (pages - 1) as f32 / 2.0), 0.0),
                    radius,
                    colour,
                );
            }
        })
        .footer([back, next])
}
