//! The sheets that the shell lays over any scene.

use super::backup::{self, Import};
use super::settings::Settings;
use crate::play::text::texts;
use crate::play::{Link, Text};
use crate::ui::{
    Button, Cut, Entry, Field, Gesture, Icon, Ink, Input, Request, Scene, Sheet, Ui, sound, vec2, words,
};

texts! {
    GOT_IT: "Got it", "わかった";
    LINK: "Link", "リンク";
    pub SHARE_ADVICE:  "This link holds the game just as it is now, for you or anybody else to open.",
        "このリンクには、いまのゲームがそのまま入っています。だれでも開いて、続きを見られます。";
    pub START_ADVICE: "This link opens the same game from its start.", "このリンクで、同じゲームをはじめから遊べます。";
    COPY_ALL: "Copy", "コピー";
    RESULT: "Result", "結果";
    COPY: "Copy link", "コピー";
    SEND: "Send", "送る";
    pub OPEN_LINK: "Open a link", "リンクを開く";
    OPEN_ADVICE: "Paste a Goraku link that somebody sent you.", "届いた五楽のリンクを貼り付けてください。";
    OPEN: "Open", "開く";
}

pub enum Overlay {
    Help { page: usize },
    More,
    Settings,
    Share { url: String, advice: Text },
    Tell(String),
    Backup,
    Import(Import),
    OpenLink { text: String },
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Close,
    Back,
    Next,
    Field,
    Copy,
    Send,
    Open,
}

impl Overlay {
    /// Returns whether the sheet stays open.
    pub fn input(&mut self, input: &Input, entry: Option<&Entry>, ui: &mut Ui) -> bool {
        if let (Self::OpenLink { text }, Gesture::Edit(edited)) = (&mut *self, &input.gesture) {
            text.clone_from(edited);
        }
        match (self, input.tapped()) {
            (_, Some(Control::Close)) => return false,
            (Self::More, _) => return !matches!(input.gesture, Gesture::Tap { .. }),
            (Self::Help { page }, Some(Control::Back)) => *page = page.saturating_sub(1),
            (Self::Help { page }, Some(Control::Next)) => {
                *page += 1;
                ui.play(sound::TICK);
                return entry.is_some_and(|entry| *page < entry.lessons.len());
            }
            (Self::Share { url: text, .. } | Self::Tell(text), Some(Control::Copy)) => ui.host.copy(text),
            (Self::Share { url: text, .. } | Self::Tell(text), Some(Control::Send)) => ui.host.share(text),
            (Self::OpenLink { text }, Some(Control::Open)) => match text.parse::<Link>() {
                Ok(link) if link.game().is_empty() => ui.notify(OPEN_ADVICE),
                Ok(link) => ui.request(Request::Visit(link)),
                Err(problem) => ui.notify(problem),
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

    pub fn draw(&self, ui: &mut Ui, entry: Option<&Entry>, scene: &dyn Scene, settings: Settings) {
        let titled = |title: Text| Sheet::new(title, Control::Close);
        let sheet = match (self, entry) {
            (Self::Help { page }, Some(entry)) => help(titled(words::HELP), entry, *page, ui),
            (Self::Help { .. }, None) => return,
            (Self::More, _) => {
                let mut buttons = scene.more();
                buttons.push(Button::new(Request::Settings, words::SETTINGS).icon(Icon::Settings));
                buttons.chunks(2).fold(titled(words::MORE), Sheet::buttons)
            }
            (Self::Settings, _) => {
                settings
                    .fill(titled(words::SETTINGS))
                    .buttons([Button::new(Request::Backup, backup::TITLE).icon(Icon::Download)])
            }
            (Self::Backup, _) => backup::fill(titled(backup::TITLE)),
            (Self::Import(import), _) => import.sheet(titled),
            (Self::Share { url, advice }, _) => share(advice.clone(), LINK, url, COPY, ui),
            (Self::Tell(text), _) => {
                let words = text.rsplit_once(' ').map_or("", |(words, _address)| words);
                share(Text::plain(words), RESULT, text, COPY_ALL, ui)
            }
            (Self::OpenLink { text }, _) => titled(OPEN_LINK)
                .words(OPEN_ADVICE)
                .field(Field::input(Control::Field, LINK, text))
                .footer([Button::new(Control::Open, OPEN).primary()]),
        };
        sheet.draw(ui);
    }
}

fn share(advice: Text, label: Text, text: &str, copy: Text, ui: &Ui) -> Sheet<'static> {
    let copy = Button::new(Control::Copy, copy).icon(Icon::Copy);
    let send = Button::new(Control::Send, SEND).icon(Icon::Share).primary();
    let buttons = if ui.device.shares { vec![copy, send] } else { vec![copy.primary()] };
    let sheet = Sheet::new(words::SHARE, Control::Close).words(advice);
    sheet.field(Field::output(Control::Field, label, text)).footer(buttons)
}

fn help<'a>(sheet: Sheet<'a>, entry: &'a Entry, page: usize, ui: &Ui) -> Sheet<'a> {
    let (lesson, pages) = (&entry.lessons[page], entry.lessons.len());
    let back = Button::new(Control::Back, words::BACK).enabled(page > 0);
    let next = Button::new(Control::Next, if page + 1 < pages { words::NEXT } else { GOT_IT }).primary();
    // Every page has the same height, so that Next stays under the thumb.
    let height = if ui.safe.w > ui.safe.h && ui.safe.h < 500.0 { 150.0 } else { 108.0 };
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
