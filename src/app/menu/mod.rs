//! The first screen: a tile for each game, and the way back into unfinished ones.

mod logo;
pub mod tile;

use super::sheets::OPEN_LINK;
use super::{daily, page, records, shelf};
use crate::games::ENTRIES;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::{
    Button, Cut, Entry, Icon, Ink, Input, Progress, Rect, Request, Scene, Sheet, TOUCH, Ui, square, words,
};

texts! {
    pub GORAKU: "Goraku", "五楽";
    CHOOSE: "Choose a game.", "ゲームを選んでください。";
    UNFINISHED: "Unfinished games", "途中のゲーム";
}

/// The least width for the daily card and the button beside it.
const NARROWEST_STRIP: f32 = 270.0;

/// A game that can be continued.
struct Unfinished {
    entry: &'static Entry,
    resume: Request,
    summary: Text,
    touched: u64,
}

pub struct Menu {
    /// The latest first.
    unfinished: Vec<Unfinished>,
    listing: bool,
    daily: daily::Card,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    List,
    CloseList,
}

impl Menu {
    pub fn new(ui: &mut Ui) -> Self {
        let (daily, store, mut unfinished) = (daily::Card::new(ui), &mut ui.store, Vec::new());
        for entry in ENTRIES {
            for shelf::Shelved { id, save, touched, .. } in shelf::list(store, entry.name) {
                match (entry.describe)(&save.link) {
                    Ok(summary) if save.progress == Progress::Unfinished => {
                        unfinished.push(Unfinished {
                            entry,
                            resume: Request::Resume(entry.name, id),
                            summary,
                            touched,
                        });
                    }
                    Ok(_) => {}
                    Err(problem) => shelf::set_aside(store, &id, &save.link, &problem),
                }
            }
        }
        crate::play::sort_by_key(&mut unfinished, |game| std::cmp::Reverse(game.touched));
        Self { unfinished, listing: false, daily }
    }

    fn latest(&self, entry: &Entry) -> Option<&Unfinished> {
        self.unfinished.iter().find(|game| game.entry.name == entry.name)
    }

    /// Returns the room that is left between the title and the buttons.
    fn draw_header(&self, ui: &mut Ui, mut header: Rect) -> Rect {
        let mut buttons = vec![
            Button::round(Request::Settings, Icon::Settings, words::SETTINGS),
            Button::round(Request::OpenLink, Icon::Link, OPEN_LINK),
        ];
        if self.unfinished.len() > ENTRIES.iter().filter_map(|entry| self.latest(entry)).count() {
            buttons.push(Button::round(Control::List, Icon::Clock, UNFINISHED));
        }
        let mut row = header.cut_right((TOUCH + 6.0) * buttons.len() as f32 - 6.0);
        for button in buttons.iter().rev() {
            button.draw(ui, square(row.cut_left(TOUCH).center(), TOUCH));
            row.cut_left(6.0);
        }
        let (size, ink) = (header.h, ui.theme.ink);
        ui.art(logo::Logo, header.cut_left(size));
        header.cut_left(size * 0.16);
        let letters = (size * 0.64).min((header.w - 4.0) / ui.text_width(GORAKU, 1.0)).floor();
        ui.text(GORAKU, header, Ink::new(letters, ink).left());
        header.cut_left(ui.text_width(GORAKU, letters) + 12.0);
        header.cut_right(6.0);
        header
    }
}

impl Scene for Menu {
    fn input(&mut self, input: &Input, _ui: &mut Ui) {
        match input.tapped() {
            Some(Control::List) => self.listing = true,
            Some(Control::CloseList) => self.listing = false,

            None => {}
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        let (header, mut area, gap) = page::cut(ui);
        // The daily challenge goes in the header if that is long enough, and otherwise under it.
        let mut strip = self.draw_header(ui, header);
        if strip.w >= NARROWEST_STRIP {
            strip = strip.cut_right(410.0);
        } else {
            strip = area.cut_top(TOUCH + gap - 4.0);
            area.cut_top(gap);
        }
        let trophy = square(strip.cut_right(TOUCH).center(), TOUCH);
        strip.cut_right(6.0);
        self.daily.draw(ui, strip);
        records::button().draw(ui, trophy);
        for (entry, place) in ENTRIES.iter().zip(tile::arrange(area, ENTRIES.len(), gap)) {
            tile::draw(ui, entry, place, self.latest(entry).map(|game| (&game.resume, &game.summary)));
        }
        if self.listing {
            let button = |game: &Unfinished| {
                [Button::new(game.resume.clone(), words::NAMED.with(&[&game.entry.title, &game.summary]))]
            };
            let rows = self.unfinished.iter().map(button);
            rows.fold(Sheet::new(UNFINISHED, Control::CloseList), Sheet::buttons).draw(ui);
        }
    }

    fn status(&self) -> Text {
        CHOOSE
    }
}
