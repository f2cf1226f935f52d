//! My games: everything that the player has played or made, to open, delete or restore.

mod listing;
mod row;

use std::cmp::Reverse;

use super::shared::words::GONE;
use super::shared::{header, tile};
use crate::games::ENTRIES;
use crate::play::saves::games::{amend, delete, details, load, write_whole};
use crate::play::saves::{self, Details, Kind, Progress};
use crate::play::text::texts;
use crate::play::{Saving, Text};
use crate::ui::{
    Button, Context, Cut, Icon, Ink, Input, Rect, Request, Scene, TOUCH, Ui, around, sound, square, vec2,
    words,
};
use listing::{DAYS_KEPT_DELETED, Listing};
use row::{Calendar, Row};

texts! {
    UNFINISHED: "Unfinished", "途中のゲーム";
    MADE: "Made by you", "作ったもの";
    FINISHED: "Finished", "終わったゲーム";
    DELETED: "Deleted, and kept for {0} days", "削除したもの（{0}日間のこります）";
    ALL: "All", "全部";
    SHOW: "Show: {0}", "表示：{0}";
    COUNT: "{0} saved {0?game|games}.", "保存したゲームは{0}つです。";
    RESTORED: "Restored.", "もとに戻しました。";
    JUST_DELETED: "Deleted.", "削除しました。";
    EMPTY: "Every game that you play is kept here.", "遊んだゲームは、すべてここにのこります。";
    CHOOSE: "Choose a game", "ゲームを選ぶ";
}

const NARROWEST_ROW: f32 = 340.0;
const HEADING: f32 = 34.0;
const GAP: f32 = 8.0;
/// With fewer rows than this, there is no need to choose a game.
const FEWEST_TO_FILTER: usize = 7;
/// How far outside the window rows are still declared, so that the keyboard and screen readers can move on to them.
const OVERSCAN: f32 = 1200.0;

#[derive(Clone, Hash)]
pub enum Control {
    /// Shows one game's rows, or all.
    Show(Option<&'static str>),
    /// A row is named by its game and its id, since two games may have saves with one id.
    Delete(&'static str, String),
    Restore(&'static str, String),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    Unfinished,
    Made,
    Finished,
    Deleted,
}

impl Section {
    fn of(row: &Row) -> Self {
        match &row.saved.details {
            Details { deleted: Some(_), .. } if row.just_deleted.is_none() => Self::Deleted,
            Details { kind: Kind::Document, .. } => Self::Made,
            Details { progress: Progress::Finished, .. } => Self::Finished,
            _ => Self::Unfinished,
        }
    }

    fn heading(self) -> Text {
        match self {
            Self::Unfinished => UNFINISHED,
            Self::Made => MADE,
            Self::Finished => FINISHED,
            Self::Deleted => DELETED.with(&[&DAYS_KEPT_DELETED]),
        }
    }
}

pub struct MyGames {
    /// By section, and the latest first in each.
    rows: Vec<Row>,
    /// The reading of the saves that will replace the rows, while it lasts.
    listing: Option<Listing>,
    calendar: Calendar,
    shown: Option<&'static str>,
    has_just_deleted: bool,
}

impl MyGames {
    pub fn new(cx: &mut Context) -> Self {
        let (listing, calendar) = (Some(Listing::new(cx)), Calendar::new(cx));
        Self { rows: Vec::new(), listing, calendar, shown: None, has_just_deleted: false }
    }

    fn sort(&mut self) {
        self.rows.sort_by_cached_key(|row| {
            (Section::of(row), Reverse((row.saved.details.date(), row.saved.id.clone())))
        });
    }

    fn set_deleted(&mut self, game: &str, id: &str, is_deleted: bool, cx: &mut Context) {
        let Some(index) = self.rows.iter().position(|row| row.shelf() == game && row.saved.id == id) else {
            return;
        };
        let row = &mut self.rows[index];
        let copy = row.just_deleted.take();
        row.saved.details.deleted = is_deleted.then(|| cx.store.now());
        match (details(cx.store, game, id), copy) {
            (Some(_), _) if is_deleted => {
                row.just_deleted = load(cx.store, game, id);
                delete(cx.store, game, id);
            }
            (Some(_), _) => amend(cx.store, game, id, |details| details.deleted = None),
            (None, Some(copy)) if !is_deleted => write_whole(cx.store, &copy),
            (None, _) => {
                self.rows.remove(index);
                cx.notify(GONE);
            }
        }
        self.has_just_deleted = is_deleted;
        self.sort();
        // A listing that is under way may have read this game already.
        if self.listing.is_some() {
            self.listing = Some(Listing::new(cx));
        }
    }

    fn shown_rows(&self) -> Vec<&Row> {
        self.rows.iter().filter(|row| self.shown.is_none_or(|game| row.entry.name == game)).collect()
    }

    fn draw_filter(&self, ui: &mut Ui<Control>, area: &mut Rect) {
        let played: Vec<_> =
            ENTRIES.iter().filter(|entry| self.rows.iter().any(|row| row.entry.name == entry.name)).collect();
        if played.len() < 2 || self.rows.len() < FEWEST_TO_FILTER {
            return;
        }
        let strip = area.cut_top(TOUCH + 4.0).cut_left(76.0 * (played.len() + 1) as f32);
        area.cut_top(4.0);
        let place = |index| strip.cell(index, played.len() + 1, 1, 5.0);
        let button = |game, title: Text| {
            Button::new(Control::Show(game), title.clone())
                .named(SHOW.with(&[&title]))
                .chosen(self.shown == game)
        };
        button(None, ALL).draw(ui, place(0));
        for (index, entry) in played.iter().enumerate() {
            let (face, _) = button(Some(entry.name), entry.title.clone()).draw_blank(ui, place(index + 1));
            tile::draw_cover(ui, entry, face.inset(4.0), 10.0);
        }
    }

    fn draw_list(&self, ui: &mut Ui<Control>, window: Rect) {
        let (rows, columns) = (self.shown_rows(), ((window.w / NARROWEST_ROW) as usize).max(1));
        let sections: Vec<&[&Row]> = rows.chunk_by(|a, b| Section::of(a) == Section::of(b)).collect();
        let height = |rows: &[&Row]| rows.len().div_ceil(columns) as f32 * (row::HEIGHT + GAP);
        let total = sections.iter().map(|rows| HEADING + height(rows)).sum();
        ui.keep_scroll(("my games", self.shown));
        ui.scroll(("my games", self.shown), window, total, None, |ui, mut content| {
            for rows in sections {
                let (heading, place, ink) =
                    (Section::of(rows[0]).heading(), content.cut_top(HEADING), ui.theme.muted);
                ui.one_line(&heading, place.pad(6.0, 0.0), Ink::new(15.0, ink).left());
                ui.announce(place, heading);
                let grid = content.cut_top(height(rows)).cut_top(height(rows) - GAP);
                for (index, row) in rows.iter().enumerate() {
                    let card = grid.cell(index, columns, rows.len().div_ceil(columns), GAP);
                    if card.overlaps(&window.pad(0.0, -OVERSCAN)) {
                        row.draw(ui, self.calendar, card, card.overlaps(&window.inset(-GAP)));
                    }
                }
            }
        });
    }
}

fn draw_empty(ui: &mut Ui<Control>, area: Rect) {
    let (mut middle, theme) = (around(area.center(), vec2(area.w.min(300.0), area.h.min(220.0))), ui.theme);
    Button::new(Request::Home, CHOOSE).icon(Icon::Play).primary().draw(ui, middle.cut_bottom(TOUCH + 8.0));
    ui.text(EMPTY, middle.cut_bottom(72.0), Ink::new(17.0, theme.ink));
    ui.disc(middle.center(), middle.h / 2.0, theme.well);
    ui.tinted(Icon::Clock, square(middle.center(), middle.h * 0.6), theme.muted);
}

impl Scene for MyGames {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        let Some(control) = input.tapped() else { return };
        cx.play(sound::TICK);
        match control {
            Control::Show(game) => self.shown = game,
            Control::Delete(game, id) => self.set_deleted(game, &id, true, cx),
            Control::Restore(game, id) => {
                cx.notify(RESTORED);
                self.set_deleted(game, &id, false, cx);
            }
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.listing = Some(Listing::new(cx));
    }

    /// Games of the first format have no summary until they have been replayed, which is done for one in each frame.
    fn update(&mut self, cx: &mut Context) {
        if let Some(rows) = self.listing.as_mut().and_then(|listing| listing.read(cx)) {
            (self.rows, self.listing, self.calendar, self.has_just_deleted) =
                (rows, None, Calendar::new(cx), false);
            self.sort();
        }
        if let Some(index) = self.rows.iter().position(|row| row.saved.details.summary.is_none()) {
            let row = &mut self.rows[index];
            row.saved.details.summary = saves::describe(cx.store, &row.saved, &row.entry.formats);
            if row.saved.details.summary.is_none() {
                self.rows.remove(index);
            }
            cx.wake_in(0.0);
        }
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        let (mut area, _) = header::draw(ui, &words::MY_GAMES, &header::backup_button());
        if self.rows.is_empty() {
            return match &self.listing {
                Some(listing) => listing.draw(ui, area),
                None => draw_empty(ui, area),
            };
        }
        area.h = ui.safe.bottom() - area.y;
        self.draw_filter(ui, &mut area);
        self.draw_list(ui, area);
    }

    fn status(&self) -> Text {
        let count = COUNT.with(&[&self
            .shown_rows()
            .iter()
            .filter(|row| row.saved.details.deleted.is_none())
            .count()]);
        match self.has_just_deleted {
            _ if self.rows.is_empty() && self.listing.is_some() => listing::READING,
            _ if self.rows.is_empty() => EMPTY,
            true => JUST_DELETED.then(&count),
            false => count,
        }
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }
}
