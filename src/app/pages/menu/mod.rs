//! The first screen: a tile for each game, and the way back into unfinished ones.

mod daily_card;
mod logo;
mod room_check;
mod unfinished;

use std::convert::Infallible;

use super::shared::challenges::DailyProgress;
use super::shared::words::{GORAKU, OPEN_LINK};
use super::shared::{header, tile};
use crate::games::ENTRIES;
use crate::play::saves::daily::DaysWon;
use crate::play::saves::{recover_long_games, rooms};
use crate::play::text::texts;
use crate::play::{Saving, Text};
use crate::ui::{Button, Context, Cut, Icon, Ink, Input, Rect, Request, Scene, TOUCH, Ui, words};
pub use logo::Logo;
use room_check::RoomCheck;
use unfinished::Unfinished;

texts! {
    CHOOSE: "Choose a game.", "ゲームを選んでください。";
    YOUR_TURN_IN: "Your turn in {0}.", "{0}で、あなたの番です。";
}

const BUTTON_GAP: f32 = 6.0;
/// The least width for the daily card and the buttons beside it.
const NARROWEST_STRIP: f32 = 300.0;
/// With more saves than this, listing them waits until the menu has been drawn once.
const FEW_SAVES: usize = 200;

/// Cuts the room for so many round buttons from the right of an area.
fn cut_row(area: &mut Rect, count: usize) -> Rect {
    let row = area.cut_right((TOUCH + BUTTON_GAP) * count as f32 - BUTTON_GAP);
    row.pad(0.0, (row.h - TOUCH) / 2.0)
}

#[derive(Default)]
pub struct Menu {
    unfinished: Unfinished,
    daily: DailyProgress,
    rooms: RoomCheck,
    /// In how many frames the saves are to be listed, unless that is done.
    frames_until_listing: Option<u8>,
}

impl Menu {
    pub fn new(cx: &mut Context) -> Self {
        let today = cx.today();
        Self {
            unfinished: Unfinished::remembered(cx),
            daily: DailyProgress::load(cx.store, today, DaysWon::default()),
            rooms: RoomCheck::default(),
            frames_until_listing: Some((cx.store.count() > FEW_SAVES).into()),
        }
    }

    fn list_saves(&mut self, cx: &mut Context) {
        let (mut keys, today) = (cx.store.keys(""), cx.today());
        if recover_long_games(cx.store, &keys) {
            keys = cx.store.keys("");
        }
        self.daily = DailyProgress::load(cx.store, today, DaysWon::among(&keys));
        self.rooms.begin_once(&keys, cx);
        self.unfinished.search(keys);
    }

    /// Returns the room that is left between the title and the buttons.
    fn draw_header(&self, ui: &mut Ui<Infallible>, mut header: Rect) -> Rect {
        let buttons = [
            Button::round(Request::visit_page(Request::MY_GAMES), Icon::Clock, words::MY_GAMES),
            Button::round(Request::OpenLink, Icon::Link, OPEN_LINK),
            Button::round(Request::Settings, Icon::Settings, words::SETTINGS),
        ];
        Button::draw_row(ui, &buttons, cut_row(&mut header, buttons.len()), BUTTON_GAP);
        let (size, ink) = (header.h, ui.theme.ink);
        ui.art(Logo, header.cut_left(size));
        header.cut_left(size * 0.16);
        let letters = (size * 0.64).min((header.w - 4.0) / ui.text_width(GORAKU, 1.0)).floor();
        ui.text(GORAKU, header, Ink::new(letters, ink).left());
        header.cut_left(ui.text_width(GORAKU, letters) + 12.0);
        header.cut_right(6.0);
        header
    }
}

impl Scene for Menu {
    type Control = Infallible;

    fn input(&mut self, _input: Input<Infallible>, _cx: &mut Context) {}

    fn refresh(&mut self, _cx: &mut Context) {
        self.frames_until_listing = Some(0);
    }

    fn update(&mut self, cx: &mut Context) {
        let has_news = self.rooms.update(cx);
        if has_news || self.frames_until_listing == Some(0) || self.daily.day != cx.today() {
            self.list_saves(cx);
        }
        self.frames_until_listing = self.frames_until_listing.and_then(|frames| frames.checked_sub(1));
        if self.frames_until_listing.is_some() {
            cx.wake_in(0.0);
        }
        cx.wake_at_midnight();
        self.unfinished.update(cx);
    }

    fn draw(&self, ui: &mut Ui<Infallible>) {
        let (header, mut area, gap) = header::cut(ui.safe);
        // The daily challenge goes in the header if that is long enough, and otherwise under it.
        let mut strip = self.draw_header(ui, header);
        if strip.w >= NARROWEST_STRIP {
            strip = strip.cut_right(460.0);
        } else {
            strip = area.cut_top(TOUCH + gap - 4.0);
            area.cut_top(gap);
        }
        let friend = Button::round(Request::visit_page(rooms::NAME), Icon::Friends, words::WITH_A_FRIEND);
        let buttons = [header::records_button(), friend];
        let row = cut_row(&mut strip, buttons.len());
        strip.cut_right(BUTTON_GAP);
        daily_card::draw(ui, &self.daily, strip);
        Button::draw_row(ui, &buttons, row, BUTTON_GAP);
        for (index, place) in tile::arrange(area, ENTRIES.len(), gap).into_iter().enumerate() {
            tile::draw(ui, &ENTRIES[index], place, self.unfinished.of(index));
        }
    }

    /// The layer celebrates a day whose challenges are all won.
    fn has_music_layer(&self) -> bool {
        self.daily.done() == self.daily.stars.len()
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn status(&self) -> Text {
        let waits = |index: &usize| self.unfinished.of(*index).is_some_and(|offer| offer.is_your_turn);
        let games = (0..ENTRIES.len()).filter(waits).map(|index| ENTRIES[index].title.clone());
        match words::list(games) {
            games if games == Text::default() => CHOOSE,
            games => YOUR_TURN_IN.with(&[&games]).then(&CHOOSE),
        }
    }
}
