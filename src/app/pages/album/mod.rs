//! The records as a sticker album: a page for each game, with its figures one tap deeper.

mod figures;
mod page;

use super::shared::header;
use super::shared::words::RECORDS;
use crate::games::ENTRIES;
use crate::play::text::texts;
use crate::play::{Saving, Text};
use crate::ui::{Context, Cut, Input, Rect, Scene, Ui, sound, vec2};
use page::Page;

texts! {
    STATUS: "Your album has {0} {0?sticker|stickers}.", "アルバムのシールは{0}まいです。";
}

const NARROWEST_PAGE: f32 = 330.0;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    /// Shows the figures of the page with this index.
    Figures(usize),
    Close,
}

pub struct Album {
    pages: Vec<Page>,
    open: Option<usize>,
}

impl Album {
    pub fn new(cx: &mut Context) -> Self {
        let mut pages: Vec<Page> = ENTRIES.iter().map(|entry| Page::of_game(entry, cx.store)).collect();
        pages.push(Page::of_daily(cx));
        Self { pages, open: None }
    }
}

impl Scene for Album {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        let Some(control) = input.tapped() else { return };
        cx.play(sound::TICK);
        self.open = if let Control::Figures(index) = control { Some(index) } else { None };
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.pages = Self::new(cx).pages;
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        let (mut area, gap) = header::draw(ui, &RECORDS, &header::backup_button());
        area.h = ui.safe.bottom() - area.y;
        // Each page goes under the shortest column so far.
        let mut columns = vec![0.0_f32; ((area.w / NARROWEST_PAGE) as usize).max(1)];
        let mut places = Vec::new();
        for page in &self.pages {
            let column =
                (0..columns.len()).fold(0, |best, it| if columns[it] < columns[best] { it } else { best });
            let place = area.cell(column, columns.len(), 1, gap);
            places.push(Rect { y: columns[column], h: page.height(place.w), ..place });
            columns[column] += page.height(place.w) + gap;
        }
        ui.scroll(header::RECORDS, area, columns.into_iter().fold(0.0, f32::max), None, |ui, content| {
            for (index, (page, place)) in self.pages.iter().zip(places).enumerate() {
                page.draw(ui, place.offset(vec2(0.0, content.y)), Control::Figures(index));
            }
        });
        if let Some(page) = self.open.map(|index| &self.pages[index]) {
            figures::sheet(&page.title, page.colour, &page.figures, Control::Close).draw(ui);
        }
    }

    fn status(&self) -> Text {
        STATUS.with(&[&self.pages.iter().map(Page::sticker_count).sum::<usize>()])
    }
}
